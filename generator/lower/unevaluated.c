/* Turns unevaluatedProperties and unevaluatedItems into ordinary constraints: for each group of
 * parts, "unless one of the keywords that would evaluate them counts, the operand holds". */
#include "load/diagnostics.h"
#include "lower/evaluated.h"

/* A pattern or a `contains` picks parts that are not known in advance, so each combination of
 * their conditions gets a constraint. */
enum { MAX_CONDITIONAL_FILTERS = 10 };

typedef struct {
    lowering *state;
    const leftover *rest;
    evaluator_list evaluators;
    constraint_list filter_conditions;
} writer;

static bool is_filter(const evaluator *each) {
    return each->keyword && (each->keyword->kind == SCHEMAC_PATTERN_PROPERTIES ||
                             each->keyword->kind == SCHEMAC_CONTAINS);
}

static constraint *made_here(const writer *out, schemac_kind kind, const constraint *operand) {
    return wrap_constraint(out->state, kind, out->rest->holder->place, operand);
}

static void add_unless(const writer *out, constraint_list excuses, const constraint *demand) {
    if (excuses.count) {
        constraint *excused = made_here(out, SCHEMAC_ANY, NULL);
        excused->operands = excuses;
        constraint *choice = made_here(out, SCHEMAC_IF, excused);
        add_operand(out->state, choice, made_here(out, SCHEMAC_ALL, NULL));
        add_operand(out->state, choice, demand);
        demand = choice;
    }
    add_operand(out->state, out->rest->holder, demand);
}

static size_t filter_number(const writer *out, const constraint *condition) {
    size_t number = 0;
    while (number < out->filter_conditions.count &&
           out->filter_conditions.items[number] != condition) {
        number++;
    }
    return number;
}

/* Sorts the filters into those that `combination` takes to count, and excuses for the others. */
static constraint_list split_filters(const writer *out, unsigned combination,
                                     constraint_list *excuses) {
    constraint_list counting = {0};
    for (size_t i = 0; i < out->evaluators.count; i++) {
        const evaluator *each = &out->evaluators.items[i];
        if (is_filter(each) &&
            (!each->condition || combination >> filter_number(out, each->condition) & 1)) {
            LIST_PUSH(out->state->memory, counting, each->keyword);
        } else if (is_filter(each) || !each->keyword) {
            LIST_PUSH(out->state->memory, *excuses, each->condition);
        }
    }
    return counting;
}

static bool covers_name(const constraint *source, slice name) {
    bool covered = !source || (source->kind == SCHEMAC_PATTERN_PROPERTIES &&
                               pattern_matches(source->patterns.items[0], name));
    for (size_t i = 0; !covered && i < source->names.count; i++) {
        covered = slice_equals(source->names.items[i], name);
    }
    return covered;
}

/* `groups` has a PROPERTIES for each list of excuses. */
static void add_name(const writer *out, map *groups, slice name) {
    arena *memory = out->state->memory;
    constraint_list excuses = {0};
    for (size_t i = 0; i < out->evaluators.count; i++) {
        const evaluator *each = &out->evaluators.items[i];
        if (covers_name(each->keyword, name)) {
            if (!each->condition) {
                return;
            }
            LIST_PUSH(memory, excuses, each->condition);
        }
    }
    const slice identity = {(const char *)excuses.items, excuses.count * sizeof *excuses.items};
    constraint *group = map_get(groups, identity);
    if (!group) {
        group = made_here(out, SCHEMAC_PROPERTIES, NULL);
        map_put(groups, identity, group);
        add_unless(out, excuses, group);
    }
    LIST_PUSH(memory, group->names, name);
    add_operand(out->state, group, out->rest->operand);
}

static void add_properties(const writer *out) {
    arena *memory = out->state->memory;
    map *listed = map_new(memory);
    map *groups = map_new(memory);
    slice_list names = {0};
    for (size_t i = 0; i < out->evaluators.count; i++) {
        const constraint *source = out->evaluators.items[i].keyword;
        for (size_t j = 0; source && j < source->names.count; j++) {
            if (map_number(listed, source->names.items[j]) == names.count) {
                LIST_PUSH(memory, names, source->names.items[j]);
                add_name(out, groups, source->names.items[j]);
            }
        }
    }
    for (unsigned combination = 0; combination < 1U << out->filter_conditions.count;
         combination++) {
        constraint_list excuses = {0};
        const constraint_list filters = split_filters(out, combination, &excuses);
        constraint *others = made_here(out, SCHEMAC_OTHER_PROPERTIES, out->rest->operand);
        others->names = names;
        for (size_t i = 0; i < filters.count; i++) {
            LIST_APPEND(memory, others->patterns, filters.items[i]->patterns);
        }
        add_unless(out, excuses, others);
    }
}

static const constraint *item_demand(const writer *out, constraint_list filters) {
    if (!filters.count) {
        return out->rest->operand;
    }
    constraint *contained = made_here(out, SCHEMAC_ANY, NULL);
    for (size_t i = 0; i < filters.count; i++) {
        add_operand(out->state, contained,
                    made_here(out, SCHEMAC_REF, filters.items[i]->operands.items[0]));
    }
    constraint *choice = made_here(out, SCHEMAC_IF, contained);
    add_operand(out->state, choice, made_here(out, SCHEMAC_ALL, NULL));
    add_operand(out->state, choice, out->rest->operand);
    return choice;
}

/* For the item at `index`, or for all from there on if no tuple reaches that far. */
static bool add_item(const writer *out, uint64_t index) {
    bool in_tuple = false;
    constraint_list by_tuple = {0};
    for (size_t i = 0; i < out->evaluators.count; i++) {
        const evaluator *each = &out->evaluators.items[i];
        if (each->keyword && !is_filter(each) && each->keyword->most == index) {
            if (!each->condition) {
                return true;
            }
            in_tuple = true;
            LIST_PUSH(out->state->memory, by_tuple, each->condition);
        }
    }
    for (unsigned combination = 0; combination < 1U << out->filter_conditions.count;
         combination++) {
        constraint_list excuses = {0};
        LIST_APPEND(out->state->memory, excuses, by_tuple);
        const constraint *demand = item_demand(out, split_filters(out, combination, &excuses));
        constraint *items = made_here(out, SCHEMAC_ITEMS, demand);
        items->least = index;
        items->most = in_tuple ? index : UNBOUNDED;
        add_unless(out, excuses, items);
    }
    return in_tuple;
}

static void lower_leftover(writer out) {
    for (size_t i = 0; i < out.evaluators.count; i++) {
        const evaluator *each = &out.evaluators.items[i];
        if (!each->keyword && !each->condition) {
            return;
        }
        if (is_filter(each) && each->condition &&
            filter_number(&out, each->condition) == out.filter_conditions.count) {
            LIST_PUSH(out.state->memory, out.filter_conditions, each->condition);
        }
    }
    if (out.filter_conditions.count > MAX_CONDITIONAL_FILTERS) {
        report_key(out.state->work, SEVERITY_ERROR, out.rest->holder->place,
                   "this depends on \"%s\" in more than %d branches",
                   out.rest->of_items ? "contains" : "patternProperties", MAX_CONDITIONAL_FILTERS);
    } else if (out.rest->of_items) {
        for (uint64_t index = 0; add_item(&out, index); index++) {
        }
    } else {
        add_properties(&out);
    }
}

void lower_leftovers(lowering *state) {
    map *holders = map_new(state->memory);
    for (size_t i = 0; i < state->leftovers.count; i++) {
        const leftover *rest = &state->leftovers.items[i];
        map_put(holders, KEY_OF(rest->holder), rest);
    }
    for (size_t i = 0; i < state->leftovers.count; i++) {
        const leftover *rest = &state->leftovers.items[i];
        lower_leftover((writer){state, rest, find_evaluators(state, holders, rest), {0}});
    }
}
