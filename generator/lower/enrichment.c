/* What the enrichment schema's own keywords do to a verdict. */
#include "lower/lowering.h"

/* A language tag as BCP 47 and locale names spell it. */
#define LANGUAGE_CODE "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"

enum { MOST_STEPS_TO_NULL = 8 };

static bool is_set(const resolution *resolved, const place *schema, const char *name) {
    const place *value = resolve_member(resolved, schema, name);
    return value && json_is_true(value->json);
}

static bool declares_null(const resolution *resolved, const place *schema, unsigned steps_left) {
    const place *type = resolve_member(resolved, schema, "type");
    bool found = is_set(resolved, schema, "nullable") || place_is_string(type, "null");
    for (size_t i = 0; type && i < type->children.count; i++) {
        found |= place_is_string(type->children.items[i], "null");
    }
    if (found || type || !steps_left) {
        return found;
    }
    const place *reference = resolve_member(resolved, schema, "$ref");
    const place *target = reference ? resolve_target(resolved, reference, NULL) : NULL;
    const place *branches = resolve_member(resolved, schema, "anyOf");
    branches = branches ? branches : resolve_member(resolved, schema, "oneOf");
    for (size_t i = 0; branches && i < branches->children.count; i++) {
        found |= declares_null(resolved, branches->children.items[i], 0);
    }
    return found || (target && declares_null(resolved, target, steps_left - 1));
}

static const constraint *implied_required(lowering *state, const place *properties) {
    constraint *made = new_constraint(state, SCHEMAC_REQUIRED, properties);
    for (size_t i = 0; i < properties->children.count; i++) {
        const place *property = properties->children.items[i];
        if (!declares_null(state->resolved, property, MOST_STEPS_TO_NULL)) {
            LIST_PUSH(state->memory, made->names, property->key);
        }
    }
    return made;
}

static constraint *of_type(lowering *state, const place *at, unsigned types) {
    constraint *made = new_constraint(state, SCHEMAC_TYPE, at);
    made->types = types;
    return made;
}

static const constraint *by_language(lowering *state, const constraint *value) {
    const place *at = value->place;
    constraint *code = new_constraint(state, SCHEMAC_PATTERN, at);
    LIST_PUSH(state->memory, code->patterns, pattern_for(state, slice_of(LANGUAGE_CODE), at));
    constraint *all = wrap_constraint(state, SCHEMAC_ALL, at, of_type(state, at, SCHEMAC_OBJECT));
    add_operand(state, all, wrap_constraint(state, SCHEMAC_PROPERTY_NAMES, at, code));
    add_operand(state, all, wrap_constraint(state, SCHEMAC_OTHER_PROPERTIES, at, value));
    return all;
}

const constraint *with_enrichment(lowering *state, const instance *in, constraint *plain) {
    const place *properties = sibling(state, in, "properties");
    if (properties && resolve_dialect(state->resolved, in->schema)->envelope) {
        add_operand(state, plain, implied_required(state, properties));
    }
    constraint *either = wrap_constraint(state, SCHEMAC_ANY, in->schema, plain);
    if (is_set(state->resolved, in->schema, "multilingual")) {
        add_operand(state, either, by_language(state, plain));
    }
    if (is_set(state->resolved, in->schema, "nullable")) {
        add_operand(state, either, of_type(state, in->schema, SCHEMAC_NULL));
    }
    return either->operands.count > 1 ? either : plain;
}
