/* A field for each subschema. Those that the runtime could not tell apart share one. */
#include "enrich/tables.h"

size_t entry_for(table_planner *state, const term *formula) {
    LIST_PUSH(state->memory, *state->entries, formula);
    return state->entries->count - 1;
}

size_t domain_number(table_planner *state, slice name) {
    const size_t number = map_number(state->domain_numbers, name) + 1;
    if (number == state->tables->domains.count) {
        LIST_PUSH(state->memory, state->tables->domains, name);
    }
    return number;
}

static unsigned admitted_types(table_planner *state, const constraint *schema) {
    unsigned types = 0;
    for (value_form form = 0; form < FORM_COUNT; form++) {
        static const unsigned of_form[FORM_COUNT] = {
            [FORM_OBJECT] = SCHEMAC_OBJECT, [FORM_ARRAY] = SCHEMAC_ARRAY,
            [FORM_STRING] = SCHEMAC_STRING, [FORM_NUMBER] = SCHEMAC_NUMBER,
            [FORM_TRUE] = SCHEMAC_BOOLEAN,  [FORM_FALSE] = SCHEMAC_BOOLEAN,
            [FORM_NULL] = SCHEMAC_NULL};
        types |= admits(state, schema, form) ? of_form[form] : 0;
    }
    return types;
}

/* Every string that the term names. The reader will turn down those that it excludes. */
static slice_list named_strings(table_planner *state, const term *formula) {
    const term *of_strings = term_for_form(state->terms, formula, FORM_STRING);
    const term_list parts = term_closure(state->terms->pool, (term_list){&of_strings, 1, 1});
    slice_list strings = {0};
    for (size_t i = 0; i < parts.count; i++) {
        if (parts.items[i]->kind == TERM_STRINGS) {
            LIST_APPEND(state->memory, strings, parts.items[i]->texts);
        }
    }
    term_texts_tidy(TERM_STRINGS, &strings);
    return strings;
}

static field sketch_field(table_planner *state, const constraint *schema) {
    const annotations marks = annotations_of(state->annotations, schema);
    field sketch = {.source = schema,
                    .flags = (marks.preserved ? SCHEMAC_IS_PRESERVED : 0) |
                             (marks.is_key ? SCHEMAC_IS_KEY : 0),
                    .domain = marks.expertise ? domain_number(state, marks.expertise->text) : 0};
    for (value_form form = 0; form <= FORM_ARRAY && !marks.preserved; form++) {
        sketch.layouts[form] = layout_for(state, schema, form);
    }
    return sketch;
}

bool says_nothing(table_planner *state, const constraint *schema) {
    if (state->terms->by_constraint[schema->id] != state->terms->pool->always) {
        return false;
    }
    const field sketch = sketch_field(state, schema);
    return !sketch.flags && !sketch.domain && !sketch.layouts[FORM_OBJECT] &&
           !sketch.layouts[FORM_ARRAY];
}

field *field_of_schema(table_planner *state, const constraint *schema) {
    field **known = &state->fields_by_id[schema->id];
    if (*known) {
        return *known;
    }
    const term *formula = state->terms->by_constraint[schema->id];
    const field sketch = sketch_field(state, schema);
    const uintptr_t identity[] = {formula->id, sketch.flags, sketch.domain,
                                  (uintptr_t)sketch.layouts[FORM_OBJECT],
                                  (uintptr_t)sketch.layouts[FORM_ARRAY]};
    *known = map_get(state->fields_by_content, KEY_OF(identity));
    if (!*known) {
        field *made = *known = ARENA_NEW(state->memory, field);
        *made = sketch;
        made->number = state->tables->fields.count;
        made->entry = entry_for(state, formula);
        made->types = admitted_types(state, schema);
        if (term_for_form(state->terms, formula, FORM_STRING) == state->terms->pool->always) {
            made->flags |= SCHEMAC_TAKES_ANY_STRING;
        }
        if (!(made->flags & SCHEMAC_IS_PRESERVED)) {
            made->strings = named_strings(state, formula);
        }
        map_put(state->fields_by_content, KEY_OF(identity), made);
        LIST_PUSH(state->memory, state->tables->fields, made);
    }
    return *known;
}
