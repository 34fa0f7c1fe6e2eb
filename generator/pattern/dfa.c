#include "pattern/dfa.h"

#include <string.h>
#include <sys/param.h>

/* Smaller sets, such as the digits, tend to make runs that are quicker stepped through. */
enum { FEWEST_IN_RUN = 16, MOST_RUNS = 16 };

static uint32_t count_names(const uint32_t *names, uint32_t count) {
    uint32_t highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        highest = MAX(highest, names[i]);
    }
    return highest + 1;
}

automaton dfa_renamed(arena *memory, const automaton *dfa, const uint32_t *state_names,
                      const uint32_t *class_names) {
    const uint32_t state_count = count_names(state_names, dfa->state_count);
    const uint32_t width =
        class_names ? count_names(class_names, dfa->class_count) : dfa->class_count;
    bool *accepts = ARENA_ARRAY(memory, bool, state_count);
    uint32_t *next = ARENA_ARRAY(memory, uint32_t, (size_t)state_count * width);
    for (uint32_t state = 0; state < dfa->state_count; state++) {
        uint32_t *cells = next + (size_t)state_names[state] * width;
        accepts[state_names[state]] = dfa->accepts[state];
        for (uint32_t i = 0; i < dfa->class_count; i++) {
            cells[class_names ? class_names[i] : i] = state_names[dfa_next(dfa, state, i)];
        }
    }
    return (automaton){state_count, width, state_names[dfa->start], accepts, next};
}

static bool act_alike(const automaton *dfa, uint32_t class_a, uint32_t class_b) {
    uint32_t state = 0;
    while (state < dfa->state_count &&
           dfa_next(dfa, state, class_a) == dfa_next(dfa, state, class_b)) {
        state++;
    }
    return state == dfa->state_count;
}

static const uint32_t *join_classes(arena *memory, const automaton *dfa) {
    uint32_t *names = ARENA_ARRAY(memory, uint32_t, dfa->class_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < dfa->class_count; i++) {
        uint32_t twin = 0;
        while (!act_alike(dfa, twin, i)) {
            twin++;
        }
        names[i] = twin < i ? names[twin] : count++;
    }
    return names;
}

/* Whether a character of the class ends every match, so that looking it up may be slow. */
static bool is_final(const automaton *dfa, uint32_t class_number) {
    uint32_t state = 0;
    while (state < dfa->state_count && dfa_next(dfa, state, class_number) < SCHEMAC_DFA_FIRST_RUN) {
        state++;
    }
    return state == dfa->state_count;
}

/* Gives whether the run is worth having. A backslash opens an escape, so it is in none. */
static bool find_run(const automaton *dfa, const schemac_alphabet *alphabet, uint32_t state,
                     uint8_t *run) {
    size_t count = 0;
    memset(run, 0, SCHEMAC_DFA_RUN_SIZE);
    for (uint32_t byte = 0; byte < ASCII_COUNT; byte++) {
        if (dfa_next(dfa, state, alphabet->direct[byte]) == state && byte != '\\') {
            run[byte % 16] |= (uint8_t)(1U << byte / 16);
            count++;
        }
    }
    return count >= FEWEST_IN_RUN;
}

/* Fills in the runs, and gives the states new numbers that put those with a run first. */
static const uint32_t *order_states(arena *memory, const automaton *dfa,
                                    const character_classes *classes, schemac_dfa *runtime) {
    const schemac_alphabet alphabet = classes_alphabet(memory, classes, NULL);
    uint8_t *runs = arena_alloc(memory, MOST_RUNS, SCHEMAC_DFA_RUN_SIZE);
    uint32_t *names = ARENA_ARRAY(memory, uint32_t, dfa->state_count);
    names[SCHEMAC_DFA_MATCHED] = SCHEMAC_DFA_MATCHED;
    uint32_t count = SCHEMAC_DFA_FIRST_RUN;
    for (uint32_t state = SCHEMAC_DFA_FIRST_RUN; state < dfa->state_count; state++) {
        const size_t run = count - SCHEMAC_DFA_FIRST_RUN;
        if (run < MOST_RUNS && find_run(dfa, &alphabet, state, runs + run * SCHEMAC_DFA_RUN_SIZE)) {
            names[state] = count++;
        }
    }
    runtime->runs = runs;
    runtime->first_plain = (uint16_t)count;
    for (uint32_t state = SCHEMAC_DFA_FIRST_RUN; state < dfa->state_count; state++) {
        names[state] = names[state] ? names[state] : count++;
    }
    return names;
}

uint32_t dfa_cell(const automaton *dfa, size_t index) {
    const uint32_t row = (uint32_t)(index / dfa->state_count);
    const uint32_t state = (uint32_t)(index % dfa->state_count);
    return row == 0 ? dfa->accepts[state] : dfa_next(dfa, state, row - 1);
}

static const void *runtime_table(arena *memory, const automaton *dfa) {
    const size_t count = (size_t)(1 + dfa->class_count) * dfa->state_count;
    const bool narrow = dfa->state_count <= SCHEMAC_DFA_NARROW_STATES;
    void *table = arena_alloc(memory, count, narrow ? sizeof(uint8_t) : sizeof(uint16_t));
    for (size_t i = 0; i < count; i++) {
        if (narrow) {
            ((uint8_t *)table)[i] = (uint8_t)dfa_cell(dfa, i);
        } else {
            ((uint16_t *)table)[i] = (uint16_t)dfa_cell(dfa, i);
        }
    }
    return table;
}

dfa_tables dfa_lay_out(arena *memory, const automaton *dfa, const character_classes *classes) {
    dfa_tables tables = {0};
    const uint32_t *class_names = join_classes(memory, dfa);
    const uint32_t *state_names = order_states(memory, dfa, classes, &tables.runtime);
    tables.plain = dfa_renamed(memory, dfa, state_names, class_names);
    schemac_alphabet *alphabet = &tables.runtime.alphabet;
    *alphabet = classes_alphabet(memory, classes, class_names);
    const uint8_t last_class = alphabet->direct[ASCII_COUNT - 1];
    if (is_final(&tables.plain, last_class)) {
        while (alphabet->direct_count > 1 &&
               alphabet->direct[alphabet->direct_count - 1] == last_class) {
            alphabet->direct_count--;
        }
    }
    tables.runtime.table = runtime_table(memory, &tables.plain);
    tables.runtime.state_count = (uint16_t)tables.plain.state_count;
    tables.runtime.start = (uint16_t)tables.plain.start;
    return tables;
}
