#include "pattern/classes.h"

#include "pattern/partition.h"

#include <stdlib.h>

static int by_value(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

/* A stretch begins wherever a range begins or ends. One more entry closes the last. */
static void find_stretches(arena *memory, const pattern_tree *tree, character_classes *classes) {
    LIST(uint32_t) edges = {0};
    LIST_PUSH(memory, edges, 0);
    for (size_t set = 0; set < tree->sets.count; set++) {
        for (size_t i = 0; i < tree->sets.items[set].count; i++) {
            LIST_PUSH(memory, edges, tree->sets.items[set].items[i].begin);
            LIST_PUSH(memory, edges, tree->sets.items[set].items[i].end);
        }
    }
    qsort(edges.items, edges.count, sizeof *edges.items, by_value);
    for (size_t i = 1; i < edges.count; i++) {
        if (edges.items[i] != edges.items[classes->stretch_count]) {
            edges.items[++classes->stretch_count] = edges.items[i];
        }
    }
    classes->stretch_begin = edges.items;
}

/* Lists the stretches of a set in `found`, and gives their number. */
static uint32_t stretches_of(const character_classes *classes, charset set, uint32_t *found) {
    uint32_t count = 0;
    uint32_t stretch = 0;
    for (size_t i = 0; i < set.count; i++) {
        for (; classes->stretch_begin[stretch] < set.items[i].end; stretch++) {
            if (classes->stretch_begin[stretch] >= set.items[i].begin) {
                found[count++] = stretch;
            }
        }
    }
    return count;
}

static void sort_stretches(arena *memory, const pattern_tree *tree, character_classes *classes) {
    uint32_t *found = ARENA_ARRAY(memory, uint32_t, classes->stretch_count);
    partition blocks = partition_new(memory, classes->stretch_count);
    for (size_t set = 0; set < tree->sets.count; set++) {
        for (uint32_t i = stretches_of(classes, tree->sets.items[set], found); i-- > 0;) {
            partition_mark(&blocks, found[i]);
        }
        partition_split(&blocks);
    }
    classes->count = blocks.block_count;
    classes->stretch_class = partition_numbers(memory, &blocks);
}

static void fill_sets(arena *memory, const pattern_tree *tree, character_classes *classes) {
    uint32_t *found = ARENA_ARRAY(memory, uint32_t, classes->stretch_count);
    classes->set_count = (uint32_t)tree->sets.count;
    classes->set_size = (classes->count + 7) / 8;
    classes->sets = arena_alloc(memory, classes->set_count, classes->set_size);
    for (size_t set = 0; set < tree->sets.count; set++) {
        uint8_t *bits = classes->sets + set * classes->set_size;
        for (uint32_t i = stretches_of(classes, tree->sets.items[set], found); i-- > 0;) {
            const uint32_t class_number = classes->stretch_class[found[i]];
            bits[class_number / 8] |= (uint8_t)(1U << class_number % 8);
        }
    }
}

bool classes_find(arena *memory, const pattern_tree *tree, character_classes *classes) {
    *classes = (character_classes){0};
    find_stretches(memory, tree, classes);
    if (classes->stretch_count > MOST_STRETCHES) {
        return false;
    }
    sort_stretches(memory, tree, classes);
    if (classes->count > MOST_CLASSES) {
        return false;
    }
    fill_sets(memory, tree, classes);
    return true;
}

bool classes_in_set(const character_classes *classes, uint32_t set, uint32_t class_number) {
    return classes->sets[set * classes->set_size + class_number / 8] >> class_number % 8 & 1;
}

schemac_alphabet classes_alphabet(arena *memory, const character_classes *classes,
                                  const uint32_t *renamed) {
    uint8_t *direct = ARENA_ARRAY(memory, uint8_t, ASCII_COUNT);
    uint32_t *ranges = ARENA_ARRAY(memory, uint32_t, classes->stretch_count);
    schemac_alphabet alphabet = {direct, ranges, ASCII_COUNT, 0};
    uint32_t previous = MOST_CLASSES;
    for (uint32_t i = 0; i < classes->stretch_count; i++) {
        const uint32_t name =
            renamed ? renamed[classes->stretch_class[i]] : classes->stretch_class[i];
        const uint32_t begin = classes->stretch_begin[i];
        for (uint32_t at = begin; at < classes->stretch_begin[i + 1] && at < ASCII_COUNT; at++) {
            direct[at] = (uint8_t)name;
        }
        if (name != previous) {
            /* Of the ranges that begin in ASCII, only the last is needed. */
            alphabet.range_count = begin < ASCII_COUNT ? 0 : alphabet.range_count;
            ranges[alphabet.range_count++] = SCHEMAC_FROM(begin, name);
        }
        previous = name;
    }
    return alphabet;
}
