/* A parsed pattern. Captures and lazy marks are gone: they do not change whether it matches. */
#ifndef PATTERN_TREE_H
#define PATTERN_TREE_H

#include "pattern/charset.h"

#include <schemac/regex_reader.h>

#define UNBOUNDED SCHEMAC_REGEX_UNBOUNDED

typedef struct {
    uint32_t least;
    uint32_t most;
} count_range;

typedef enum {
    TERM_SET,
    TERM_SEQUENCE, /* never holds a sequence */
    TERM_CHOICE,
    TERM_REPEAT,
    TERM_START,
    TERM_END,
    TERM_LOOKAHEAD,
    TERM_LOOKBEHIND
} term_kind;

typedef struct term term;
typedef LIST(const term *) term_list;

struct term {
    term_kind kind;
    uint32_t set;      /* an index into the tree's sets */
    term_list items;   /* of a sequence or a choice */
    const term *body;  /* of a repeat or a lookaround */
    count_range times; /* of a repeat */
    bool negated;      /* of a lookaround */

    count_range length;       /* of the text that it matches, in code points */
    uint32_t widest_optional; /* the largest term_optional_rounds of a repeat that it holds or is */
};

/* The first set of every tree. */
enum { SET_OF_ALL };

typedef struct {
    const term *root;
    LIST(charset) sets; /* tidy, and all different */
} pattern_tree;

/* Sums and products that stop at UNBOUNDED. */
uint32_t count_sum(uint32_t a, uint32_t b);
uint32_t count_product(uint32_t a, uint32_t b);

const term *term_set(arena *memory, uint32_t set);
const term *term_anchor(arena *memory, term_kind kind);
const term *term_lookaround(arena *memory, term_kind kind, bool negated, const term *body);
const term *term_repeat(arena *memory, const term *body, count_range times);
const term *term_sequence(arena *memory, term_list items);
const term *term_choice(arena *memory, term_list items);

/* How many rounds a bounded repeat may take beyond those that it must. */
uint32_t term_optional_rounds(const term *repeat);

#endif
