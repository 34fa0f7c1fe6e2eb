/* Searches a container that a reader has just passed. `*at` is its cursor: a search that finds no
 * answer stops the reader. */
#ifndef SCHEMAC_REPEATS_H
#define SCHEMAC_REPEATS_H

#include <schemac/scan.h>
#include <schemac/unique.h>

SCHEMAC_INLINE bool schemac_found_equal(schemac_reader *in, const char **at, schemac_repeat found) {
    if (SCHEMAC_UNLIKELY(found.likeness == SCHEMAC_KEY_REPEATS)) {
        *at = schemac_stop(in, found.second, SCHEMAC_REPEATED_KEY);
    } else if (SCHEMAC_UNLIKELY(found.likeness == SCHEMAC_TOO_MANY)) {
        *at = schemac_stop(in, found.first, SCHEMAC_NO_SCRATCH);
    }
    return found.likeness == SCHEMAC_EQUAL;
}

/* A Bloom filter over a few bytes of each item, which spares most short lists of strings the
 * search. */
typedef struct {
    uint64_t first;
    uint64_t second;
    bool doubt;
} schemac_sieve;

SCHEMAC_INLINE void schemac_sift(schemac_sieve *sieve, const schemac_reader *in, const char *item,
                                 const char *end) {
    if (!SCHEMAC_FOR_SPEED || sieve->doubt || *item != '"' || in->may_escape || in->cause) {
        sieve->doubt = true;
        return;
    }
    const unsigned char *const bytes = (const unsigned char *)item;
    const size_t size = (size_t)(end - item);
    const uint32_t sample =
        (uint32_t)bytes[1] << 24 | (uint32_t)bytes[size / 2] << 16 | (uint32_t)bytes[size - 2] << 8;
    const uint64_t hash = (sample + size) * UINT64_C(0x9E3779B97F4A7C15);
    const uint64_t first = UINT64_C(1) << (hash >> 58);
    const uint64_t second = UINT64_C(1) << (hash >> 52 & 63);
    sieve->doubt = (sieve->first & first) && (sieve->second & second);
    sieve->first |= first;
    sieve->second |= second;
}

SCHEMAC_INLINE bool schemac_repeats_an_item(schemac_reader *in, const char **at, const char *array,
                                            size_t count, schemac_sieve sieve) {
    return sieve.doubt && count > 1 && !in->cause &&
           schemac_found_equal(in, at,
                               schemac_find_repeated_item(array, in->end, count, in->context));
}

SCHEMAC_INLINE void schemac_refuse_repeated_keys(schemac_reader *in, const char **at,
                                                 const char *object) {
    if (!in->cause) {
        (void)schemac_found_equal(in, at, schemac_find_repeated_key(object, in->end, in->context));
    }
}

#endif
