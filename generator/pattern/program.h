/* Turns a tree into the steps of a nondeterministic automaton, as <schemac/nfa.h> defines them. */
#ifndef PATTERN_PROGRAM_H
#define PATTERN_PROGRAM_H

#include "pattern/tree.h"

#include <schemac/nfa.h>

enum { MOST_NFA_WORDS = 4096 };

typedef LIST(schemac_nfa_step) step_list;

typedef struct {
    step_list steps;
    LIST(schemac_nfa_part) parts;
    size_t word_count;
} nfa_program;

/* For dfa_determinize: repeats are written out, every part reads forward, and the lookbehinds are
 * the parts in step. False past `most_steps`. */
bool program_unrolled(arena *memory, const term *root, size_t most_steps, nfa_program *program);

/* For the runtime. Gives NULL, or which limit the pattern is past. */
const char *program_runnable(arena *memory, const term *root, nfa_program *program);

#endif
