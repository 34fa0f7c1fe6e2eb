#include "pattern/partition.h"

#include <stdbool.h>

partition partition_new(arena *memory, uint32_t count) {
    const partition whole = {.count = count,
                             .members = ARENA_ARRAY(memory, uint32_t, count),
                             .place_of = ARENA_ARRAY(memory, uint32_t, count),
                             .block_of = ARENA_ARRAY(memory, uint32_t, count),
                             .blocks = ARENA_ARRAY(memory, partition_block, count),
                             .block_count = 1,
                             .touched = ARENA_ARRAY(memory, uint32_t, count)};
    for (uint32_t i = 0; i < count; i++) {
        whole.members[i] = i;
        whole.place_of[i] = i;
    }
    whole.blocks[0].end = count;
    return whole;
}

static void put(partition *whole, uint32_t member, uint32_t place) {
    whole->members[place] = member;
    whole->place_of[member] = place;
}

void partition_mark(partition *whole, uint32_t member) {
    partition_block *block = &whole->blocks[whole->block_of[member]];
    if (block->marked == 0) {
        whole->touched[whole->touched_count++] = whole->block_of[member];
    }
    const uint32_t place = block->begin + block->marked++;
    put(whole, whole->members[place], whole->place_of[member]);
    put(whole, member, place);
}

void partition_split(partition *whole) {
    while (whole->touched_count) {
        partition_block *block = &whole->blocks[whole->touched[--whole->touched_count]];
        const partition_block marked = {block->begin, block->begin + block->marked, 0};
        const partition_block others = {marked.end, block->end, 0};
        const bool marked_is_smaller = block->marked <= others.end - others.begin;
        const partition_block smaller = marked_is_smaller ? marked : others;
        *block = marked_is_smaller ? others : marked;
        if (smaller.begin == smaller.end) {
            continue;
        }
        for (uint32_t place = smaller.begin; place < smaller.end; place++) {
            whole->block_of[whole->members[place]] = whole->block_count;
        }
        whole->blocks[whole->block_count++] = smaller;
    }
}

uint32_t *partition_numbers(arena *memory, const partition *whole) {
    uint32_t *numbers = ARENA_ARRAY(memory, uint32_t, whole->count);
    uint32_t *ranks = ARENA_ARRAY(memory, uint32_t, whole->block_count); /* from 1 */
    uint32_t ranked = 0;
    for (uint32_t member = 0; member < whole->count; member++) {
        uint32_t *rank = &ranks[whole->block_of[member]];
        *rank = *rank ? *rank : ++ranked;
        numbers[member] = *rank - 1;
    }
    return numbers;
}
