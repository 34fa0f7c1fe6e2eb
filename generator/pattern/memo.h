/* A table from three numbers to one, for the inner loops where base/map.h would be too slow. */
#ifndef PATTERN_MEMO_H
#define PATTERN_MEMO_H

#include "base/arena.h"

#include <stdint.h>

#define MEMO_ABSENT UINT32_MAX

typedef struct {
    uint32_t a, b, c;
} memo_key;

typedef struct memo_entry memo_entry;

/* Start with `memory` set and all else zero. */
typedef struct {
    arena *memory;
    memo_entry *entries;
    size_t count;
    size_t capacity;
} memo;

uint32_t memo_get(const memo *table, memo_key key);
/* The key is new. Gives `value`. */
uint32_t memo_put(memo *table, memo_key key, uint32_t value);

#endif
