/* Runs two automata side by side on all texts, in search of one that both match. */
#include "pattern/dfa.h"

#include "pattern/memo.h"

enum { MOST_MOVES = 100000 };

typedef struct {
    LIST(memo_key) list;
    memo seen;
} pair_set;

static void add_pair(pair_set *pairs, size_t a, size_t b) {
    const memo_key pair = {(uint32_t)a, (uint32_t)b, 0};
    if (memo_get(&pairs->seen, pair) == MEMO_ABSENT) {
        memo_put(&pairs->seen, pair, 0);
        LIST_PUSH(pairs->seen.memory, pairs->list, pair);
    }
}

static void add_classes_of(pair_set *pairs, const schemac_alphabet *const both[2],
                           uint32_t code_point) {
    add_pair(pairs, schemac_class_of(both[0], code_point), schemac_class_of(both[1], code_point));
}

/* The pairs of classes that have a code point in common. */
static pair_set class_pairs(arena *memory, const schemac_alphabet *const both[2]) {
    pair_set pairs = {.seen = {.memory = memory}};
    for (uint32_t code_point = 0; code_point < ASCII_COUNT; code_point++) {
        add_classes_of(&pairs, both, code_point);
    }
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < both[side]->range_count; i++) {
            add_classes_of(&pairs, both, both[side]->ranges[i] >> SCHEMAC_CLASS_BITS);
        }
    }
    return pairs;
}

static bool search(arena *memory, const dfa_tables *a, const dfa_tables *b) {
    const schemac_alphabet *const alphabets[] = {&a->runtime.alphabet, &b->runtime.alphabet};
    const pair_set classes = class_pairs(memory, alphabets);
    pair_set states = {.seen = {.memory = memory}};
    add_pair(&states, a->plain.start, b->plain.start);
    for (size_t i = 0; i < states.list.count; i++) {
        const memo_key from = states.list.items[i];
        if ((a->plain.accepts[from.a] && b->plain.accepts[from.b]) ||
            i * classes.list.count > MOST_MOVES) {
            return true;
        }
        for (size_t k = 0; k < classes.list.count; k++) {
            const uint32_t to_a = dfa_next(&a->plain, from.a, classes.list.items[k].a);
            const uint32_t to_b = dfa_next(&b->plain, from.b, classes.list.items[k].b);
            if (to_a != SCHEMAC_DFA_FAILED && to_b != SCHEMAC_DFA_FAILED) {
                add_pair(&states, to_a, to_b);
            }
        }
    }
    return false;
}

bool dfa_may_overlap(const dfa_tables *a, const dfa_tables *b) {
    arena *scratch = arena_new();
    const bool found = search(scratch, a, b);
    arena_free(scratch);
    return found;
}
