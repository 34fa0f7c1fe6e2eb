/* Joins all that the clauses ask of one part of a value into a single call of a reader. */
#include "plan/planner.h"

#include <stdlib.h>

/* A term for the part, and the clauses that fail if it does. */
typedef struct {
    const term *formula;
    index_list clauses;
    const term *guard;
    const term *contains;
    bool exact;
} interest;

typedef LIST(interest) interest_list;

static const term *settled(const planner *state, const term *formula) {
    while (formula->kind == TERM_LATER) {
        formula = state->schema->by_constraint[formula->source->id];
    }
    return formula;
}

static bool is_conditional(const interest *each) {
    return each->guard || each->contains;
}

/* Whether reading it calls no other reader. */
static bool is_leaf(const planner *state, const term *formula) {
    for (value_form form = FORM_OBJECT; form <= FORM_ARRAY; form++) {
        const term *narrowed = term_for_form(state->schema, formula, form);
        if (narrowed != state->pool->always && narrowed != state->pool->never) {
            return false;
        }
    }
    return true;
}

static bool are_leaves(const planner *state, interest_list interests) {
    for (size_t i = 0; i < interests.count; i++) {
        if (!is_leaf(state, interests.items[i].formula)) {
            return false;
        }
    }
    return true;
}

static interest_list interests_of(const clause_set *set, demand_list demands,
                                  index_list *forbidding) {
    const planner *state = set->planner;
    interest_list interests = {0};
    for (size_t i = 0; i < demands.count; i++) {
        const demand *each = &demands.items[i];
        const bool counts = each->atom->kind == TERM_CONTAINS;
        interest added = {.formula = each->atom->operands.items[0],
                          .guard = each->guarded ? each->atom : NULL,
                          .contains = counts ? each->atom : NULL,
                          .exact = state->exact[each->atom->id]};
        if (added.formula == state->pool->never && !is_conditional(&added)) {
            LIST_PUSH(state->memory, *forbidding, each->clause);
            continue;
        }
        if (!counts) {
            LIST_PUSH(state->memory, added.clauses, each->clause);
        }
        LIST_PUSH(state->memory, interests, added);
    }
    return interests;
}

static int compare_formulas(const void *a, const void *b) {
    const size_t left = ((const interest *)a)->formula->id;
    const size_t right = ((const interest *)b)->formula->id;
    return (left > right) - (left < right);
}

static int compare_clauses(const void *a, const void *b) {
    const size_t left = ((const interest *)a)->clauses.items[0];
    const size_t right = ((const interest *)b)->clauses.items[0];
    return left == right ? compare_formulas(a, b) : (left > right) - (left < right);
}

/* Joins neighbours that are for the same clause, or else those that have the same term. */
static interest_list joined(const planner *state, interest_list interests, bool by_clause) {
    interest_list result = {0};
    if (interests.count) {
        qsort(interests.items, interests.count, sizeof(interest),
              by_clause ? compare_clauses : compare_formulas);
    }
    for (size_t i = 0; i < interests.count; i++) {
        const interest each = interests.items[i];
        interest *last = result.count ? &result.items[result.count - 1] : NULL;
        if (last && by_clause && last->clauses.items[0] == each.clauses.items[0]) {
            last->formula = term_both(state->pool, last->formula, each.formula);
            last->exact |= each.exact;
        } else if (last && !by_clause && last->formula == each.formula) {
            LIST_APPEND(state->memory, last->clauses, each.clauses);
            last->exact |= each.exact;
        } else {
            LIST_PUSH(state->memory, result, each);
        }
    }
    return result;
}

/* Gives what the part must satisfy, and leaves in `*interests` those that it may fail. */
static const term *take_mandatory(const clause_set *set, interest_list *interests,
                                  index_list forbidding) {
    const planner *state = set->planner;
    interest_list open = {0};
    interest_list plain = {0};
    for (size_t i = 0; i < interests->count; i++) {
        interest each = interests->items[i];
        each.formula = settled(state, each.formula);
        if (is_conditional(&each)) {
            LIST_PUSH(state->memory, open, each);
        } else if (!index_list_has(forbidding, each.clauses.items[0])) {
            LIST_PUSH(state->memory, plain, each);
        }
    }
    plain = joined(state, joined(state, plain, true), false);

    term_list mandatory = {0};
    term_list alternatives = {0};
    index_list all_failing = {0};
    LIST_APPEND(state->memory, all_failing, forbidding);
    for (size_t i = 0; i < plain.count; i++) {
        index_list failing = {0};
        LIST_APPEND(state->memory, failing, forbidding);
        LIST_APPEND(state->memory, failing, plain.items[i].clauses);
        if (clauses_are_fatal(set, failing)) {
            LIST_PUSH(state->memory, mandatory, plain.items[i].formula);
            continue;
        }
        LIST_PUSH(state->memory, open, plain.items[i]);
        LIST_PUSH(state->memory, alternatives, plain.items[i].formula);
        LIST_APPEND(state->memory, all_failing, plain.items[i].clauses);
    }
    /* Knowing that one of them must hold makes what they have in common mandatory further down. */
    if (!are_leaves(state, open) && clauses_are_fatal(set, all_failing)) {
        LIST_PUSH(state->memory, mandatory, term_any(state->pool, alternatives));
    }
    *interests = open;
    return term_all(state->pool, mandatory);
}

static void add_link(const clause_set *set, route *path, const interest *each, size_t want) {
    const route_link added = {want, effect_of_clauses(set, each->clauses), each->guard,
                              each->contains};
    LIST_PUSH(set->planner->memory, path->links, added);
    path->repeats_matter |= each->exact;
}

/* A leaf can give its results at the very bits that the caller keeps them in. For a container
 * that would make a reader for each caller. */
static term_list wants_at_callers_bits(const clause_set *set, route *path,
                                       interest_list interests) {
    const planner *state = set->planner;
    term_list wants = {0};
    for (size_t i = 0; i < interests.count; i++) {
        const index_list bits = effect_of_clauses(set, interests.items[i].clauses).bits;
        for (size_t j = 0; j < bits.count; j++) {
            while (wants.count <= bits.items[j]) {
                LIST_PUSH(state->memory, wants, state->pool->always);
            }
            wants.items[bits.items[j]] = interests.items[i].formula;
            const route_link added = {.want = bits.items[j],
                                      .failure.bits = {&bits.items[j], 1, 1}};
            LIST_PUSH(state->memory, path->links, added);
        }
        path->repeats_matter |= interests.items[i].exact;
    }
    return wants;
}

static term_list wants_in_order(const clause_set *set, route *path, interest_list interests) {
    term_list wants = {0};
    for (size_t i = 0; i < interests.count; i++) {
        LIST_PUSH(set->planner->memory, wants, interests.items[i].formula);
    }
    term_list_tidy(&wants);
    for (size_t i = 0; i < interests.count; i++) {
        add_link(set, path, &interests.items[i], term_list_find(wants, interests.items[i].formula));
    }
    return wants;
}

static void use_catch_all(const clause_set *set, route *path, interest_list interests) {
    planner *state = set->planner;
    if (!state->catch_all_reader) {
        const goal everything = {state->pool->always, state->catch_all};
        state->catch_all_reader = reader_for(state, everything, (place_list){0}, false);
    }
    path->reader = state->catch_all_reader;
    for (size_t i = 0; i < interests.count; i++) {
        add_link(set, path, &interests.items[i],
                 term_list_find(state->catch_all, interests.items[i].formula));
    }
}

static place_list origins_of(const planner *state, demand_list demands) {
    place_list origins = {0};
    for (size_t i = 0; i < demands.count && origins.count <= MOST_ORIGINS; i++) {
        const term *atom = demands.items[i].atom;
        bool skip = atom->operands.items[0] == state->pool->never;
        for (size_t j = 0; j < origins.count; j++) {
            skip |= origins.items[j] == atom->origin;
        }
        if (!skip) {
            LIST_PUSH(state->memory, origins, atom->origin);
        }
    }
    return origins;
}

static route route_for(const clause_set *set, demand_list demands, const c_field *field,
                       bool for_key) {
    planner *state = set->planner;
    index_list forbidding = {0};
    interest_list interests = interests_of(set, demands, &forbidding);
    index_list_tidy(&forbidding);
    route path = {.on_arrival = effect_of_clauses(set, forbidding)};
    state->size++;
    if (path.on_arrival.fatal) {
        return path;
    }
    if (state->catch_all.count && !for_key && interests.count > 1 &&
        !are_leaves(state, interests)) {
        use_catch_all(set, &path, interests);
        return path;
    }
    goal wanted = {.must = take_mandatory(set, &interests, forbidding)};
    /* The conditional ones come first. */
    const bool in_place =
        interests.count > 1 && !is_conditional(&interests.items[0]) && are_leaves(state, interests);
    wanted.wants = (in_place ? wants_at_callers_bits : wants_in_order)(set, &path, interests);
    if (field && !wanted.wants.count && type_is_struct(field->type)) {
        path.decoder = decoder_for(state, wanted.must, field->type);
    } else {
        path.reader = reader_for(state, wanted, origins_of(state, demands), for_key);
    }
    return path;
}

route plan_route(const clause_set *set, demand_list demands, const c_field *field) {
    route path = route_for(set, demands, field, false);
    path.field = path.on_arrival.fatal ? NULL : field;
    if (field && path.reader && type_is_struct(field->type)) {
        path.decoder = decoder_for(set->planner, set->planner->pool->always, field->type);
    }
    return path;
}

route plan_key_check(const clause_set *set, demand_list demands) {
    return route_for(set, demands, NULL, true);
}

void effect_identity(buffer *key, effect failure) {
    buffer_printf(key, "%d %zu ", failure.fatal, failure.bits.count);
    buffer_append(key,
                  (slice){(const char *)failure.bits.items, failure.bits.count * sizeof(size_t)});
}

slice route_identity(arena *memory, const route *path) {
    buffer key = buffer_new(memory);
    const void *const calls[] = {path->reader, path->field, path->decoder};
    buffer_append(&key, KEY_OF(calls));
    effect_identity(&key, path->on_arrival);
    for (size_t i = 0; i < path->links.count; i++) {
        const route_link *each = &path->links.items[i];
        buffer_append(&key, KEY_OF(each->want));
        buffer_append(&key, KEY_OF(each->guard));
        effect_identity(&key, each->failure);
    }
    return buffer_slice(&key);
}
