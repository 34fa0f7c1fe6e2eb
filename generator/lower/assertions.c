/* The keywords that judge a value without a subschema. */
#include "lower/lowering.h"
#include "rules/types.h"

#include <schemac/decimal.h>

uint64_t count_value(const place *number) {
    uint64_t count = 0;
    const schemac_span text = slice_span(number->text);
    return schemac_decimal_magnitude(text, &count) ? count : UNBOUNDED;
}

static bool is_true(const place *value) {
    return value && json_is_true(value->json);
}

static const constraint *lower_type(lowering *state, const instance *in, constraint *made) {
    const place *value = made->place;
    const dialect *rules = resolve_dialect(state->resolved, in->schema);
    made->types = types_named(value->text);
    for (size_t i = 0; i < value->children.count; i++) {
        made->types |= types_named(value->children.items[i]->text);
    }
    if (rules->draft == DRAFT_4 && made->types & SCHEMAC_INTEGER &&
        !(made->types & SCHEMAC_NUMBER)) {
        made->types ^= SCHEMAC_INTEGER | SCHEMAC_PLAIN_INTEGER;
    }
    if (!rules->enrichment && is_true(sibling(state, in, "nullable"))) {
        made->types |= SCHEMAC_NULL;
    }
    return made;
}

static const constraint *lower_enum(lowering *state, const instance *in, constraint *made) {
    (void)in;
    if (slice_is(made->place->key, "const")) {
        LIST_PUSH(state->memory, made->values, made->place);
    } else {
        LIST_APPEND(state->memory, made->values, made->place->children);
    }
    return made;
}

/* In draft 4, exclusiveMinimum and exclusiveMaximum are booleans that qualify the bound. */
static const constraint *lower_number(lowering *state, const instance *in, constraint *made) {
    if (made->kind == SCHEMAC_MINIMUM && is_true(sibling(state, in, "exclusiveMinimum"))) {
        made->kind = SCHEMAC_EXCLUSIVE_MINIMUM;
    } else if (made->kind == SCHEMAC_MAXIMUM && is_true(sibling(state, in, "exclusiveMaximum"))) {
        made->kind = SCHEMAC_EXCLUSIVE_MAXIMUM;
    }
    made->number = made->place->text;
    return json_is_number(made->place->json) ? made : NULL;
}

static const constraint *lower_count(lowering *state, const instance *in, constraint *made) {
    (void)state;
    (void)in;
    const bool is_minimum = made->place->key.data[1] == 'i';
    *(is_minimum ? &made->least : &made->most) = count_value(made->place);
    return made;
}

static const constraint *lower_pattern(lowering *state, const instance *in, constraint *made) {
    (void)in;
    const pattern *compiled = pattern_for(state, made->place->text, made->place);
    LIST_PUSH(state->memory, made->patterns, compiled);
    return compiled ? made : NULL;
}

static const constraint *lower_format(lowering *state, const instance *in, constraint *made) {
    (void)in;
    made->format = format_for(state, made->place);
    return made->format ? made : NULL;
}

static const constraint *lower_unique(lowering *state, const instance *in, constraint *made) {
    (void)state;
    (void)in;
    return is_true(made->place) ? made : NULL;
}

constraint *required_names(lowering *state, const place *names) {
    constraint *made = new_constraint(state, SCHEMAC_REQUIRED, names);
    map *listed = map_new(state->memory);
    for (size_t i = 0; i < names->children.count; i++) {
        const slice name = names->children.items[i]->text;
        if (map_number(listed, name) == made->names.count) {
            LIST_PUSH(state->memory, made->names, name);
        }
    }
    return made;
}

static const struct {
    const char *keyword;
    schemac_kind kind;
    const constraint *(*finish)(lowering *state, const instance *in, constraint *made);
} assertions[] = {
    {"type", SCHEMAC_TYPE, lower_type},
    {"enum", SCHEMAC_ENUM, lower_enum},
    {"const", SCHEMAC_ENUM, lower_enum},
    {"minimum", SCHEMAC_MINIMUM, lower_number},
    {"maximum", SCHEMAC_MAXIMUM, lower_number},
    {"exclusiveMinimum", SCHEMAC_EXCLUSIVE_MINIMUM, lower_number},
    {"exclusiveMaximum", SCHEMAC_EXCLUSIVE_MAXIMUM, lower_number},
    {"multipleOf", SCHEMAC_MULTIPLE_OF, lower_number},
    {"minLength", SCHEMAC_LENGTH, lower_count},
    {"maxLength", SCHEMAC_LENGTH, lower_count},
    {"pattern", SCHEMAC_PATTERN, lower_pattern},
    {"format", SCHEMAC_FORMAT, lower_format},
    {"minItems", SCHEMAC_ITEM_COUNT, lower_count},
    {"maxItems", SCHEMAC_ITEM_COUNT, lower_count},
    {"uniqueItems", SCHEMAC_UNIQUE_ITEMS, lower_unique},
    {"minProperties", SCHEMAC_PROPERTY_COUNT, lower_count},
    {"maxProperties", SCHEMAC_PROPERTY_COUNT, lower_count},
};

const constraint *lower_assertion(lowering *state, const instance *in, const place *value) {
    for (size_t i = 0; i < sizeof assertions / sizeof *assertions; i++) {
        if (slice_is(value->key, assertions[i].keyword)) {
            return assertions[i].finish(state, in,
                                        new_constraint(state, assertions[i].kind, value));
        }
    }
    return slice_is(value->key, "required") ? required_names(state, value)
                                            : lower_applicator(state, in, value);
}
