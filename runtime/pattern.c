/* A step costs one load that waits for the step before; the class and its row do not wait. A state
 * that many bytes leave as it is passes them as a run, with no steps at all. */
#include <schemac/pattern.h>

#include <schemac/pattern_run.h>

/* Gives the first byte that is not in the run, or `end`. */
typedef const char *run_passer(const uint8_t *run, const char *at, const char *end);

SCHEMAC_INLINE size_t cell(const schemac_dfa *dfa, size_t row, size_t state) {
    const size_t first = row * dfa->state_count;
    return SCHEMAC_LIKELY(dfa->state_count <= SCHEMAC_DFA_NARROW_STATES)
               ? ((const uint8_t *)dfa->table + first)[state]
               : ((const uint16_t *)dfa->table + first)[state];
}

SCHEMAC_INLINE bool matches(const schemac_dfa *dfa, schemac_span text, run_passer *pass_run) {
    const char *at = text.begin;
    size_t state = dfa->start;
    while (at < text.end && state >= SCHEMAC_DFA_FIRST_RUN) {
        if (pass_run && state < dfa->first_plain) {
            const size_t run = state - SCHEMAC_DFA_FIRST_RUN;
            at = pass_run(dfa->runs + run * SCHEMAC_DFA_RUN_SIZE, at, text.end);
            if (at == text.end) {
                break;
            }
        }
        state = cell(dfa, 1 + schemac_class_of(&dfa->alphabet, schemac_text_next(&at)), state);
    }
    return cell(dfa, 0, state);
}

#if SCHEMAC_HAS_RUNS
RUN_TARGET static bool matches_with_runs(const schemac_dfa *dfa, schemac_span text) {
    return matches(dfa, text, run_end);
}
#endif

bool schemac_dfa_matches(const schemac_dfa *dfa, schemac_span text) {
#if SCHEMAC_HAS_RUNS
    if (SCHEMAC_LIKELY(RUN_SUPPORTED)) {
        return matches_with_runs(dfa, text);
    }
#endif
    return matches(dfa, text, NULL);
}
