/* Finds the readers that a schema needs, starting from its root. This is a subset construction, so
 * a contrived schema can need exponentially many. Past a budget the plan starts again with one
 * catch-all reader for every combination of subschemas: slower, but small and still one pass. */
#include "plan/planner.h"

enum { BUDGET_BASE = 20000, BUDGET_FOR_EACH_TERM = 12 };

static void goal_identity(buffer *key, goal wanted) {
    buffer_append(key, KEY_OF(wanted.must));
    for (size_t i = 0; i < wanted.wants.count; i++) {
        buffer_append(key, KEY_OF(wanted.wants.items[i]));
    }
}

/* A result matters only where `must` holds, so a want need not ask again for what that does. */
static const term *given(term_pool *pool, const term *want, term_list granted) {
    const term_list conjuncts = term_conjuncts(pool, want);
    term_list open = {0};
    for (size_t i = 0; i < conjuncts.count; i++) {
        if (term_list_find(granted, conjuncts.items[i]) == granted.count) {
            LIST_PUSH(pool->memory, open, conjuncts.items[i]);
        }
    }
    return term_all(pool, open);
}

static goal goal_for_form(planner *state, goal wanted, value_form form) {
    goal narrowed = {.must = term_for_form(state->schema, wanted.must, form)};
    const term_list granted = term_conjuncts(state->pool, narrowed.must);
    for (size_t i = 0; i < wanted.wants.count && narrowed.must != state->pool->never; i++) {
        const term *want =
            given(state->pool, term_for_form(state->schema, wanted.wants.items[i], form), granted);
        LIST_PUSH(state->memory, narrowed.wants, want);
    }
    return narrowed;
}

const body *add_body(planner *state, body sketch) {
    body *added = ARENA_NEW(state->memory, body);
    *added = sketch;
    added->id = state->plan.bodies.count;
    LIST_PUSH(state->memory, state->plan.bodies, added);
    return added;
}

static const body *body_for(planner *state, body sketch) {
    buffer key = buffer_new(state->memory);
    buffer_printf(&key, "%u %d", sketch.form, sketch.for_key);
    goal_identity(&key, sketch.goal);
    const body *found = map_get(state->bodies, buffer_slice(&key));
    if (!found) {
        found = add_body(state, sketch);
        map_put(state->bodies, buffer_slice(&key), found);
    }
    return found;
}

static form_plan plan_form(planner *state, const reader *owner, goal narrowed, value_form form) {
    form_plan planned = {.constant.fatal = narrowed.must == state->pool->never};
    bool constant = planned.constant.fatal || narrowed.must == state->pool->always;
    for (size_t i = 0; i < narrowed.wants.count; i++) {
        if (narrowed.wants.items[i] == state->pool->never) {
            LIST_PUSH(state->memory, planned.constant.bits, i);
        } else if (narrowed.wants.items[i] != state->pool->always) {
            constant = false;
        }
    }
    if (constant) {
        return planned;
    }
    const body sketch = {
        .form = form, .for_key = owner->for_key, .goal = narrowed, .origins = owner->origins};
    return (form_plan){.body = body_for(state, sketch)};
}

const reader *reader_for(planner *state, goal wanted, place_list origins, bool for_key) {
    goal by_form[FORM_COUNT];
    buffer key = buffer_new(state->memory);
    buffer_printf(&key, "%zu %d", wanted.wants.count, for_key);
    for (value_form form = 0; form < FORM_COUNT; form++) {
        const bool possible = !for_key || form == FORM_STRING;
        by_form[form] =
            possible ? goal_for_form(state, wanted, form) : (goal){.must = state->pool->never};
        goal_identity(&key, by_form[form]);
    }
    reader *found = map_get(state->readers, buffer_slice(&key));
    if (found) {
        return found;
    }
    found = ARENA_NEW(state->memory, reader);
    *found = (reader){.id = state->plan.readers.count,
                      .for_key = for_key,
                      .result_count = wanted.wants.count,
                      .origins = origins};
    map_put(state->readers, buffer_slice(&key), found);
    LIST_PUSH(state->memory, state->plan.readers, found);
    for (value_form form = 0; form < FORM_COUNT; form++) {
        found->forms[form] = plan_form(state, found, by_form[form], form);
    }
    state->size += 8 + wanted.wants.count;
    return found;
}

/* Marks what stands, at any depth, under a `not`, a `oneOf`, a condition or a `maxContains`. */
static const bool *find_exact_terms(simplified *schema) {
    const term_list all = schema->pool->all;
    arena *memory = schema->pool->memory;
    bool *exact = ARENA_ARRAY(memory, bool, all.count);
    term_list waiting = {0};
    for (size_t i = 0; i < all.count; i++) {
        const term *each = all.items[i];
        const bool inverts = each->kind == TERM_NOT || each->kind == TERM_IF ||
                             each->kind == TERM_ONE ||
                             (each->kind == TERM_CONTAINS && each->most != UNBOUNDED);
        const size_t inverted = each->kind == TERM_ONE ? each->operands.count : 1;
        for (size_t j = 0; inverts && j < inverted; j++) {
            LIST_PUSH(memory, waiting, each->operands.items[j]);
        }
    }
    while (waiting.count) {
        const term *next = waiting.items[--waiting.count];
        if (exact[next->id]) {
            continue;
        }
        exact[next->id] = true;
        if (next->kind == TERM_LATER) {
            LIST_PUSH(memory, waiting, schema->by_constraint[next->source->id]);
        }
        for (size_t i = 0; i < next->operands.count; i++) {
            LIST_PUSH(memory, waiting, next->operands.items[i]);
        }
    }
    return exact;
}

static term_list terms_for_parts(term_pool *pool) {
    term_list operands = {0};
    for (size_t i = 0; i < pool->all.count; i++) {
        const term *each = pool->all.items[i];
        if (!term_is_connective(each) && each->operands.count &&
            each->kind != TERM_PROPERTY_NAMES) {
            LIST_PUSH(pool->memory, operands, each->operands.items[0]);
        }
    }
    term_list_tidy(&operands);
    return operands;
}

/* For each term, by its id, the first subschema that means it. */
static const place **first_places(const simplified *schema) {
    const place **places =
        ARENA_ARRAY(schema->pool->memory, const place *, schema->pool->all.count);
    for (size_t i = schema->constraints.count; i--;) {
        const constraint *each = schema->constraints.items[i];
        places[schema->by_constraint[each->id]->id] = each->place;
    }
    return places;
}

static bool plan_bodies(planner *state, size_t from, size_t budget) {
    for (size_t i = from; i < state->plan.bodies.count && state->size <= budget; i++) {
        plan_body(state, state->plan.bodies.items[i]);
    }
    return state->size <= budget;
}

static bool plan_within(planner *state, term_list entries, const type_graph *decoded,
                        size_t budget) {
    state->plan = (plan){.terms = state->schema, .pool = state->pool};
    state->readers = map_new(state->memory);
    state->bodies = map_new(state->memory);
    state->size = 0;
    place_list root = {0};
    LIST_PUSH(state->memory, root, state->schema->constraints.items[0]->place);
    (void)reader_for(state, (goal){.must = state->schema->root}, root, false);
    if (!plan_bodies(state, 0, budget)) {
        return false;
    }
    /* The rest has a budget of its own, so that the validator keeps its names and its speed. */
    const size_t planned = state->plan.bodies.count;
    const place **places = entries.count ? first_places(state->schema) : NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const place **origin = &places[entries.items[i]->id];
        const reader *entry = reader_for(state, (goal){.must = entries.items[i]},
                                         *origin ? (place_list){origin, 1, 1} : root, false);
        LIST_PUSH(state->memory, state->plan.entries, entry);
    }
    if (decoded) {
        plan_decoding(state, decoded);
    }
    return plan_bodies(state, planned, budget == SIZE_MAX ? budget : state->size + 4 * budget);
}

plan plan_readers(simplified *schema, term_list entries, const type_graph *decoded) {
    planner state = {.memory = schema->pool->memory,
                     .schema = schema,
                     .pool = schema->pool,
                     .exact = find_exact_terms(schema)};
    if (!plan_within(&state, entries, decoded,
                     BUDGET_BASE + BUDGET_FOR_EACH_TERM * schema->constraints.count)) {
        state.catch_all = terms_for_parts(state.pool);
        (void)plan_within(&state, entries, decoded, SIZE_MAX);
    }
    return state.plan;
}
