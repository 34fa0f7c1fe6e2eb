/* The numbers below a count, in blocks that are split step by step. */
#ifndef PATTERN_PARTITION_H
#define PATTERN_PARTITION_H

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    uint32_t begin; /* in `members` */
    uint32_t end;
    uint32_t marked; /* so many at its beginning */
} partition_block;

typedef struct {
    uint32_t count;
    uint32_t *members;  /* block by block */
    uint32_t *place_of; /* in `members` */
    uint32_t *block_of;
    partition_block *blocks;
    uint32_t block_count;
    uint32_t *touched; /* the blocks with marks */
    uint32_t touched_count;
} partition;

/* One block. */
partition partition_new(arena *memory, uint32_t count);

/* At most once for a member before each split. */
void partition_mark(partition *whole, uint32_t member);

/* Parts the marked members of each block from the others. The smaller half is the new block. */
void partition_split(partition *whole);

/* For each member, its block's number if blocks are counted in the order of their least members. */
uint32_t *partition_numbers(arena *memory, const partition *whole);

#endif
