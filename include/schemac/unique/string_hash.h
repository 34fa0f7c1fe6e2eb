/* Hashes a string's unescaped bytes, sixteen at a time, while looking for its end. */
#ifndef SCHEMAC_UNIQUE_STRING_HASH_H
#define SCHEMAC_UNIQUE_STRING_HASH_H

#include <schemac/plain.h>

/* 2^64 over the golden ratio. */
#define SCHEMAC_HASH_FACTOR UINT64_C(0x9E3779B97F4A7C15)

enum { SCHEMAC_CHUNK_SIZE = 16 };

SCHEMAC_INLINE uint64_t schemac_hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * SCHEMAC_HASH_FACTOR;
    hash = (hash ^ hash >> 32) * SCHEMAC_HASH_FACTOR;
    return hash ^ hash >> 29;
}

/* Reads the whole chunk, and hashes its first `size` bytes. */
SCHEMAC_INLINE uint64_t schemac_hash_chunk(uint64_t hash, const char *chunk, size_t size) {
    static const char ones_then_zeros[2 * SCHEMAC_CHUNK_SIZE] = "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
                                                                "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    const char *const mask = ones_then_zeros + SCHEMAC_CHUNK_SIZE - size;
    const uint64_t low = schemac_load_word(chunk) & schemac_load_word(mask);
    const uint64_t high = schemac_load_word(chunk + 8) & schemac_load_word(mask + 8);
    return schemac_hash_mix(schemac_hash_mix(hash, low) + size, high);
}

/* The place of the first quote or backslash in a chunk, or its size. */
SCHEMAC_INLINE size_t schemac_first_stop(const char *chunk) {
    size_t place = 0;
    for (size_t stride = 0; stride < SCHEMAC_CHUNK_SIZE && place == stride;
         stride += SCHEMAC_STRIDE) {
        place += schemac_before_quote_or_escape(chunk + stride);
    }
    return place;
}

typedef struct {
    uint64_t hash;
    const char *end; /* past the closing quote */
} schemac_hashed_string;

/* The slow half of schemac_hash_string, from the start of a chunk on. */
schemac_hashed_string schemac_hash_characters(uint64_t hash, const char *at);

/* `at` is the opening quote, and `end` the end of the text. */
SCHEMAC_INLINE schemac_hashed_string schemac_hash_string(uint64_t hash, const char *at,
                                                         const char *end) {
    for (at++; SCHEMAC_FOR_SPEED && end - at >= SCHEMAC_CHUNK_SIZE; at += SCHEMAC_CHUNK_SIZE) {
        const size_t size = schemac_first_stop(at);
        if (SCHEMAC_LIKELY(size < SCHEMAC_CHUNK_SIZE)) {
            if (SCHEMAC_UNLIKELY(at[size] == '\\')) {
                break;
            }
            const schemac_hashed_string whole = {schemac_hash_chunk(hash, at, size), at + size + 1};
            return whole;
        }
        hash = schemac_hash_chunk(hash, at, SCHEMAC_CHUNK_SIZE);
    }
    return schemac_hash_characters(hash, at);
}

#endif
