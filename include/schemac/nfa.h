/* Matches a pattern whose deterministic automaton would be too large, by following all of its
 * paths through the text at once. */
#ifndef SCHEMAC_NFA_H
#define SCHEMAC_NFA_H

#include <schemac/alphabet.h>
#include <schemac/pattern_length.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Unless said otherwise, a path goes on to the next step. */
typedef enum {
    SCHEMAC_NFA_READ,  /* a character of set `argument` */
    SCHEMAC_NFA_FORK,  /* goes to step `argument` as well */
    SCHEMAC_NFA_JUMP,  /* goes to step `argument` instead */
    SCHEMAC_NFA_ALLOW, /* gives the path `argument` rounds of the loop that follows */
    SCHEMAC_NFA_AGAIN, /* goes back to step `argument` as well, if the path has a round left */
    SCHEMAC_NFA_TIMES, /* the next step reads `argument` characters */
    SCHEMAC_NFA_READ_MANY,
    SCHEMAC_NFA_AT_START,
    SCHEMAC_NFA_AT_END,
    SCHEMAC_NFA_IF,     /* part `argument` matches here */
    SCHEMAC_NFA_UNLESS, /* part `argument` does not */
    SCHEMAC_NFA_MATCH   /* the last step of each part */
} schemac_nfa_action;

typedef struct {
    uint8_t action;
    /* For a step that counts, where its words lie in the part's room. Otherwise 0. */
    uint16_t counter;
    uint32_t argument;
} schemac_nfa_step;

/* A part's room opens with two sets of a bit for each step. */
#define SCHEMAC_NFA_WORDS(bits) (((size_t)(bits) + 31) / 32)
/* The words of a step in a counted loop, and of SCHEMAC_NFA_READ_MANY. */
#define SCHEMAC_NFA_LOOP_WORDS 2
#define SCHEMAC_NFA_MANY_WORDS(times) (1 + SCHEMAC_NFA_WORDS(times))

/* The whole pattern, or the inside of a lookaround. */
typedef struct {
    uint16_t first_step;
    uint16_t step_count;
    uint16_t first_word;
    uint16_t word_count;
    bool backward;
    /* Runs once over the text, beside the whole pattern. Other parts run each time they are asked,
     * from that place. */
    bool in_step;
} schemac_nfa_part;

typedef struct {
    schemac_alphabet alphabet;
    const uint8_t *sets; /* `set_size` bytes each, with a bit for each class */
    const schemac_nfa_step *steps;
    const schemac_nfa_part *parts; /* inner before outer, so the whole pattern is last */
    uint16_t set_size;
    uint16_t part_count;
} schemac_nfa;

/* `room` has the words of all parts. Their values do not matter. */
bool schemac_nfa_matches(const schemac_nfa *nfa, schemac_span text, uint32_t *room);

#ifdef __cplusplus
}
#endif

#endif
