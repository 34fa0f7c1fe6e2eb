/* Finds a key or a string among those that a schema names. */
#ifndef SCHEMAC_NAMES_H
#define SCHEMAC_NAMES_H

#include <schemac/scan.h>

typedef struct {
    const char *text; /* as JSON spells it with the fewest escapes */
    uint32_t size;
    uint32_t group; /* names that are treated alike share one */
    uint32_t bit;   /* in the set of keys seen; 0 for none */
} schemac_name;

/* The padding lets a short name be read as a whole word. */
#if SCHEMAC_FOR_SPEED
#define SCHEMAC_NAME(text, group, bit)                                                             \
    { text "\0\0\0\0\0\0\0", sizeof(text) - 1, group, bit }
#else
#define SCHEMAC_NAME(text, group, bit)                                                             \
    { text, sizeof(text) - 1, group, bit }
#endif

#define SCHEMAC_OTHER_NAME SCHEMAC_NAME("", 0, 0)

typedef struct {
    const schemac_name *names; /* SCHEMAC_OTHER_NAME, then in order of code points */
    uint32_t count;
    const uint16_t *slots; /* a hash table of indexes, with linear probing; may be NULL */
    uint32_t slot_mask;
    uint32_t seed;
} schemac_names;

#define SCHEMAC_COUNT(array) (sizeof(array) / sizeof *(array))
#define SCHEMAC_NAMES(names, slots, seed)                                                          \
    {                                                                                              \
        names, SCHEMAC_COUNT(names), SCHEMAC_FOR_SPEED ? (slots) : NULL, SCHEMAC_COUNT(slots) - 1, \
            seed                                                                                   \
    }

/* The first and the last eight bytes. With the size they are the whole of most names. */
typedef struct {
    uint64_t head;
    uint64_t tail;
} schemac_name_ends;

/* Eight bytes at `text` can be read. */
SCHEMAC_INLINE schemac_name_ends schemac_ends_of(const char *text, size_t size) {
    const size_t head_size = size < 8 ? size : 8;
    const uint64_t kept = (UINT64_C(1) << 4 * head_size << 4 * head_size) - 1;
    const schemac_name_ends ends = {schemac_load_word(text) & kept,
                                    schemac_load_word(text + size - head_size) & kept};
    return ends;
}

SCHEMAC_INLINE uint32_t schemac_name_hash(schemac_name_ends ends, size_t size, uint32_t seed) {
    const uint64_t mixed = ends.head + (ends.tail << 29 | ends.tail >> 35) + size;
    return (uint32_t)((mixed ^ mixed >> 32) * (UINT64_C(0x9E3779B97F4A7C15) * (2 * seed + 1)) >>
                      47);
}

/* For any well-formed text. Gives the table's first entry if it is not there. */
const schemac_name *schemac_search(schemac_span text, const schemac_names *table);

/* The same, faster, where `text` is the last string that `in` read. */
const schemac_name *schemac_find(const schemac_reader *in, schemac_span text,
                                 const schemac_names *table);

SCHEMAC_INLINE uint64_t schemac_bit(const schemac_name *name) {
    return (uint64_t)(name->bit != 0) << name->bit % 64;
}

#endif
