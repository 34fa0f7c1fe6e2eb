/* A schema as a formula. Equal terms are one object, so comparing pointers compares meanings as
 * far as the constructors can tell. */
#ifndef SIMPLIFY_TERM_H
#define SIMPLIFY_TERM_H

#include "base/map.h"
#include "lower/constraint.h"

/* What the first byte of a value tells. */
typedef enum {
    FORM_OBJECT,
    FORM_ARRAY,
    FORM_STRING,
    FORM_NUMBER,
    FORM_TRUE,
    FORM_FALSE,
    FORM_NULL,
    FORM_COUNT
} value_form;

enum { ALL_FORMS = (1U << FORM_COUNT) - 1, BOOLEAN_FORMS = 1U << FORM_TRUE | 1U << FORM_FALSE };

typedef enum {
    /* Connectives. */
    TERM_ALL, /* with no operands: true */
    TERM_ANY, /* with no operands: false */
    TERM_ONE,
    TERM_NOT,
    TERM_IF,
    TERM_LATER,  /* the term of `source`, which may contain this one */
    TERM_FORMS,  /* `least` has a bit for each form that is allowed */
    TERM_CLAUSE, /* made by the plan: clause number `least` has held */

    /* Tests of the value itself. Each is about one form and holds for the others. */
    TERM_INTEGER,
    TERM_PLAIN_INTEGER,
    TERM_NUMBERS, /* is one of `texts` */
    TERM_BOUND,   /* `relation` to the one text */
    TERM_MULTIPLE_OF,
    TERM_STRINGS, /* is one of `texts` */
    TERM_LENGTH,
    TERM_PATTERN,
    TERM_FORMAT,
    TERM_ITEM_COUNT,
    TERM_UNIQUE_ITEMS,
    TERM_CONTAINS,
    TERM_PROPERTY_COUNT,
    TERM_REQUIRED, /* has the one text as a key */

    /* The operand holds for each part of the value that the term selects. */
    TERM_ITEMS,
    TERM_PROPERTY,
    TERM_PATTERN_PROPERTIES,
    TERM_OTHER_PROPERTIES,
    TERM_PROPERTY_NAMES
} term_kind;

typedef struct term term;
typedef LIST(const term *) term_list;

/* The fields mean what they do in a constraint. */
struct term {
    term_kind kind;
    term_list operands;
    slice_list texts; /* sorted, numbers by value */
    pattern_list patterns;
    uint64_t least;
    uint64_t most;
    schemac_kind relation;
    const format_check *format;
    const constraint *source;

    /* Not part of its identity. */
    size_t id;           /* dense, in order of making */
    const place *origin; /* of the operand's schema, where it was first met: for names only */
};

typedef struct {
    arena *memory;
    map *by_identity;
    term_list all;
    const term *always;
    const term *never;
    buffer key;
    LIST(size_t) last_visits; /* by id */
    size_t visit_count;
} term_pool;

term_pool *term_pool_new(arena *memory);

/* The one term that equals `sketch`. Connectives have constructors of their own. */
const term *term_make(term_pool *pool, term sketch);
/* Holds for the forms whose bits are in `mask`. */
const term *term_of_forms(term_pool *pool, unsigned mask);

const term *term_all(term_pool *pool, term_list operands);
const term *term_any(term_pool *pool, term_list operands);
const term *term_one(term_pool *pool, term_list operands);
const term *term_not(term_pool *pool, const term *operand);
const term *term_if(term_pool *pool, const term *condition, const term *then,
                    const term *otherwise);
const term *term_both(term_pool *pool, const term *a, const term *b);
/* A connective of the same kind as `model`, over other operands. */
const term *term_rebuild(term_pool *pool, const term *model, term_list operands);

bool term_is_connective(const term *formula);
/* Whether it is decided part by part, by an operand. */
bool term_selects_parts(const term *formula);
/* The form that a test or a selection is about. */
value_form term_form(const term *atom);
bool term_has_text(const term *atom, slice text);
/* Whether a selection of properties, other than PROPERTY_NAMES, takes the one with this key. */
bool term_selects_key(const term *selection, slice key);

/* The distinct terms that are not ALL and whose conjunction is `formula`. */
term_list term_conjuncts(term_pool *pool, const term *formula);
/* The roots and all that their connectives lead to. Tidy, so operands come first. */
term_list term_closure(term_pool *pool, term_list roots);
/* Sorts by id and drops repeats. */
void term_list_tidy(term_list *terms);
/* Where `wanted` is in a tidy list, or the list's count. */
size_t term_list_find(term_list terms, const term *wanted);

/* Sorts the texts of a term of this kind, and drops repeats. */
void term_texts_tidy(term_kind kind, slice_list *texts);

#endif
