/* Plans a body: its tests, and the lookup of a string or the routes of an array. */
#include "base/sort.h"
#include "plan/planner.h"

/* A test, and the clauses that ask for it. */
typedef struct {
    const term *atom;
    bool negated;
    index_list clauses;
} shared_test;

typedef LIST(shared_test) shared_test_list;

static void sort_literals(const clause_set *set, shared_test_list *tests, demand_list *selections) {
    arena *memory = set->planner->memory;
    term_list tested = {0};
    for (size_t i = 0; i < set->clauses.count; i++) {
        const term_list literals = set->clauses.items[i].literals;
        for (size_t j = 0; j < literals.count; j++) {
            if (term_selects_parts(literals.items[j])) {
                LIST_PUSH(memory, *selections, (demand){.atom = literals.items[j], .clause = i});
            } else {
                LIST_PUSH(memory, tested, literals.items[j]);
            }
        }
    }
    term_list_tidy(&tested);
    for (size_t i = 0; i < tested.count; i++) {
        const bool negated = tested.items[i]->kind == TERM_NOT;
        LIST_PUSH(
            memory, *tests,
            (shared_test){.atom = negated ? tested.items[i]->operands.items[0] : tested.items[i],
                          .negated = negated});
    }
    for (size_t i = 0; i < set->clauses.count; i++) {
        const term_list literals = set->clauses.items[i].literals;
        for (size_t j = 0; j < literals.count; j++) {
            const size_t found = term_list_find(tested, literals.items[j]);
            if (found < tests->count) {
                LIST_PUSH(memory, tests->items[found].clauses, i);
            }
        }
    }
}

/* Numbers the effect of a string, or of any string in none of the sets if `text` is NULL. */
static size_t string_group(const clause_set *set, shared_test_list sets, const slice *text,
                           map *groups) {
    arena *memory = set->planner->memory;
    index_list failing = {0};
    for (size_t i = 0; i < sets.count; i++) {
        if ((text && term_has_text(sets.items[i].atom, *text)) == sets.items[i].negated) {
            LIST_APPEND(memory, failing, sets.items[i].clauses);
        }
    }
    const effect failure = effect_of_clauses(set, failing);
    buffer identity = buffer_new(memory);
    effect_identity(&identity, failure);
    const size_t group = map_number(groups, buffer_slice(&identity));
    if (group == set->body->name_effects.count) {
        LIST_PUSH(memory, set->body->name_effects, failure);
    }
    return group;
}

/* One lookup decides all the sets. */
static void plan_string_sets(const clause_set *set, shared_test_list sets) {
    arena *memory = set->planner->memory;
    map *groups = map_new(memory);
    slice_list texts = {0};
    for (size_t i = 0; i < sets.count; i++) {
        LIST_APPEND(memory, texts, sets.items[i].atom->texts);
    }
    term_texts_tidy(TERM_STRINGS, &texts);
    (void)string_group(set, sets, NULL, groups);
    for (size_t i = 0; i < texts.count; i++) {
        const known_name name = {.text = texts.items[i],
                                 .group = string_group(set, sets, &texts.items[i], groups)};
        if (name.group) {
            LIST_PUSH(memory, set->body->names, name);
        }
    }
}

static int compare_bounds(const void *a, const void *b) {
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void plan_items(const clause_set *set, demand_list selections) {
    arena *memory = set->planner->memory;
    body *planned = set->body;
    LIST(uint64_t) lasts = {0};
    LIST_PUSH(memory, lasts, UNBOUNDED);
    for (size_t i = 0; i < selections.count; i++) {
        const term *atom = selections.items[i].atom;
        LIST_PUSH(memory, lasts, atom->most);
        LIST_PUSH(memory, lasts, atom->least ? atom->least - 1 : UNBOUNDED);
    }
    lasts.count = sort_distinct(lasts.items, lasts.count, sizeof *lasts.items, compare_bounds);
    for (size_t i = 0; i < planned->tests.count; i++) {
        if (planned->tests.items[i].atom->kind == TERM_CONTAINS) {
            LIST_PUSH(memory, planned->counted, planned->tests.items[i].atom);
        }
    }
    term_list_tidy(&planned->counted);
    for (size_t i = 0; i < lasts.count; i++) {
        demand_list demands = {0};
        for (size_t j = 0; j < selections.count; j++) {
            const term *atom = selections.items[j].atom;
            if (atom->least <= lasts.items[i] && lasts.items[i] <= atom->most) {
                LIST_PUSH(memory, demands, selections.items[j]);
            }
        }
        for (size_t j = 0; j < planned->counted.count; j++) {
            LIST_PUSH(memory, demands, (demand){.atom = planned->counted.items[j]});
        }
        const item_route range = {
            lasts.items[i], plan_route(set, demands, planned->type ? &planned->type->item : NULL)};
        LIST_PUSH(memory, planned->item_routes, range);
    }
}

void plan_body(planner *state, body *planned) {
    const clause_set set = split_into_clauses(state, planned);
    shared_test_list tests = {0};
    shared_test_list string_sets = {0};
    demand_list selections = {0};
    sort_literals(&set, &tests, &selections);
    for (size_t i = 0; i < tests.count; i++) {
        const shared_test each = tests.items[i];
        if (each.atom->kind == TERM_STRINGS) {
            LIST_PUSH(state->memory, string_sets, each);
        } else {
            const test added = {each.atom, each.negated, effect_of_clauses(&set, each.clauses)};
            LIST_PUSH(state->memory, planned->tests, added);
        }
    }
    state->size += 8 + tests.count + set.clauses.count;
    if (planned->form == FORM_OBJECT) {
        plan_members(&set, selections);
    } else if (planned->form == FORM_ARRAY) {
        plan_items(&set, selections);
    } else if (string_sets.count) {
        plan_string_sets(&set, string_sets);
    }
}
