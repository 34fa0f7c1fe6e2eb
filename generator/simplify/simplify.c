#include "simplify/simplify.h"

/* Deeper references wait their turn, which bounds the recursion. */
enum { DEEPEST_REFERENCE = 200 };

typedef struct {
    simplified *result;
    term_pool *pool;
    bool *started; /* by constraint id */
    constraint_list postponed;
    size_t depth;
} simplifier;

static const term *term_of(simplifier *state, const constraint *source);

static slice_list one_text(term_pool *pool, slice text) {
    slice_list texts = {0};
    LIST_PUSH(pool->memory, texts, text);
    return texts;
}

static slice_list sorted_texts(term_pool *pool, term_kind kind, slice_list texts) {
    slice_list sorted = {0};
    LIST_APPEND(pool->memory, sorted, texts);
    term_texts_tidy(kind, &sorted);
    return sorted;
}

static const term *required(term_pool *pool, slice name) {
    return term_make(pool, (term){.kind = TERM_REQUIRED, .texts = one_text(pool, name)});
}

static const term *range(term_pool *pool, term_kind kind, uint64_t least, uint64_t most) {
    if (least == 0 && most == UNBOUNDED) {
        return pool->always;
    }
    return term_make(pool, (term){.kind = kind, .least = least, .most = most});
}

static const term *with_operand(term_pool *pool, term sketch, const term *operand) {
    if (operand == pool->always && term_selects_parts(&sketch)) {
        return pool->always;
    }
    LIST_PUSH(pool->memory, sketch.operands, operand);
    return term_make(pool, sketch);
}

static const term *types_term(term_pool *pool, unsigned types) {
    const unsigned numeric = SCHEMAC_NUMBER | SCHEMAC_INTEGER | SCHEMAC_PLAIN_INTEGER;
    const unsigned types_of_form[FORM_COUNT] = {
        [FORM_OBJECT] = SCHEMAC_OBJECT, [FORM_ARRAY] = SCHEMAC_ARRAY,
        [FORM_STRING] = SCHEMAC_STRING, [FORM_NUMBER] = numeric,
        [FORM_TRUE] = SCHEMAC_BOOLEAN,  [FORM_FALSE] = SCHEMAC_BOOLEAN,
        [FORM_NULL] = SCHEMAC_NULL};
    unsigned mask = 0;
    for (unsigned form = 0; form < FORM_COUNT; form++) {
        mask |= types & types_of_form[form] ? 1U << form : 0;
    }
    if (types & SCHEMAC_NUMBER || !(types & numeric)) {
        return term_of_forms(pool, mask);
    }
    const term whole = {.kind = types & SCHEMAC_INTEGER ? TERM_INTEGER : TERM_PLAIN_INTEGER};
    return term_both(pool, term_of_forms(pool, mask), term_make(pool, whole));
}

static const term *values_term(term_pool *pool, place_list values);

/* An array or object constant is a schema that admits nothing else, so it is read in one pass. */
static const term *container_term(term_pool *pool, const place *value) {
    const bool is_object = json_is_object(value->json);
    const size_t count = value->children.count;
    term_list parts = {0};
    term others = {.kind = TERM_OTHER_PROPERTIES, .origin = value};
    LIST_PUSH(pool->memory, parts,
              term_of_forms(pool, 1U << (is_object ? FORM_OBJECT : FORM_ARRAY)));
    for (size_t i = 0; i < count; i++) {
        const place *child = value->children.items[i];
        term part = {.kind = TERM_ITEMS, .least = i, .most = i, .origin = child};
        if (is_object) {
            part =
                (term){.kind = TERM_PROPERTY, .texts = one_text(pool, child->key), .origin = child};
            LIST_PUSH(pool->memory, parts, required(pool, child->key));
            LIST_PUSH(pool->memory, others.texts, child->key);
        }
        LIST_PUSH(pool->memory, parts,
                  with_operand(pool, part, values_term(pool, (place_list){&child, 1, 1})));
    }
    term_texts_tidy(others.kind, &others.texts);
    LIST_PUSH(pool->memory, parts,
              is_object ? with_operand(pool, others, pool->never)
                        : range(pool, TERM_ITEM_COUNT, count, count));
    return term_all(pool, parts);
}

static const term *set_term(term_pool *pool, term_kind kind, slice_list texts) {
    if (!texts.count) {
        return pool->never;
    }
    const term set = {.kind = kind, .texts = sorted_texts(pool, kind, texts)};
    return term_both(pool, term_of_forms(pool, 1U << term_form(&set)), term_make(pool, set));
}

static const term *values_term(term_pool *pool, place_list values) {
    term_list choices = {0};
    slice_list strings = {0};
    slice_list numbers = {0};
    for (size_t i = 0; i < values.count; i++) {
        const place *value = values.items[i];
        if (json_is_string(value->json)) {
            LIST_PUSH(pool->memory, strings, value->text);
        } else if (json_is_number(value->json)) {
            LIST_PUSH(pool->memory, numbers, value->text);
        } else if (place_is_container(value)) {
            LIST_PUSH(pool->memory, choices, container_term(pool, value));
        } else {
            const value_form truth = json_is_true(value->json) ? FORM_TRUE : FORM_FALSE;
            LIST_PUSH(pool->memory, choices,
                      term_of_forms(pool, 1U << (json_is_null(value->json) ? FORM_NULL : truth)));
        }
    }
    LIST_PUSH(pool->memory, choices, set_term(pool, TERM_STRINGS, strings));
    LIST_PUSH(pool->memory, choices, set_term(pool, TERM_NUMBERS, numbers));
    return term_any(pool, choices);
}

/* A schema that is only a reference is known by its target's name. */
static const place *origin_of(const constraint *schema) {
    while (schema->operands.count == 1 &&
           (schema->kind == SCHEMAC_REF ||
            (schema->kind == SCHEMAC_ALL && schema->operands.items[0]->kind == SCHEMAC_REF))) {
        schema = schema->operands.items[0];
    }
    return schema->place;
}

static const term *selection(simplifier *state, term sketch, const constraint *operand) {
    sketch.origin = origin_of(operand);
    return with_operand(state->pool, sketch, term_of(state, operand));
}

static const term *by_key_pattern(simplifier *state, const constraint *source) {
    const bool others = source->kind == SCHEMAC_OTHER_PROPERTIES;
    term sketch = {.kind = others ? TERM_OTHER_PROPERTIES : TERM_PATTERN_PROPERTIES,
                   .patterns = source->patterns};
    for (size_t i = 0; i < source->patterns.count; i++) {
        if (pattern_matches_all(source->patterns.items[i])) {
            if (others) {
                return state->pool->always;
            }
            sketch = (term){.kind = TERM_OTHER_PROPERTIES};
        }
    }
    sketch.texts = sorted_texts(state->pool, sketch.kind, source->names);
    return selection(state, sketch, source->operands.items[0]);
}

static const term *by_name(simplifier *state, const constraint *source) {
    term_pool *pool = state->pool;
    term_list parts = {0};
    for (size_t i = 0; i < source->names.count; i++) {
        const slice name = source->names.items[i];
        const term *part =
            source->kind == SCHEMAC_REQUIRED
                ? required(pool, name)
                : selection(state, (term){.kind = TERM_PROPERTY, .texts = one_text(pool, name)},
                            source->operands.items[i]);
        LIST_PUSH(pool->memory, parts, part);
    }
    return term_all(pool, parts);
}

static term_list operand_terms(simplifier *state, const constraint *source) {
    term_list terms = {0};
    for (size_t i = 0; i < source->operands.count; i++) {
        const term *operand = term_of(state, source->operands.items[i]);
        LIST_PUSH(state->pool->memory, terms, operand);
    }
    return terms;
}

static const term *translate(simplifier *state, const constraint *source) {
    term_pool *pool = state->pool;
    const constraint *const *operands = source->operands.items;
    switch (source->kind) {
    case SCHEMAC_ALL:
    case SCHEMAC_REF:
        return term_all(pool, operand_terms(state, source));
    case SCHEMAC_ANY:
        return term_any(pool, operand_terms(state, source));
    case SCHEMAC_ONE:
        return term_one(pool, operand_terms(state, source));
    case SCHEMAC_NOT:
        return term_not(pool, term_of(state, operands[0]));
    case SCHEMAC_IF:
        return term_rebuild(pool, &(term){.kind = TERM_IF}, operand_terms(state, source));
    case SCHEMAC_DEPENDENT: {
        const term *then = term_of(state, operands[0]);
        const term *present = required(pool, source->names.items[0]);
        return term_if(pool, term_both(pool, term_of_forms(pool, 1U << FORM_OBJECT), present), then,
                       pool->always);
    }
    case SCHEMAC_TYPE:
        return types_term(pool, source->types);
    case SCHEMAC_ENUM:
        return values_term(pool, source->values);
    case SCHEMAC_MINIMUM:
    case SCHEMAC_MAXIMUM:
    case SCHEMAC_EXCLUSIVE_MINIMUM:
    case SCHEMAC_EXCLUSIVE_MAXIMUM:
        return term_make(pool, (term){.kind = TERM_BOUND,
                                      .relation = source->kind,
                                      .texts = one_text(pool, source->number)});
    case SCHEMAC_MULTIPLE_OF:
        return term_make(pool,
                         (term){.kind = TERM_MULTIPLE_OF, .texts = one_text(pool, source->number)});
    case SCHEMAC_LENGTH:
        return range(pool, TERM_LENGTH, source->least, source->most);
    case SCHEMAC_PATTERN:
        return pattern_matches_all(source->patterns.items[0])
                   ? pool->always
                   : term_make(pool, (term){.kind = TERM_PATTERN, .patterns = source->patterns});
    case SCHEMAC_FORMAT:
        return term_make(pool, (term){.kind = TERM_FORMAT, .format = source->format});
    case SCHEMAC_ITEM_COUNT:
        return range(pool, TERM_ITEM_COUNT, source->least, source->most);
    case SCHEMAC_UNIQUE_ITEMS:
        return term_make(pool, (term){.kind = TERM_UNIQUE_ITEMS});
    case SCHEMAC_ITEMS:
        return selection(state,
                         (term){.kind = TERM_ITEMS, .least = source->least, .most = source->most},
                         operands[0]);
    case SCHEMAC_CONTAINS:
        if (source->least == 0 && source->most == UNBOUNDED) {
            return pool->always;
        }
        return selection(
            state, (term){.kind = TERM_CONTAINS, .least = source->least, .most = source->most},
            operands[0]);
    case SCHEMAC_PROPERTY_COUNT:
        return range(pool, TERM_PROPERTY_COUNT, source->least, source->most);
    case SCHEMAC_REQUIRED:
    case SCHEMAC_PROPERTIES:
        return by_name(state, source);
    case SCHEMAC_PATTERN_PROPERTIES:
    case SCHEMAC_OTHER_PROPERTIES:
        return by_key_pattern(state, source);
    case SCHEMAC_PROPERTY_NAMES:
        break;
    }
    return selection(state, (term){.kind = TERM_PROPERTY_NAMES}, operands[0]);
}

static const term *term_of(simplifier *state, const constraint *source) {
    const term **known = &state->result->by_constraint[source->id];
    if (*known) {
        return *known;
    }
    if (state->started[source->id] || state->depth > DEEPEST_REFERENCE) {
        LIST_PUSH(state->pool->memory, state->postponed, source);
        return term_make(state->pool, (term){.kind = TERM_LATER, .source = source});
    }
    state->started[source->id] = true;
    LIST_PUSH(state->pool->memory, state->result->constraints, source);
    state->depth++;
    *known = translate(state, source);
    state->depth--;
    return *known;
}

simplified *simplify(arena *memory, constraint_graph graph) {
    simplified *result = ARENA_NEW(memory, simplified);
    result->pool = term_pool_new(memory);
    result->by_constraint = ARENA_ARRAY(memory, const term *, graph.count);
    result->by_form = map_new(memory);
    simplifier state = {
        .result = result, .pool = result->pool, .started = ARENA_ARRAY(memory, bool, graph.count)};
    result->root = term_of(&state, graph.root);
    for (size_t i = 0; i < state.postponed.count; i++) {
        (void)term_of(&state, state.postponed.items[i]);
    }
    return result;
}

const term *term_for_form(simplified *schema, const term *formula, value_form form) {
    term_pool *pool = schema->pool;
    if (formula->kind == TERM_LATER) {
        return term_for_form(schema, schema->by_constraint[formula->source->id], form);
    }
    if (formula->kind == TERM_FORMS) {
        return formula->least >> form & 1 ? pool->always : pool->never;
    }
    if (!term_is_connective(formula)) {
        return term_form(formula) == form ? formula : pool->always;
    }
    const term **by_form = map_get(schema->by_form, KEY_OF(formula));
    if (!by_form) {
        by_form = ARENA_ARRAY(pool->memory, const term *, FORM_COUNT);
        map_put(schema->by_form, KEY_OF(formula), by_form);
    }
    if (!by_form[form]) {
        term_list operands = {0};
        for (size_t i = 0; i < formula->operands.count; i++) {
            const term *operand = term_for_form(schema, formula->operands.items[i], form);
            LIST_PUSH(pool->memory, operands, operand);
        }
        by_form[form] = term_rebuild(pool, formula, operands);
    }
    return by_form[form];
}
