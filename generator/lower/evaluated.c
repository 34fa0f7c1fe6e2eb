/* A subschema counts where it holds. Conditions flow from the schema down, and one that is reached
 * on several ways gets their disjunction, so shared definitions cost nothing extra. */
#include "lower/evaluated.h"

typedef struct {
    const constraint *source;
    bool always;
    constraint *ways; /* an ANY of conditions */
} visit;

typedef struct {
    lowering *state;
    const map *holders;
    const leftover *rest;
    map *visits;
    LIST(visit *) order; /* operands first */
} search;

static bool passes_on(const search *run, const constraint *source) {
    const bool is_for_objects = run->rest->of_items && source->kind == SCHEMAC_DEPENDENT;
    return constraint_is_in_place(source) && source->kind != SCHEMAC_NOT && !is_for_objects &&
           !map_get(run->holders, KEY_OF(source));
}

static visit *visit_of(search *run, const constraint *source) {
    visit *found = map_get(run->visits, KEY_OF(source));
    if (!found) {
        found = ARENA_NEW(run->state->memory, visit);
        found->source = source;
        map_put(run->visits, KEY_OF(source), found);
        for (size_t i = 0; passes_on(run, source) && i < source->operands.count; i++) {
            (void)visit_of(run, source->operands.items[i]);
        }
        LIST_PUSH(run->state->memory, run->order, found);
    }
    return found;
}

/* What must be so for an operand to count, beyond what must be for its parent. May be NULL. */
static const constraint *step_condition(search *run, const constraint *parent, size_t operand) {
    const place *at = run->rest->holder->place;
    const bool is_union = parent->kind == SCHEMAC_ANY || parent->kind == SCHEMAC_ONE;
    if (is_union || parent->kind == SCHEMAC_IF) {
        const constraint *holds = wrap_constraint(run->state, SCHEMAC_REF, at,
                                                  parent->operands.items[is_union ? operand : 0]);
        return !is_union && operand == 2 ? wrap_constraint(run->state, SCHEMAC_NOT, at, holds)
                                         : holds;
    }
    if (parent->kind != SCHEMAC_DEPENDENT) {
        return NULL;
    }
    constraint *present = new_constraint(run->state, SCHEMAC_REQUIRED, at);
    present->names = parent->names;
    return present;
}

static const constraint *condition_of(const visit *reached) {
    if (reached->always) {
        return NULL;
    }
    return reached->ways->operands.count == 1 ? reached->ways->operands.items[0] : reached->ways;
}

static void pass_on(search *run, const constraint *parent, const constraint *outer) {
    const place *at = run->rest->holder->place;
    for (size_t i = 0; i < parent->operands.count; i++) {
        visit *next = visit_of(run, parent->operands.items[i]);
        const constraint *way = step_condition(run, parent, i);
        if (way && outer) {
            constraint *both = wrap_constraint(run->state, SCHEMAC_ALL, at, outer);
            add_operand(run->state, both, way);
            way = both;
        }
        way = way ? way : outer;
        next->always |= !way;
        if (!next->always) {
            next->ways = next->ways ? next->ways : new_constraint(run->state, SCHEMAC_ANY, at);
            add_operand(run->state, next->ways, way);
        }
    }
}

static bool evaluates_some(const search *run, const constraint *source) {
    if (!run->rest->of_items) {
        return source->kind == SCHEMAC_PROPERTIES || source->kind == SCHEMAC_PATTERN_PROPERTIES;
    }
    return source->kind == SCHEMAC_ITEMS ||
           (source->kind == SCHEMAC_CONTAINS &&
            resolve_dialect(run->state->resolved, source->place->parent)->draft != DRAFT_2019_09);
}

static bool evaluates_all(const search *run, const constraint *source) {
    const leftover *inner = map_get(run->holders, KEY_OF(source));
    if (inner) {
        return inner != run->rest && inner->of_items == run->rest->of_items;
    }
    return run->rest->of_items ? source->kind == SCHEMAC_ITEMS && source->most == UNBOUNDED
                               : source->kind == SCHEMAC_OTHER_PROPERTIES;
}

evaluator_list find_evaluators(lowering *state, const map *holders, const leftover *rest) {
    search run = {state, holders, rest, map_new(state->memory), {0}};
    evaluator_list found = {0};
    visit_of(&run, rest->schema)->always = true;
    for (size_t i = run.order.count; i-- > 0;) {
        const constraint *source = run.order.items[i]->source;
        const constraint *condition = condition_of(run.order.items[i]);
        if (passes_on(&run, source)) {
            pass_on(&run, source, condition);
        } else if (evaluates_all(&run, source)) {
            LIST_PUSH(state->memory, found, (evaluator){NULL, condition});
        } else if (evaluates_some(&run, source)) {
            LIST_PUSH(state->memory, found, (evaluator){source, condition});
        }
    }
    return found;
}
