/* A deterministic automaton over character classes, on its way to the runtime's tables. */
#ifndef PATTERN_DFA_H
#define PATTERN_DFA_H

#include "pattern/classes.h"
#include "pattern/program.h"

#include <schemac/pattern.h>

/* Its first states are SCHEMAC_DFA_FAILED and SCHEMAC_DFA_MATCHED. */
typedef struct {
    uint32_t state_count;
    uint32_t class_count;
    uint32_t start;
    const bool *accepts;  /* whether the text may end in a state */
    const uint32_t *next; /* state by state, with a cell for each class */
} automaton;

static inline uint32_t dfa_next(const automaton *dfa, uint32_t state, uint32_t class_number) {
    return dfa->next[(size_t)state * dfa->class_count + class_number];
}

/* A copy with new numbers for the states and, unless NULL, the classes. Those that get one number
 * must act alike. */
automaton dfa_renamed(arena *memory, const automaton *dfa, const uint32_t *state_names,
                      const uint32_t *class_names);

/* False once it has more than `most_cells`, or has taken more work than so many should. */
bool dfa_determinize(arena *memory, const nfa_program *program, const character_classes *classes,
                     size_t most_cells, automaton *dfa);

automaton dfa_minimize(arena *memory, const automaton *dfa);

typedef struct {
    schemac_dfa runtime;
    automaton plain; /* the same states and classes */
} dfa_tables;

/* Joins classes that act alike, and orders the states for the runtime. There are at most 65535. */
dfa_tables dfa_lay_out(arena *memory, const automaton *dfa, const character_classes *classes);

/* A cell of the runtime's table. */
uint32_t dfa_cell(const automaton *dfa, size_t index);

/* Whether some text takes both to a match. True as well where finding out would take long. */
bool dfa_may_overlap(const dfa_tables *a, const dfa_tables *b);

#endif
