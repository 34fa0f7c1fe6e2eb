/* Follows the constraints that apply to one and the same value. */
#include "load/diagnostics.h"
#include "lower/lowering.h"

enum { UNSEEN = 0, ON_THE_WAY = MAX_CHAIN_LENGTH + 1 };

/* Sets the length of the longest chain from `at`. `reference` is the last one on the way. */
static bool measure(lowering *state, size_t *lengths, const constraint *at, size_t depth,
                    const place *reference) {
    if (lengths[at->id] == ON_THE_WAY) {
        report(state->work, SEVERITY_ERROR, reference,
               "this reference leads back to itself without reading any input")
            ->hint = "a loop of references must pass through a property or an item";
        return false;
    }
    if (depth + lengths[at->id] >= MAX_CHAIN_LENGTH) {
        report(state->work, SEVERITY_ERROR, reference,
               "more than %d subschemas and keywords apply to one value, each within the last",
               MAX_CHAIN_LENGTH);
        return false;
    }
    if (lengths[at->id] != UNSEEN) {
        return true;
    }
    size_t longest = 0;
    lengths[at->id] = ON_THE_WAY;
    for (size_t i = 0; constraint_is_in_place(at) && i < at->operands.count; i++) {
        const constraint *operand = at->operands.items[i];
        if (!measure(state, lengths, operand, depth + 1,
                     at->kind == SCHEMAC_REF ? at->place : reference)) {
            return false;
        }
        longest = lengths[operand->id] > longest ? lengths[operand->id] : longest;
    }
    lengths[at->id] = longest + 1;
    return true;
}

bool check_chains(lowering *state) {
    size_t *lengths = ARENA_ARRAY(state->memory, size_t, state->constraints.count);
    for (size_t i = 0; i < state->constraints.count; i++) {
        const constraint *start = state->constraints.items[i];
        if (!measure(state, lengths, start, 0, start->place)) {
            return false;
        }
    }
    return true;
}
