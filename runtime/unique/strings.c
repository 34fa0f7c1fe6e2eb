/* Without \u and \/ a string has only one spelling, so its raw bytes can be hashed as they are
 * scanned. Strings whose fingerprints all differ are distinct; anything else is left to the full
 * search. */
#include <schemac/unique/strings.h>

#include <schemac/unique/hash.h>
#include <schemac/unique/table.h>
#include <schemac/walk.h>

enum { CHUNK_SIZE = 16, MIN_SLOTS = 32, MAX_SLOTS = 2 * SCHEMAC_STACK_SLOTS };

/* The place of the first quote or backslash, or CHUNK_SIZE. */
#if defined(__SSE2__) && !defined(SCHEMAC_PORTABLE) && __STDC_HOSTED__
#include <emmintrin.h>

SCHEMAC_INLINE unsigned first_stop(const char *chunk) {
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)chunk);
    const __m128i stops = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('"')),
                                       _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
    return schemac_lowest_bit((unsigned)_mm_movemask_epi8(stops) | 1U << CHUNK_SIZE);
}
#else
SCHEMAC_INLINE unsigned first_stop(const char *chunk) {
    for (unsigned place = 0; place < CHUNK_SIZE; place += 8) {
        const uint64_t word = schemac_load_word(chunk + place);
        const uint64_t stops = schemac_first_equal(word, '"') | schemac_first_equal(word, '\\');
        if (stops) {
            return place + schemac_lowest_bit(stops) / 8;
        }
    }
    return CHUNK_SIZE;
}
#endif

SCHEMAC_INLINE uint64_t hash_chunk(uint64_t hash, const char *chunk, unsigned size) {
    static const char ones_then_zeros[2 * CHUNK_SIZE] = "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
                                                        "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    const char *const mask = ones_then_zeros + CHUNK_SIZE - size;
    const uint64_t low = schemac_load_word(chunk) & schemac_load_word(mask);
    const uint64_t high = schemac_load_word(chunk + 8) & schemac_load_word(mask + 8);
    hash = (hash ^ low) * SCHEMAC_HASH_FACTOR;
    return (hash ^ hash >> 32 ^ high) * SCHEMAC_HASH_FACTOR;
}

/* Moves `*at` past the string. Gives 0 if the string could be spelled another way. */
SCHEMAC_INLINE uint32_t fingerprint(const char **at, const char *end) {
    uint64_t hash = 0;
    for (++*at;;) {
        char last[CHUNK_SIZE];
        const char *chunk = *at;
        if (SCHEMAC_UNLIKELY(end - *at < CHUNK_SIZE)) {
            SCHEMAC_MEMCPY(last, (const char[CHUNK_SIZE]){0}, CHUNK_SIZE);
            chunk = SCHEMAC_MEMCPY(last, *at, (size_t)(end - *at));
        }
        const unsigned size = first_stop(chunk);
        hash = hash_chunk(hash, chunk, size);
        *at += size;
        if (SCHEMAC_LIKELY(**at == '"')) {
            ++*at;
            return (uint32_t)(hash >> 32) | 1;
        }
        if (**at == '\\') {
            const char escape = (*at)[1];
            if (escape == 'u' || escape == '/') {
                return 0;
            }
            hash += (unsigned char)escape;
            *at += 2;
        }
    }
}

/* False if it is there already, or if collisions have used up `*patience`. */
SCHEMAC_INLINE bool add_print(uint32_t *slots, uint32_t size, uint32_t print, size_t *patience) {
    uint32_t index = schemac_hash_below(print, size);
    while (SCHEMAC_UNLIKELY(slots[index])) {
        if (slots[index] == print || !--*patience) {
            return false;
        }
        index = index + 1 < size ? index + 1 : 0;
    }
    slots[index] = print;
    return true;
}

bool schemac_are_distinct_strings(const char *array, const char *end, size_t count) {
    if (count > MAX_SLOTS / 2) {
        return false;
    }
    uint32_t slots[MAX_SLOTS];
    uint32_t size = 0;
    do {
        SCHEMAC_MEMCPY(slots + size, (const uint32_t[MIN_SLOTS]){0}, MIN_SLOTS * sizeof *slots);
        size += MIN_SLOTS;
    } while (size < 8 * count && size < MAX_SLOTS);

    size_t patience = size;
    for (const char *at = array; count; count--) {
        /* Past the bracket, or the comma if nothing else came before it. */
        at = SCHEMAC_LIKELY(at[1] == '"') ? at + 1 : schemac_next_token(at + 1);
        const uint32_t print = *at == '"' ? fingerprint(&at, end) : 0;
        if (!print || !add_print(slots, size, print, &patience)) {
            return false;
        }
    }
    return true;
}
