/* The stages: parse, take out what only bounds the length, sort characters into classes, and build
 * a deterministic automaton if that is small, or else a nondeterministic one. */
#include "pattern/compiled.h"

#include "pattern/length.h"
#include "pattern/parse.h"

#include <schemac/pattern_length.h>

#include <sys/param.h>

enum {
    LONGEST_SOURCE = 65536,
    /* A table is small if it has so many cells, and some more for each byte of the pattern. */
    SMALL_CELLS = 2048,
    CELLS_PER_BYTE = 32,
    MOST_CELLS = UINT16_MAX,
    /* How much larger the automaton may be before it is minimised. */
    SLACK = 3,
    CELLS_PER_STEP = 2
};

static bool build_dfa(pattern *compiled, const term *root, const character_classes *classes,
                      size_t most_cells) {
    arena *scratch = arena_new();
    nfa_program program;
    automaton dfa;
    bool fits = program_unrolled(scratch, root, most_cells / CELLS_PER_STEP, &program) &&
                dfa_determinize(scratch, &program, classes, most_cells * SLACK, &dfa);
    if (fits) {
        dfa = dfa_minimize(scratch, &dfa);
        fits = (size_t)dfa.state_count * dfa.class_count <= most_cells;
    }
    if (fits) {
        compiled->method = PATTERN_DFA;
        compiled->dfa = dfa_lay_out(compiled->memory, &dfa, classes);
    }
    arena_free(scratch);
    return fits;
}

static const char *build_nfa(pattern *compiled, const term *root,
                             const character_classes *classes) {
    const char *fault = program_runnable(compiled->memory, root, &compiled->program);
    compiled->method = PATTERN_NFA;
    compiled->set_count = classes->set_count;
    compiled->nfa = (schemac_nfa){.alphabet = classes_alphabet(compiled->memory, classes, NULL),
                                  .sets = classes->sets,
                                  .steps = compiled->program.steps.items,
                                  .parts = compiled->program.parts.items,
                                  .set_size = (uint16_t)classes->set_size,
                                  .part_count = (uint16_t)compiled->program.parts.count};
    return fault;
}

/* Gives NULL, or which limit the pattern is past. */
static const char *build(pattern *compiled, const pattern_tree *tree, pattern_method first) {
    character_classes classes;
    if (!classes_find(compiled->memory, tree, &classes)) {
        return "it tells more than 2048 kinds of character apart";
    }
    const bool dfa_allowed = first == PATTERN_DFA;
    const size_t small = MIN(SMALL_CELLS + CELLS_PER_BYTE * compiled->source.size, MOST_CELLS);
    if (dfa_allowed && build_dfa(compiled, tree->root, &classes, small)) {
        return NULL;
    }
    const char *fault = build_nfa(compiled, tree->root, &classes);
    const bool large_will_do =
        fault && dfa_allowed && build_dfa(compiled, tree->root, &classes, MOST_CELLS);
    return large_will_do ? NULL : fault;
}

const pattern *pattern_compile_by(arena *memory, slice source, pattern_method first,
                                  pattern_fault *fault) {
    if (source.size > LONGEST_SOURCE) {
        *fault = (pattern_fault){"it is longer than 65536 bytes", 0};
        return NULL;
    }
    pattern_tree tree;
    if (!pattern_parse(memory, source, &tree, fault)) {
        return NULL;
    }
    pattern *compiled = ARENA_NEW(memory, pattern);
    compiled->memory = memory;
    compiled->source = slice_copy(memory, source);
    compiled->length = pattern_extract_length(memory, &tree);
    *fault = (pattern_fault){build(compiled, &tree, first), 0};
    return fault->message ? NULL : compiled;
}

const pattern *pattern_compile(arena *memory, slice source, pattern_fault *fault) {
    return pattern_compile_by(memory, source, PATTERN_DFA, fault);
}

slice pattern_source(const pattern *compiled) {
    return compiled->source;
}

bool pattern_bounds_length(const pattern *compiled) {
    return compiled->length.least > 0 || compiled->length.most != UNBOUNDED;
}

bool pattern_matches_span(const pattern *compiled, schemac_span text) {
    if (!schemac_length_within(text, compiled->length.least, compiled->length.most)) {
        return false;
    }
    if (compiled->method == PATTERN_DFA) {
        return schemac_dfa_matches(&compiled->dfa.runtime, text);
    }
    uint32_t room[MOST_NFA_WORDS];
    return schemac_nfa_matches(&compiled->nfa, text, room);
}

bool pattern_matches(const pattern *compiled, slice text) {
    return pattern_matches_span(compiled, pattern_span(compiled->memory, text));
}

bool pattern_matches_all(const pattern *compiled) {
    return compiled->method == PATTERN_DFA && !pattern_bounds_length(compiled) &&
           compiled->dfa.runtime.start == SCHEMAC_DFA_MATCHED;
}

bool patterns_may_overlap(const pattern *a, const pattern *b) {
    if (MAX(a->length.least, b->length.least) > MIN(a->length.most, b->length.most)) {
        return false;
    }
    return a->method != PATTERN_DFA || b->method != PATTERN_DFA ||
           dfa_may_overlap(&a->dfa, &b->dfa);
}
