/* Cuts a body's goal into clauses and formulas over them, and gives each clause its bits. */
#include "base/sort.h"
#include "plan/planner.h"

#include <stdlib.h>
#include <string.h>

void index_list_tidy(index_list *indexes) {
    indexes->count = sort_distinct(indexes->items, indexes->count, sizeof(size_t), compare_sizes);
}

bool index_list_has(index_list tidy, size_t index) {
    return tidy.count && bsearch(&index, tidy.items, tidy.count, sizeof index, compare_sizes);
}

bool effect_is_none(effect failure) {
    return !failure.fatal && !failure.bits.count;
}

bool effect_equals(effect a, effect b) {
    return a.fatal == b.fatal && a.bits.count == b.bits.count &&
           (!a.bits.count ||
            memcmp(a.bits.items, b.bits.items, a.bits.count * sizeof(size_t)) == 0);
}

static bool is_literal(const term *formula) {
    if (formula->kind == TERM_NOT) {
        const term *negated = formula->operands.items[0];
        return !term_is_connective(negated) && !term_selects_parts(negated);
    }
    return !term_is_connective(formula);
}

static const term *abstract(clause_set *set, const term *formula);

/* Sets `*literals` to the conjuncts that are literals, and gives the others, abstracted. */
static const term *take_literals(clause_set *set, const term *formula, term_list *literals) {
    term_pool *pool = set->planner->pool;
    const term_list conjuncts = term_conjuncts(pool, formula);
    term_list rest = {0};
    for (size_t i = 0; i < conjuncts.count; i++) {
        const term *each = conjuncts.items[i];
        if (is_literal(each)) {
            LIST_PUSH(pool->memory, *literals, each);
        } else {
            const term *abstracted = abstract(set, each);
            LIST_PUSH(pool->memory, rest, abstracted);
        }
    }
    return term_all(pool, rest);
}

static const term *clause_of(clause_set *set, term_list literals) {
    term_pool *pool = set->planner->pool;
    const term_list granted = set->clauses.items[MANDATORY_CLAUSE].literals;
    term_list open = {0};
    for (size_t i = 0; i < literals.count; i++) {
        if (term_list_find(granted, literals.items[i]) == granted.count) {
            LIST_PUSH(pool->memory, open, literals.items[i]);
        }
    }
    if (!open.count) {
        return pool->always;
    }
    const term *conjunction = term_all(pool, open);
    const term *known = map_get(set->abstractions, KEY_OF(conjunction));
    if (!known) {
        known = term_make(pool, (term){.kind = TERM_CLAUSE, .least = set->clauses.count});
        LIST_PUSH(pool->memory, set->clauses, (clause){.literals = open});
        map_put(set->abstractions, KEY_OF(conjunction), known);
    }
    return known;
}

/* The same formula with a TERM_CLAUSE for each conjunction of literals. */
static const term *abstract(clause_set *set, const term *formula) {
    term_pool *pool = set->planner->pool;
    const term *known = map_get(set->abstractions, KEY_OF(formula));
    if (known) {
        return known;
    }
    term_list parts = {0};
    if (formula->kind == TERM_ALL || is_literal(formula)) {
        const term *rest = take_literals(set, formula, &parts);
        known = term_both(pool, clause_of(set, parts), rest);
    } else {
        for (size_t i = 0; i < formula->operands.count; i++) {
            const term *operand = abstract(set, formula->operands.items[i]);
            LIST_PUSH(pool->memory, parts, operand);
        }
        known = term_rebuild(pool, formula, parts);
    }
    map_put(set->abstractions, KEY_OF(formula), known);
    return known;
}

static void assign_bits(clause_set *set) {
    arena *memory = set->planner->memory;
    body *planned = set->body;
    for (size_t i = 0; i < planned->results.count; i++) {
        const term *result = planned->results.items[i];
        if (result->kind == TERM_CLAUSE) {
            LIST_PUSH(memory, set->clauses.items[result->least].bits, i);
            planned->bit_count = i + 1;
        }
    }
    for (size_t i = 0; i < set->clauses.count; i++) {
        clause *each = &set->clauses.items[i];
        if (i != MANDATORY_CLAUSE && !each->bits.count) {
            LIST_PUSH(memory, each->bits, planned->bit_count++);
        }
        LIST_PUSH(memory, planned->clause_bits, each->bits.count ? each->bits.items[0] : 0);
    }
}

static void list_condition_steps(clause_set *set) {
    set->condition_steps =
        term_closure(set->planner->pool, (term_list){&set->body->condition, 1, 1});
    const term_list steps = set->condition_steps;
    set->step_operands = ARENA_ARRAY(set->planner->memory, index_list, steps.count);
    for (size_t i = 0; i < steps.count; i++) {
        const term_list operands = steps.items[i]->operands;
        for (size_t j = 0; j < operands.count; j++) {
            LIST_PUSH(set->planner->memory, set->step_operands[i],
                      term_list_find(steps, operands.items[j]));
        }
    }
    set->step_truths = ARENA_ARRAY(set->planner->memory, truth, steps.count);
}

clause_set split_into_clauses(planner *state, body *planned) {
    clause_set set = {.planner = state, .body = planned, .abstractions = map_new(state->memory)};
    const term_list conjuncts = term_conjuncts(state->pool, planned->goal.must);
    clause mandatory = {0};
    for (size_t i = 0; i < conjuncts.count; i++) {
        if (is_literal(conjuncts.items[i])) {
            LIST_PUSH(state->memory, mandatory.literals, conjuncts.items[i]);
        }
    }
    LIST_PUSH(state->memory, set.clauses, mandatory);
    for (size_t i = 0; i < planned->goal.wants.count; i++) {
        const term *result = abstract(&set, planned->goal.wants.items[i]);
        LIST_PUSH(state->memory, planned->results, result);
    }
    planned->condition = abstract(&set, planned->goal.must);
    assign_bits(&set);
    list_condition_steps(&set);
    set.failing = ARENA_ARRAY(state->memory, bool, set.clauses.count);
    return set;
}

static truth evaluate_step(const clause_set *set, size_t step) {
    const term *formula = set->condition_steps.items[step];
    const index_list operands = set->step_operands[step];
    const truth *truths = set->step_truths;
    size_t with[TRUTH_COUNT] = {0};
    for (size_t i = 0; i < operands.count; i++) {
        with[truths[operands.items[i]]]++;
    }
    switch (formula->kind) {
    case TERM_ALL:
        return with[FAILS] ? FAILS : with[UNKNOWN] ? UNKNOWN : HOLDS;
    case TERM_ANY:
        return with[HOLDS] ? HOLDS : with[UNKNOWN] ? UNKNOWN : FAILS;
    case TERM_ONE:
        return with[HOLDS] > 1 || with[FAILS] == operands.count ? FAILS : UNKNOWN;
    case TERM_NOT:
        return with[UNKNOWN] ? UNKNOWN : with[FAILS] ? HOLDS : FAILS;
    case TERM_IF: {
        const truth then = truths[operands.items[1]];
        const truth otherwise = truths[operands.items[2]];
        if (truths[operands.items[0]] == UNKNOWN) {
            return then == otherwise ? then : UNKNOWN;
        }
        return truths[operands.items[0]] == HOLDS ? then : otherwise;
    }
    default:
        return set->failing[formula->least] ? FAILS : UNKNOWN;
    }
}

bool clauses_are_fatal(const clause_set *set, index_list failing) {
    if (!failing.count) {
        return false;
    }
    memset(set->failing, 0, set->clauses.count * sizeof *set->failing);
    for (size_t i = 0; i < failing.count; i++) {
        set->failing[failing.items[i]] = true;
    }
    if (set->failing[MANDATORY_CLAUSE]) {
        return true;
    }
    for (size_t i = 0; i < set->condition_steps.count; i++) {
        set->step_truths[i] = evaluate_step(set, i);
    }
    return set->step_truths[set->condition_steps.count - 1] == FAILS;
}

effect effect_of_clauses(const clause_set *set, index_list failing) {
    effect failure = {.fatal = clauses_are_fatal(set, failing)};
    for (size_t i = 0; i < failing.count && !failure.fatal; i++) {
        LIST_APPEND(set->planner->memory, failure.bits, set->clauses.items[failing.items[i]].bits);
    }
    index_list_tidy(&failure.bits);
    return failure;
}
