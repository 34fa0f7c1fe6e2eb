/* Hashes well-formed JSON so that equal values hash alike. Values that collide under one seed have
 * no reason to under another. */
#ifndef SCHEMAC_UNIQUE_HASH_H
#define SCHEMAC_UNIQUE_HASH_H

#include <schemac/unique.h>
#include <schemac/unique/string_hash.h>

typedef struct {
    const char *end;
    const schemac_context *context;
    uint64_t seed;
    bool checks_keys;

    size_t member_count;    /* of all objects hashed so far, at any depth */
    schemac_repeat trouble; /* the first object whose keys were not found distinct */
} schemac_hasher;

/* Moves `*at` past the value. */
uint64_t schemac_hash_value(schemac_hasher *hasher, const char **at);

#endif
