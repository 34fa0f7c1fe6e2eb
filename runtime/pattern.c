/* A step costs one load that waits for the step before; the class and its row do not wait. A state
 * that many bytes leave as it is passes them as a run, with no steps at all. */
#include <schemac/pattern.h>

#include <schemac/pattern_run.h>

SCHEMAC_INLINE size_t cell(const schemac_dfa *dfa, size_t row, size_t state) {
    const size_t first = row * dfa->state_count;
    return dfa->state_count <= SCHEMAC_DFA_NARROW_STATES
               ? ((const uint8_t *)dfa->table + first)[state]
               : ((const uint16_t *)dfa->table + first)[state];
}

static bool matches_from(const schemac_dfa *dfa, size_t state, schemac_span text) {
    while (text.begin < text.end && state >= SCHEMAC_DFA_FIRST_RUN) {
        const size_t class_number =
            schemac_class_of(&dfa->alphabet, schemac_text_next(&text.begin));
        state = cell(dfa, 1 + class_number, state);
    }
    return cell(dfa, 0, state);
}

#if SCHEMAC_HAS_RUNS
RUN_TARGET static bool matches_with_runs(const schemac_dfa *dfa, schemac_span text) {
    size_t state = dfa->start;
    while (text.begin < text.end) {
        if (state < dfa->first_plain) {
            if (state < SCHEMAC_DFA_FIRST_RUN) {
                break;
            }
            if (text.end - text.begin >= 4) {
                text.begin =
                    run_end(dfa->runs + (state - SCHEMAC_DFA_FIRST_RUN) * SCHEMAC_DFA_RUN_SIZE,
                            text.begin, text.end);
                if (text.begin == text.end) {
                    break;
                }
            }
        }
        const size_t class_number =
            schemac_class_of(&dfa->alphabet, schemac_text_next(&text.begin));
        state = cell(dfa, 1 + class_number, state);
    }
    return cell(dfa, 0, state);
}
#endif

bool schemac_dfa_matches(const schemac_dfa *dfa, schemac_span text) {
#if SCHEMAC_HAS_RUNS
    if (RUN_SUPPORTED) {
        return matches_with_runs(dfa, text);
    }
#endif
    return matches_from(dfa, dfa->start, text);
}
