/* Sorts code points into the fewest classes of which each set of a pattern is a union. */
#ifndef PATTERN_CLASSES_H
#define PATTERN_CLASSES_H

#include "pattern/tree.h"

#include <schemac/alphabet.h>

enum { MOST_CLASSES = 1 << SCHEMAC_CLASS_BITS, MOST_STRETCHES = UINT16_MAX, ASCII_COUNT = 128 };

/* Classes are numbered in the order of their first code points, so those of ASCII fit a byte. */
typedef struct {
    uint32_t count;
    /* Stretches of one class each, which cover all code points. */
    uint32_t stretch_count;
    uint32_t *stretch_begin;
    uint32_t *stretch_class;
    /* As schemac_nfa has them. */
    uint8_t *sets;
    uint32_t set_count;
    uint32_t set_size;
} character_classes;

/* False past MOST_CLASSES or MOST_STRETCHES. */
bool classes_find(arena *memory, const pattern_tree *tree, character_classes *classes);

bool classes_in_set(const character_classes *classes, uint32_t set, uint32_t class_number);

/* The runtime's tables, with class c renamed to `renamed[c]` unless that is NULL. */
schemac_alphabet classes_alphabet(arena *memory, const character_classes *classes,
                                  const uint32_t *renamed);

#endif
