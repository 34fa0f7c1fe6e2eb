/* Hopcroft's method: states stay in one block until some class takes them to different blocks. */
#include "pattern/dfa.h"

#include "pattern/partition.h"

#include <string.h>

/* Lists of the states that a class takes to a state. Entries are a state plus 1, and 0 ends a list.
 * Both arrays are laid out as the automaton's cells are. */
typedef struct {
    uint32_t *first; /* by target */
    uint32_t *then;  /* by source */
} source_lists;

static source_lists find_sources(arena *memory, const automaton *dfa) {
    const size_t width = dfa->class_count;
    const source_lists lists = {ARENA_ARRAY(memory, uint32_t, dfa->state_count * width),
                                ARENA_ARRAY(memory, uint32_t, dfa->state_count * width)};
    for (uint32_t state = 0; state < dfa->state_count; state++) {
        for (uint32_t class_number = 0; class_number < width; class_number++) {
            uint32_t *first =
                &lists.first[dfa_next(dfa, state, class_number) * width + class_number];
            lists.then[state * width + class_number] = *first;
            *first = state + 1;
        }
    }
    return lists;
}

static partition equivalent_states(arena *memory, const automaton *dfa) {
    const size_t width = dfa->class_count;
    const source_lists lists = find_sources(memory, dfa);
    uint32_t *targets = ARENA_ARRAY(memory, uint32_t, dfa->state_count);
    partition blocks = partition_new(memory, dfa->state_count);
    for (uint32_t state = 0; state < dfa->state_count; state++) {
        if (dfa->accepts[state]) {
            partition_mark(&blocks, state);
        }
    }
    partition_split(&blocks);
    /* Splitting by each new block is enough: the half that kept its number follows from it. */
    for (uint32_t block = 1; block < blocks.block_count; block++) {
        const uint32_t count = blocks.blocks[block].end - blocks.blocks[block].begin;
        memcpy(targets, blocks.members + blocks.blocks[block].begin, count * sizeof *targets);
        for (uint32_t class_number = 0; class_number < width; class_number++) {
            for (uint32_t i = 0; i < count; i++) {
                for (uint32_t entry = lists.first[targets[i] * width + class_number]; entry;
                     entry = lists.then[(entry - 1) * width + class_number]) {
                    partition_mark(&blocks, entry - 1);
                }
            }
            partition_split(&blocks);
        }
    }
    return blocks;
}

automaton dfa_minimize(arena *memory, const automaton *dfa) {
    const partition blocks = equivalent_states(memory, dfa);
    return dfa_renamed(memory, dfa, partition_numbers(memory, &blocks), NULL);
}
