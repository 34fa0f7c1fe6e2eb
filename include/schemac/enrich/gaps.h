/* Members that are absent or null: they get their defaults, or are listed as gaps. */
#ifndef SCHEMAC_ENRICH_GAPS_H
#define SCHEMAC_ENRICH_GAPS_H

#include <schemac/enrich/members.h>

enum { SCHEMAC_SEEN_WORDS = 4, SCHEMAC_SEEN_BITS = 64 * SCHEMAC_SEEN_WORDS };

/* An object while it is read. */
typedef struct {
    const schemac_part *part;
    schemac_set shapes;
    /* A bit for each place in one shape, from `seen_from` on: whether the member is there. */
    const schemac_shape *seen_in;
    uint32_t seen_from;
    uint64_t seen[SCHEMAC_SEEN_WORDS];
    const char *last_end; /* of the last member that stays, or NULL */
    bool lost_null;
} schemac_object;

/* For a member whose value, at `at`, is null. Gives the place after it. */
const char *schemac_settle_null(schemac_source *from, schemac_object *object,
                                const schemac_path *path, const char *at);

/* The reader is just past the object's end. */
void schemac_settle_absent(schemac_source *from, schemac_object *object);

/* Begins a new member at the end of the object that opens at `at`, laid out like its first one.
 * `last_end` is the end of the last member that stays, or NULL. */
void schemac_put_key(schemac_source *from, const char *at, const char *last_end, schemac_span key);

#endif
