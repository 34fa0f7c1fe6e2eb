/* What a compiled pattern holds: for this folder and its tests. */
#ifndef PATTERN_COMPILED_H
#define PATTERN_COMPILED_H

#include "pattern/dfa.h"
#include "pattern/pattern.h"

typedef enum { PATTERN_DFA, PATTERN_NFA } pattern_method;

struct pattern {
    arena *memory;
    slice source;
    count_range length; /* asked of the text besides what the automaton asks */
    pattern_method method;
    dfa_tables dfa;
    schemac_nfa nfa;
    nfa_program program; /* the steps and parts of `nfa` */
    size_t set_count;
};

/* pattern_compile is this with PATTERN_DFA first. PATTERN_NFA tries no other. */
const pattern *pattern_compile_by(arena *memory, slice source, pattern_method first,
                                  pattern_fault *fault);

bool pattern_bounds_length(const pattern *compiled);

/* pattern_matches for the contents of a JSON string. */
bool pattern_matches_span(const pattern *compiled, schemac_span text);

#endif
