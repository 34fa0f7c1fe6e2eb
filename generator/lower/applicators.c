/* The keywords that apply subschemas, to the value itself or to its parts. */
#include "lower/lowering.h"

static constraint *lower_list(lowering *state, const instance *in, const place *value,
                              schemac_kind kind) {
    constraint *made = new_constraint(state, kind, value);
    for (size_t i = 0; i < value->children.count; i++) {
        add_operand(state, made, subschema(state, in, value->children.items[i]));
    }
    return made;
}

static constraint *lower_single(lowering *state, const instance *in, const place *value,
                                schemac_kind kind) {
    return wrap_constraint(state, kind, value, subschema(state, in, value));
}

static constraint *lower_reference(lowering *state, const instance *in, const place *value,
                                   schemac_kind kind) {
    const place *target = dynamic_target(state->resolved, in->scope, value);
    return target ? wrap_constraint(state, kind, value, subschema(state, in, target)) : NULL;
}

/* Without branches it still says which parts have been evaluated. */
static constraint *lower_condition(lowering *state, const instance *in, const place *value,
                                   schemac_kind kind) {
    constraint *made = wrap_constraint(state, kind, in->schema, subschema(state, in, value));
    const place *const branches[] = {sibling(state, in, "then"), sibling(state, in, "else")};
    for (size_t i = 0; i < 2; i++) {
        add_operand(state, made,
                    branches[i] ? subschema(state, in, branches[i])
                                : new_constraint(state, SCHEMAC_ALL, value));
    }
    return made;
}

static constraint *lower_dependencies(lowering *state, const instance *in, const place *value,
                                      schemac_kind kind) {
    constraint *all = new_constraint(state, SCHEMAC_ALL, value);
    for (size_t i = 0; i < value->children.count; i++) {
        const place *entry = value->children.items[i];
        constraint *dependent =
            wrap_constraint(state, kind, entry,
                            json_is_array(entry->json) ? required_names(state, entry)
                                                       : subschema(state, in, entry));
        LIST_PUSH(state->memory, dependent->names, entry->key);
        add_operand(state, all, dependent);
    }
    return all;
}

static constraint *lower_tuple(lowering *state, const instance *in, const place *value,
                               schemac_kind kind) {
    constraint *all = new_constraint(state, SCHEMAC_ALL, value);
    for (size_t i = 0; i < value->children.count; i++) {
        constraint *item = lower_single(state, in, value->children.items[i], kind);
        item->least = item->most = i;
        add_operand(state, all, item);
    }
    return all;
}

static constraint *lower_items(lowering *state, const instance *in, const place *value,
                               schemac_kind kind) {
    if (json_is_array(value->json)) {
        return lower_tuple(state, in, value, kind);
    }
    const bool is_additional = slice_is(value->key, "additionalItems");
    const place *tuple = sibling(state, in, is_additional ? "items" : "prefixItems");
    if (is_additional && !(tuple && json_is_array(tuple->json))) {
        return NULL;
    }
    constraint *made = lower_single(state, in, value, kind);
    made->least = tuple ? tuple->children.count : 0;
    return made;
}

static constraint *lower_contains(lowering *state, const instance *in, const place *value,
                                  schemac_kind kind) {
    const place *least = sibling(state, in, "minContains");
    const place *most = sibling(state, in, "maxContains");
    constraint *made = lower_single(state, in, value, kind);
    made->least = least ? count_value(least) : 1;
    made->most = most ? count_value(most) : UNBOUNDED;
    return made;
}

static void add_names(lowering *state, constraint *to, const place *properties) {
    for (size_t i = 0; properties && i < properties->children.count; i++) {
        LIST_PUSH(state->memory, to->names, properties->children.items[i]->key);
    }
}

static bool add_key_pattern(lowering *state, constraint *to, const place *entry) {
    const pattern *compiled = pattern_for(state, entry->key, entry);
    if (compiled) {
        LIST_PUSH(state->memory, to->patterns, compiled);
    }
    return compiled != NULL;
}

static constraint *lower_properties(lowering *state, const instance *in, const place *value,
                                    schemac_kind kind) {
    constraint *made = lower_list(state, in, value, kind);
    add_names(state, made, value);
    return made;
}

static constraint *lower_by_pattern(lowering *state, const instance *in, const place *value,
                                    schemac_kind kind) {
    constraint *all = new_constraint(state, SCHEMAC_ALL, value);
    for (size_t i = 0; i < value->children.count; i++) {
        constraint *each = lower_single(state, in, value->children.items[i], kind);
        add_operand(state, all, add_key_pattern(state, each, each->place) ? each : NULL);
    }
    return all;
}

static constraint *lower_others(lowering *state, const instance *in, const place *value,
                                schemac_kind kind) {
    constraint *made = lower_single(state, in, value, kind);
    add_names(state, made, sibling(state, in, "properties"));
    const place *patterns = sibling(state, in, "patternProperties");
    for (size_t i = 0; patterns && i < patterns->children.count; i++) {
        (void)add_key_pattern(state, made, patterns->children.items[i]);
    }
    return made;
}

static const struct {
    const char *keyword;
    schemac_kind kind;
    constraint *(*lower)(lowering *state, const instance *in, const place *value,
                         schemac_kind kind);
} applicators[] = {
    {"properties", SCHEMAC_PROPERTIES, lower_properties},
    {"patternProperties", SCHEMAC_PATTERN_PROPERTIES, lower_by_pattern},
    {"additionalProperties", SCHEMAC_OTHER_PROPERTIES, lower_others},
    {"propertyNames", SCHEMAC_PROPERTY_NAMES, lower_single},
    {"dependencies", SCHEMAC_DEPENDENT, lower_dependencies},
    {"dependentRequired", SCHEMAC_DEPENDENT, lower_dependencies},
    {"dependentSchemas", SCHEMAC_DEPENDENT, lower_dependencies},
    {"prefixItems", SCHEMAC_ITEMS, lower_tuple},
    {"items", SCHEMAC_ITEMS, lower_items},
    {"additionalItems", SCHEMAC_ITEMS, lower_items},
    {"contains", SCHEMAC_CONTAINS, lower_contains},
    {"$ref", SCHEMAC_REF, lower_reference},
    {"$recursiveRef", SCHEMAC_REF, lower_reference},
    {"$dynamicRef", SCHEMAC_REF, lower_reference},
    {"allOf", SCHEMAC_ALL, lower_list},
    {"anyOf", SCHEMAC_ANY, lower_list},
    {"oneOf", SCHEMAC_ONE, lower_list},
    {"not", SCHEMAC_NOT, lower_single},
    {"if", SCHEMAC_IF, lower_condition},
};

const constraint *lower_applicator(lowering *state, const instance *in, const place *value) {
    for (size_t i = 0; i < sizeof applicators / sizeof *applicators; i++) {
        if (slice_is(value->key, applicators[i].keyword)) {
            return applicators[i].lower(state, in, value, applicators[i].kind);
        }
    }
    return NULL;
}
