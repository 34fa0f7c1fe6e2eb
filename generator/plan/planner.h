/* What the files of this stage share. */
#ifndef PLAN_PLANNER_H
#define PLAN_PLANNER_H

#include "plan/plan.h"

typedef struct {
    arena *memory;
    simplified *schema;
    term_pool *pool;
    plan plan;
    map *readers;
    map *bodies;
    map *decoders;
    const bool *exact;   /* by term id: whether its failure can help a document to pass */
    size_t size;         /* roughly the lines of code planned so far */
    term_list catch_all; /* the wants of the reader that serves every combination, if in use */
    const reader *catch_all_reader;
} planner;

/* A conjunction of tests and selections, which are its atoms, and of negated tests. */
typedef struct {
    term_list literals;
    index_list bits;
} clause;

enum { MANDATORY_CLAUSE = 0 };

typedef enum { FAILS, HOLDS, UNKNOWN, TRUTH_COUNT } truth;

typedef struct {
    planner *planner;
    body *body;
    LIST(clause) clauses;
    map *abstractions;
    /* The condition as a list in which operands come first, to evaluate it without recursion. */
    term_list condition_steps;
    index_list *step_operands;
    truth *step_truths;
    bool *failing; /* by clause */
} clause_set;

/* One clause's interest in a part of the value. */
typedef struct {
    const term *atom;
    size_t clause;
    bool guarded;
} demand;

typedef LIST(demand) demand_list;

/* plan.c */
const reader *reader_for(planner *state, goal wanted, place_list origins, bool for_key);

/* The body is planned later. */
const body *add_body(planner *state, body sketch);

/* decoders.c */
void plan_decoding(planner *state, const type_graph *types);
const decoder *decoder_for(planner *state, const term *must, const c_type *type);
route route_into(planner *state, const term *must, const c_field *field, place_list origins);

/* clauses.c */
clause_set split_into_clauses(planner *state, body *planned);
/* Whether the document is invalid once these clauses have failed, whatever the others do. */
bool clauses_are_fatal(const clause_set *set, index_list failing);
effect effect_of_clauses(const clause_set *set, index_list failing);
/* Sorts and drops repeats. */
void index_list_tidy(index_list *indexes);
bool index_list_has(index_list tidy, size_t index);

/* route.c */
/* `field` is where the value goes, or NULL. */
route plan_route(const clause_set *set, demand_list demands, const c_field *field);
route plan_key_check(const clause_set *set, demand_list demands);
void effect_identity(buffer *key, effect failure);
slice route_identity(arena *memory, const route *path);

/* members.c */
void plan_members(const clause_set *set, demand_list selections);

/* body.c */
void plan_body(planner *state, body *planned);

#endif
