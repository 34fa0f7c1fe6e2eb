/* A strict call spells an absent member as null. This takes those members out again. */
#ifndef SCHEMAC_DISPATCH_NULLS_H
#define SCHEMAC_DISPATCH_NULLS_H

#include <schemac/dispatch/arguments.h>

typedef struct schemac_null_map schemac_null_map;

typedef struct {
    const char *key; /* as JSON spells it */
    size_t key_size;
    bool null_is_absent;
    const schemac_null_map *inside; /* or NULL */
} schemac_null_member;

/* Where such nulls may stand in one value. */
struct schemac_null_map {
    const schemac_null_member *members; /* in order of code points */
    size_t member_count;
    const schemac_null_map *items; /* or NULL */
};

/* Text that is not JSON is left for the validator to explain. */
schemac_status schemac_drop_nulls(schemac_arguments *arguments, const schemac_null_map *map);

#endif
