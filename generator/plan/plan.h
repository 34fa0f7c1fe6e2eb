/* Plans the functions that read a document in one pass.
 *
 * Several subschemas may apply to one value, so a reader serves a goal: one term that must hold,
 * and others whose results its caller wants, a bit for each. Inside, the terms are cut into
 * clauses, plain conjunctions that each get a bit in the variable `failed`. A key or an index leads
 * to one route, which calls one reader for all the clauses that concern it. When the value ends,
 * formulas over the bits give the results. No value is read twice, whatever the nesting. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "types/types.h"

typedef LIST(size_t) index_list;

/* A reader names this many of the schemas that it serves, and one more if there are others. */
enum { MOST_ORIGINS = 3 };

typedef struct {
    const term *must; /* if it fails, the document is invalid */
    term_list wants;
} goal;

/* What follows from a failure. */
typedef struct {
    bool fatal;
    index_list bits; /* to set in `failed`, sorted */
} effect;

typedef struct reader reader;
typedef struct decoder decoder;

/* What a route does with one result of its reader. */
typedef struct {
    size_t want;
    effect failure;
    const term *guard;    /* if not NULL, only keys that this selects are concerned */
    const term *contains; /* if not NULL, a pass counts towards this instead */
} route_link;

typedef struct {
    effect on_arrival;      /* for a key or an item that some clauses forbid */
    const reader *reader;   /* NULL if arriving is fatal, or if the decoder does all */
    const c_field *field;   /* where the value goes, or NULL */
    const decoder *decoder; /* if that is a struct */
    LIST(route_link) links;
    bool repeats_matter; /* a repeated key could make readers disagree on the verdict */
} route;

typedef struct {
    const term *atom;
    bool negated;
    effect failure;
} test;

/* A key that an object knows, or a string that some set holds. */
typedef struct {
    slice text;
    size_t group;    /* which route or effect; 0 is that of any other text */
    size_t seen_bit; /* 0 if nothing asks whether the key was there */
} known_name;

typedef LIST(known_name) known_names;

typedef struct {
    const pattern *pattern;
    route route;
} pattern_route;

typedef struct {
    uint64_t last; /* index; the range starts after the one before */
    route route;
} item_route;

/* The part of a reader for one form of value. */
typedef struct {
    size_t id;
    value_form form;
    bool for_key; /* it is given a key that has been read */
    goal goal;
    place_list origins;
    const c_type *type; /* that it fills, or NULL */

    size_t bit_count;       /* of `failed`; the first are the results that need no formula */
    index_list clause_bits; /* for each TERM_CLAUSE, a bit that is set if it fails */
    LIST(test) tests;
    known_names names;         /* sorted */
    LIST(effect) name_effects; /* of a string, by group */

    LIST(route) key_routes;             /* by group */
    LIST(pattern_route) pattern_routes; /* for unknown keys, before route 0; no two overlap */
    const route *key_check;             /* or NULL */
    size_t seen_count;
    bool repeats_matter; /* of the known keys that have a seen_bit */
    effect doubt;        /* bits that say that any repeated key would matter */
    bool count_needs_distinct_keys;

    LIST(item_route) item_routes;
    term_list counted; /* each TERM_CONTAINS */

    const term *condition; /* over clauses: what is left of the goal's `must` */
    term_list results;     /* over clauses, one for each want */
} body;

/* What a reader does with one form: `body`, or else just `constant`, whose bits are results. */
typedef struct {
    const body *body;
    effect constant;
} form_plan;

struct reader {
    size_t id;
    bool for_key;
    size_t result_count;
    place_list origins;
    form_plan forms[FORM_COUNT];
};

/* The function that fills a struct. */
struct decoder {
    size_t id;
    const c_type *type;
    bool only_fills;                       /* it is given values that have been validated */
    const body *body;                      /* for an object or an array */
    LIST(route) alternatives;              /* else one for each field */
    const reader *tellers[FORM_ARRAY + 1]; /* say which alternative holds: by form, or the first for
                                              a conditional type */
    const reader *null_reader;
};

typedef struct {
    simplified *terms;
    term_pool *pool;
    LIST(const reader *) readers; /* the first reads the document */
    LIST(const reader *) entries;
    LIST(body *) bodies;
    LIST(const decoder *) decoders;
    route root_route; /* into the root's type, if there is one */
    LIST(route) default_routes;
} plan;

/* Besides the root, each of `entries` gets a reader that stops if the term fails. `decoded` may be
 * NULL. */
plan plan_readers(simplified *schema, term_list entries, const type_graph *decoded);

bool effect_is_none(effect failure);
bool effect_equals(effect a, effect b);

#endif
