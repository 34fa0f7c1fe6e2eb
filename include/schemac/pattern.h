/* Matches a pattern that the generator has turned into a deterministic automaton. */
#ifndef SCHEMAC_PATTERN_H
#define SCHEMAC_PATTERN_H

#include <schemac/alphabet.h>
#include <schemac/pattern_length.h>

#ifdef __cplusplus
extern "C" {
#endif

/* No text leads out of the first two states. Those that follow them have a run each. */
enum { SCHEMAC_DFA_FAILED, SCHEMAC_DFA_MATCHED, SCHEMAC_DFA_FIRST_RUN };

/* With more states than this, a table's cells are uint16_t, not uint8_t. */
enum { SCHEMAC_DFA_NARROW_STATES = 256 };

/* A run is the ASCII bytes that leave a state as it is: byte b has bit b / 16 of entry b % 16. */
enum { SCHEMAC_DFA_RUN_SIZE = 16 };

typedef struct {
    schemac_alphabet alphabet;
    /* Rows with a cell for each state. The first row says whether the text may end there. Then
     * each class has a row of next states. */
    const void *table;
    const uint8_t *runs;
    uint16_t state_count;
    uint16_t start;
    uint16_t first_plain; /* the first state after those with a run */
} schemac_dfa;

bool schemac_dfa_matches(const schemac_dfa *dfa, schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
