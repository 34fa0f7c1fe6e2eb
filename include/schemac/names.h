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

/* The padding lets a short name be read as a whole word. Under -Os a name is an array instead: as a
 * literal it would share a section with the model's text, and keep the linker from dropping that.
 */
#if SCHEMAC_FOR_SPEED
#define SCHEMAC_NAME(text, group, bit)                                                             \
    { text "\0\0\0\0\0\0\0", sizeof(text) - 1, group, bit }
#else
#define SCHEMAC_NAME(text, group, bit)                                                             \
    { (const char[]){text}, sizeof(text) - 1, group, bit }
#endif

#define SCHEMAC_OTHER_NAME SCHEMAC_NAME("", 0, 0)

typedef struct {
    const schemac_name *names; /* SCHEMAC_OTHER_NAME, then in order of code points */
    uint32_t count;
    const uint16_t *slots; /* a hash table of indexes, with linear probing; may be NULL */
    uint16_t slot_mask;
    uint16_t seed;
} schemac_names;

#define SCHEMAC_COUNT(array) (sizeof(array) / sizeof *(array))
#define SCHEMAC_NAMES(names, slots, seed)                                                          \
    {                                                                                              \
        names, SCHEMAC_COUNT(names), SCHEMAC_FOR_SPEED ? (slots) : NULL, SCHEMAC_COUNT(slots) - 1, \
            seed                                                                                   \
    }

#define SCHEMAC_UNHASHED(names)                                                                    \
    { names, SCHEMAC_COUNT(names), NULL, 0, 0 }

/* The first and the last eight bytes. With the size they are the whole of most names. */
typedef struct {
    uint64_t head;
    uint64_t tail;
    size_t tail_offset;
    uint64_t kept; /* the bytes of a word that belong to a short name */
} schemac_name_ends;

extern const uint64_t schemac_first_bytes[9];

/* Eight bytes at `text` can be read. */
SCHEMAC_INLINE schemac_name_ends schemac_ends_of(const char *text, size_t size) {
    const size_t head_size = size < 8 ? size : 8;
    const uint64_t kept = schemac_first_bytes[head_size];
    const schemac_name_ends ends = {schemac_load_word(text) & kept,
                                    schemac_load_word(text + size - head_size) & kept,
                                    size - head_size, kept};
    return ends;
}

SCHEMAC_INLINE uint32_t schemac_name_hash(schemac_name_ends ends, size_t size, uint32_t seed) {
    const uint64_t mixed = ends.head + size + (ends.tail << 29 | ends.tail >> 35);
    return (uint32_t)(mixed * (UINT64_C(0x9E3779B97F4A7C15) * (2 * seed + 1)) >> 48);
}

/* Three words cover a name of up to 24 bytes without a branch. */
SCHEMAC_INLINE bool schemac_is_name(const schemac_name *name, const char *text, size_t size,
                                    schemac_name_ends ends) {
    if (SCHEMAC_UNLIKELY(name->size != size)) {
        return false;
    }
    const size_t middle = ends.tail_offset / 2;
    uint64_t different =
        (schemac_load_word(name->text) ^ ends.head) |
        (schemac_load_word(name->text + ends.tail_offset) ^ ends.tail) |
        (schemac_load_word(name->text + middle) ^ (schemac_load_word(text + middle) & ends.kept));
    if (SCHEMAC_UNLIKELY(size > 24)) {
        for (size_t i = 8; i < ends.tail_offset; i += 8) {
            different |= schemac_load_word(name->text + i) ^ schemac_load_word(text + i);
        }
    }
    return !different;
}

/* The one of `sorted` that `compare` finds equal to `text`, or NULL. */
const schemac_name *schemac_bisect(schemac_span text, const schemac_name *sorted, size_t count,
                                   int (*compare)(schemac_span, schemac_span));

/* For any well-formed text. Gives the table's first entry if it is not there. */
const schemac_name *schemac_search(schemac_span text, const schemac_names *table);

/* The same, faster, where `text` is the last string that `in` read. */
const schemac_name *schemac_find(const schemac_reader *in, schemac_span text,
                                 const schemac_names *table);

typedef struct {
    uint32_t group;
    uint32_t bit;
} schemac_match;

SCHEMAC_INLINE schemac_match schemac_match_of(const schemac_name *name) {
    const schemac_match match = {name->group, name->bit};
    return match;
}

/* For text that no name is spelled like. */
const schemac_name *schemac_search_escaped(schemac_span text, const schemac_names *table);

SCHEMAC_INLINE schemac_match schemac_match_respelled(const schemac_reader *in, schemac_span text,
                                                     const schemac_names *table) {
    return SCHEMAC_LIKELY(!in->may_escape) ? schemac_match_of(table->names)
                                           : schemac_match_of(schemac_search_escaped(text, table));
}

enum { SCHEMAC_FEW_NAMES = 128 };

/* The name that is spelled just so, or NULL. Where the compiler sees the names, this becomes
 * comparisons with constants. */
SCHEMAC_INLINE const schemac_name *schemac_among_few(const char *text, size_t size,
                                                     const schemac_name *names, size_t count) {
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#pragma GCC unroll 128
#endif
    for (size_t i = 0; i < count; i++) {
        if (names[i].size == size && SCHEMAC_MEMCMP(text, names[i].text, names[i].size) == 0) {
            return &names[i];
        }
    }
    return NULL;
}

/* schemac_find for a table that the compiler can see. Of many names, only the slot that the text
 * hashes to is tried here. */
SCHEMAC_INLINE schemac_match schemac_look_up(const schemac_reader *in, const schemac_span text,
                                             const schemac_names *table) {
#if SCHEMAC_FOR_SPEED && defined(__GNUC__) && defined(__OPTIMIZE__)
    const size_t size = schemac_span_size(text);
    if (table->count <= SCHEMAC_FEW_NAMES + 1) {
        const schemac_name *const name =
            schemac_among_few(text.begin, size, table->names + 1, table->count - 1);
        return name ? schemac_match_of(name) : schemac_match_respelled(in, text, table);
    }
    if (SCHEMAC_LIKELY(table->slots && !in->cause && in->end - text.begin >= 8)) {
        const schemac_name_ends ends = schemac_ends_of(text.begin, size);
        const uint16_t index =
            table->slots[schemac_name_hash(ends, size, table->seed) & table->slot_mask];
        if (SCHEMAC_LIKELY(schemac_is_name(&table->names[index], text.begin, size, ends))) {
            return schemac_match_of(&table->names[index]);
        }
        if (!index) {
            return schemac_match_respelled(in, text, table);
        }
    }
#endif
    return schemac_match_of(schemac_find(in, text, table));
}

/* Keys that nothing asks about share bit 0. */
SCHEMAC_INLINE uint64_t schemac_bit(schemac_match name) {
    return UINT64_C(1) << name.bit % 64;
}

#endif
