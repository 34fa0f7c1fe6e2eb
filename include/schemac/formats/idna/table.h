/* What IDNA2008 needs to know of Unicode. make_table.py writes the data. */
#ifndef SCHEMAC_FORMATS_IDNA_TABLE_H
#define SCHEMAC_FORMATS_IDNA_TABLE_H

#include <schemac/text.h>

/* Bidirectional classes, merged where RFC 5893 does not tell them apart, as bits of a set. */
enum {
    SCHEMAC_BIDI_L = 1 << 0,
    SCHEMAC_BIDI_R = 1 << 1, /* and AL */
    SCHEMAC_BIDI_AN = 1 << 2,
    SCHEMAC_BIDI_EN = 1 << 3,
    SCHEMAC_BIDI_NSM = 1 << 4,
    SCHEMAC_BIDI_NEUTRAL = 1 << 5
};

enum {
    SCHEMAC_IDNA_MARK = 1 << 0,
    SCHEMAC_IDNA_COMPOSES = 1 << 1, /* with some character before it */
    SCHEMAC_IDNA_JOINS_NEXT = 1 << 2,
    SCHEMAC_IDNA_JOINS_PREVIOUS = 1 << 3,
    SCHEMAC_IDNA_TRANSPARENT = 1 << 4, /* to joining */
    SCHEMAC_IDNA_GREEK = 1 << 5,
    SCHEMAC_IDNA_HEBREW = 1 << 6,
    SCHEMAC_IDNA_JAPANESE = 1 << 7 /* Hiragana, Katakana or Han */
};

typedef struct {
    uint8_t bidi; /* 0 for a character that no label may hold */
    uint8_t traits;
    uint8_t combining_class;
} schemac_idna_kind;

/* The first is the kind that no label may hold. */
extern const schemac_idna_kind schemac_idna_kinds[];

/* In order. From the highest bits down, each has its first code point, a bit that refuses every
 * second character (capitals, mostly), and seven bits for the index of its kind. */
extern const uint32_t schemac_idna_ranges[];
extern const size_t schemac_idna_range_count;

/* Each is a composite and its two parts, from the highest bits down. */
enum { SCHEMAC_IDNA_PART_BITS = 20 };
extern const uint64_t schemac_idna_compositions[];
extern const size_t schemac_idna_composition_count;

static inline schemac_idna_kind schemac_idna_kind_of(uint32_t character) {
    const uint32_t *range = schemac_idna_ranges;
    for (size_t count = schemac_idna_range_count; count > 1; count -= count / 2) {
        range += range[count / 2] >> 8 <= character ? count / 2 : 0;
    }
    const bool is_refused = *range >> 7 & (character - (*range >> 8)) & 1;
    return schemac_idna_kinds[is_refused ? 0 : *range & 0x7F];
}

#endif
