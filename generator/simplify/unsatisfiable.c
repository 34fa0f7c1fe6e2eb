/* Finds the contradictions that people write by mistake. It never calls a satisfiable schema
 * unsatisfiable, and it does not find every one that is. */
#include "load/diagnostics.h"
#include "simplify/simplify.h"

#include <schemac/decimal.h>

/* The terms of a conjunction are compared in pairs. */
enum { MOST_COMPARED = 256 };

static bool is_lower(const term *bound) {
    return bound->relation == SCHEMAC_MINIMUM || bound->relation == SCHEMAC_EXCLUSIVE_MINIMUM;
}

static bool within_bound(const term *bound, slice number) {
    const int order =
        schemac_decimal_compare(slice_span(number), slice_span(bound->texts.items[0]));
    return schemac_relation_holds(bound->relation, order);
}

/* False only if `test` is sure to refuse this member of a set. */
static bool may_accept(const term *test, slice member) {
    switch (test->kind) {
    case TERM_STRINGS:
    case TERM_NUMBERS:
        return term_has_text(test, member);
    case TERM_PATTERN:
        return pattern_matches(test->patterns.items[0], member);
    case TERM_BOUND:
        return within_bound(test, member);
    case TERM_INTEGER:
    case TERM_PLAIN_INTEGER:
        return schemac_decimal_is_integer(slice_span(member));
    default:
        return true;
    }
}

static bool exclude_each_other(const term_pool *pool, const term *a, const term *b) {
    switch (a->kind) {
    case TERM_NOT:
        return a->operands.items[0] == b;
    case TERM_LENGTH:
    case TERM_ITEM_COUNT:
    case TERM_PROPERTY_COUNT:
        return a->kind == b->kind && a->least > b->most;
    case TERM_BOUND:
        return b->kind == TERM_BOUND && is_lower(a) && !is_lower(b) &&
               !(within_bound(a, b->texts.items[0]) && within_bound(b, a->texts.items[0]));
    case TERM_REQUIRED:
        return term_selects_parts(b) && b->kind != TERM_PROPERTY_NAMES &&
               b->operands.items[0] == pool->never && term_selects_key(b, a->texts.items[0]);
    case TERM_STRINGS:
    case TERM_NUMBERS:
        for (size_t i = 0; i < a->texts.count; i++) {
            if (may_accept(b, a->texts.items[i])) {
                return false;
            }
        }
        return true;
    default:
        return false;
    }
}

static bool is_contradiction(const term_pool *pool, const term *formula) {
    const term_list parts = formula->operands;
    if (formula->kind != TERM_ALL || parts.count > MOST_COMPARED) {
        return formula == pool->never;
    }
    for (size_t i = 0; i < parts.count; i++) {
        for (size_t j = 0; j < parts.count; j++) {
            if (exclude_each_other(pool, parts.items[i], parts.items[j])) {
                return true;
            }
        }
    }
    return false;
}

static bool is_unsatisfiable(simplified *schema, const constraint *source) {
    const term *formula = schema->by_constraint[source->id];
    for (value_form form = 0; formula && form < FORM_COUNT; form++) {
        if (!is_contradiction(schema->pool, term_for_form(schema, formula, form))) {
            return false;
        }
    }
    return formula != NULL;
}

/* Whether the fault lies in one operand alone: a subschema that gets its own warning, or the
 * `false` and `not: {}` that forbid a value on purpose. */
static bool inherits_fault(simplified *schema, const constraint *source) {
    for (size_t i = 0; i < source->operands.count; i++) {
        const constraint *operand = source->operands.items[i];
        const bool lists_schemas =
            operand->kind == SCHEMAC_ALL && json_is_array(operand->place->json);
        if (lists_schemas ? inherits_fault(schema, operand)
                          : operand->kind != SCHEMAC_ENUM && operand->kind != SCHEMAC_ONE &&
                                is_unsatisfiable(schema, operand)) {
            return true;
        }
    }
    return false;
}

void warn_unsatisfiable(job *work, simplified *schema) {
    for (size_t i = 0; i < schema->constraints.count; i++) {
        const constraint *each = schema->constraints.items[i];
        if (each->kind == SCHEMAC_ALL && json_is_object(each->place->json) &&
            is_unsatisfiable(schema, each) && !inherits_fault(schema, each)) {
            report(work, SEVERITY_WARNING, each->place, "no value can satisfy this schema")->hint =
                "its keywords contradict each other";
        }
    }
}
