/* What a set of shapes says of one part of a container. */
#ifndef SCHEMAC_ENRICH_MEMBERS_H
#define SCHEMAC_ENRICH_MEMBERS_H

#include <schemac/enrich/run.h>

/* The sets may lie in the pool. */
typedef struct {
    schemac_set fields;
    const schemac_member *member; /* that of the first shape that names the key, or NULL */
    unsigned flags;
    schemac_set domains;
    schemac_literal fallback;
} schemac_role;

/* The shapes of the part's fields, for the container that it is. */
schemac_set schemac_shapes_of(schemac_run *run, const schemac_part *part);

/* The member's place in the shape, from 1; 0 if the shape does not name the key. */
uint32_t schemac_place_of(const schemac_shape *shape, schemac_span key);

/* For the key or the index at the end of `path`. */
schemac_role schemac_role_of(schemac_run *run, schemac_set shapes, const schemac_path *path);
/* The same for a member of the only shape. */
schemac_role schemac_role_alone(const schemac_run *run, const schemac_member *member);

#endif
