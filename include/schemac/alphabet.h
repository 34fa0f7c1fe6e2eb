/* Sorts code points into classes: a pattern treats all members of a class alike. */
#ifndef SCHEMAC_ALPHABET_H
#define SCHEMAC_ALPHABET_H

#include <stddef.h>
#include <stdint.h>

#define SCHEMAC_CLASS_BITS 11

/* A range of one class, from `first` up to the next range. */
#define SCHEMAC_FROM(first, class_number) ((uint32_t)(first) << SCHEMAC_CLASS_BITS | (class_number))

typedef struct {
    const uint8_t *direct;  /* the class of each code point below `direct_count` */
    const uint32_t *ranges; /* for all others, in order */
    uint16_t direct_count;
    uint16_t range_count;
} schemac_alphabet;

static inline size_t schemac_class_of(const schemac_alphabet *alphabet, uint32_t code_point) {
    if (code_point < alphabet->direct_count) {
        return alphabet->direct[code_point];
    }
    const uint32_t *range = alphabet->ranges;
    for (size_t count = alphabet->range_count; count > 1; count -= count / 2) {
        range += range[count / 2] >> SCHEMAC_CLASS_BITS <= code_point ? count / 2 : 0;
    }
    return *range & ((1U << SCHEMAC_CLASS_BITS) - 1);
}

#endif
