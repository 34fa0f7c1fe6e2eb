/* A layout gathers the keywords that surely apply to a container: those of a subschema, of its
 * references and allOf, and of the only branch of a union that admits such a container. Other
 * unions and conditions stay choices, which keeps the tables linear in the schema. */
#include "enrich/candidates.h"
#include "enrich/tables.h"

typedef struct {
    value_form form;
    constraint_list keywords;
    bool is_whole;
    map *met;
} gathering;

static const term *asked_of(table_planner *state, const constraint *source, value_form form) {
    return term_for_form(state->terms, state->terms->by_constraint[source->id], form);
}

bool admits(table_planner *state, const constraint *source, value_form form) {
    return asked_of(state, source, form) != state->terms->pool->never;
}

static constraint_list branches_of(table_planner *state, const constraint *source,
                                   value_form form) {
    const bool is_union = source->kind == SCHEMAC_ANY || source->kind == SCHEMAC_ONE;
    constraint_list branches = {0};
    for (size_t i = source->kind == SCHEMAC_IF; i < source->operands.count; i++) {
        if (!is_union || admits(state, source->operands.items[i], form)) {
            LIST_PUSH(state->memory, branches, source->operands.items[i]);
        }
    }
    return branches;
}

static bool concerns_parts(const table_planner *state, const constraint *source, value_form form) {
    switch (source->kind) {
    case SCHEMAC_ITEMS:
        return form == FORM_ARRAY;
    case SCHEMAC_OTHER_PROPERTIES: /* its operand has no term where a pattern takes every key */
        return form == FORM_OBJECT && state->terms->by_constraint[source->operands.items[0]->id];
    case SCHEMAC_REQUIRED:
    case SCHEMAC_PROPERTIES:
    case SCHEMAC_PATTERN_PROPERTIES:
        return form == FORM_OBJECT;
    default:
        return false;
    }
}

static bool is_choice(const constraint *source, value_form form) {
    return source->kind == SCHEMAC_ANY || source->kind == SCHEMAC_ONE ||
           source->kind == SCHEMAC_IF || (source->kind == SCHEMAC_DEPENDENT && form == FORM_OBJECT);
}

static void gather(table_planner *state, gathering *found, const constraint *source);

static void gather_choice(table_planner *state, gathering *found, const constraint *source) {
    const constraint_list branches = branches_of(state, source, found->form);
    if (branches.count == 1 && source->kind != SCHEMAC_DEPENDENT) {
        gather(state, found, branches.items[0]);
        return;
    }
    found->is_whole = false;
    for (size_t i = 0; i < branches.count; i++) {
        if (layout_for(state, branches.items[i], found->form)) {
            LIST_PUSH(state->memory, found->keywords, source);
            return;
        }
    }
}

static void gather(table_planner *state, gathering *found, const constraint *source) {
    if (map_get(found->met, KEY_OF(source))) {
        return;
    }
    map_put(found->met, KEY_OF(source), source);
    if (source->kind == SCHEMAC_ALL || source->kind == SCHEMAC_REF) {
        for (size_t i = 0; i < source->operands.count; i++) {
            gather(state, found, source->operands.items[i]);
        }
    } else if (is_choice(source, found->form)) {
        gather_choice(state, found, source);
    } else if (concerns_parts(state, source, found->form)) {
        LIST_PUSH(state->memory, found->keywords, source);
    } else {
        found->is_whole &= asked_of(state, source, found->form) == state->terms->pool->always;
    }
}

static layout *layout_of(table_planner *state, const constraint *source, const gathering *found) {
    buffer identity = buffer_new(state->memory);
    buffer_printf(&identity, "%u %d", found->form, found->is_whole);
    buffer_append(&identity, (slice){(const char *)found->keywords.items,
                                     found->keywords.count * sizeof *found->keywords.items});
    layout *shape = map_get(state->layouts_by_content, buffer_slice(&identity));
    if (!shape) {
        shape = ARENA_NEW(state->memory, layout);
        LIST_PUSH(state->memory, state->tables->layouts, shape);
        *shape = (layout){.number = state->tables->layouts.count,
                          .form = found->form,
                          .origin = source->place,
                          .keywords = found->keywords,
                          .flags = found->is_whole ? SCHEMAC_IS_WHOLE : 0};
        map_put(state->layouts_by_content, buffer_slice(&identity), shape);
    }
    return shape;
}

layout *layout_for(table_planner *state, const constraint *source, value_form form) {
    if (!admits(state, source, form)) {
        return NULL;
    }
    while (source->kind == SCHEMAC_ALL && source->operands.count == 1 &&
           source->operands.items[0]->kind == SCHEMAC_REF) {
        source = source->operands.items[0]->operands.items[0];
    }
    const size_t identity[] = {source->id, form};
    layout **known = map_get(state->layouts_by_source, KEY_OF(identity));
    if (!known) {
        gathering found = {.form = form, .is_whole = true, .met = map_new(state->memory)};
        gather(state, &found, source);
        known = ARENA_NEW(state->memory, layout *);
        *known = found.keywords.count ? layout_of(state, source, &found) : NULL;
        map_put(state->layouts_by_source, KEY_OF(identity), known);
    }
    return *known;
}

static property *property_named(table_planner *state, layout *shape, slice name) {
    property *named = map_get(shape->by_name, name);
    if (!named) {
        named = ARENA_NEW(state->memory, property);
        named->name = name;
        map_put(shape->by_name, name, named);
        LIST_PUSH(state->memory, shape->properties, named);
    }
    return named;
}

static void add_field(table_planner *state, property *named, const constraint *schema) {
    if (says_nothing(state, schema)) {
        return;
    }
    field *added = field_of_schema(state, schema);
    added->is_part = true;
    for (size_t i = 0; i < named->fields.count; i++) {
        if (named->fields.items[i] == added) {
            return;
        }
    }
    LIST_PUSH(state->memory, named->fields, added);
    named->flags |= added->flags & (SCHEMAC_IS_PRESERVED | SCHEMAC_IS_KEY);
}

static void add_declared(table_planner *state, layout *shape, const constraint *rule) {
    for (size_t i = 0; i < rule->names.count; i++) {
        property *named = property_named(state, shape, rule->names.items[i]);
        const constraint *schema = rule->operands.items[i];
        add_field(state, named, schema);
        if (slice_is(rule->place->key, "properties")) { /* and not unevaluatedProperties */
            named->flags |= SCHEMAC_IS_DECLARED;
            named->fallback =
                named->fallback ? named->fallback : sound_default(state->judge, schema);
        }
    }
}

/* The properties that the layout names get the field now, and the others at run time. */
static void add_selection(table_planner *state, layout *shape, const constraint *rule) {
    const constraint *schema = rule->operands.items[0];
    if (says_nothing(state, schema)) {
        return;
    }
    const selection added = {field_of_schema(state, schema), rule};
    added.field->is_part = true;
    LIST_PUSH(state->memory, shape->selections, added);
    map *excepted = map_new(state->memory);
    for (size_t i = 0; i < rule->names.count; i++) {
        map_put(excepted, rule->names.items[i], rule);
    }
    for (size_t i = 0; i < shape->properties.count; i++) {
        property *named = shape->properties.items[i];
        if (!map_get(excepted, named->name) && takes_unnamed_key(rule, named->name)) {
            add_field(state, named, schema);
        }
    }
}

static void add_choice(table_planner *state, layout *shape, const constraint *rule) {
    const constraint_list branches = branches_of(state, rule, shape->form);
    const bool is_union = rule->kind == SCHEMAC_ANY || rule->kind == SCHEMAC_ONE;
    choice added = {.source = rule};
    for (size_t i = 0; i < branches.count; i++) {
        field *branch = is_union ? field_of_schema(state, branches.items[i]) : NULL;
        layout *inner = branch ? branch->layouts[shape->form]
                               : layout_for(state, branches.items[i], shape->form);
        LIST_PUSH(state->memory, added.layouts, inner);
        if (branch) {
            LIST_PUSH(state->memory, added.branches, branch);
        }
    }
    if (rule->kind == SCHEMAC_IF) {
        added.condition =
            entry_for(state, state->terms->by_constraint[rule->operands.items[0]->id]);
    } else if (rule->kind == SCHEMAC_DEPENDENT) {
        const term has_name = {.kind = TERM_REQUIRED, .texts = rule->names};
        added.condition = entry_for(state, term_make(state->terms->pool, has_name));
        LIST_PUSH(state->memory, added.layouts, NULL);
    }
    LIST_PUSH(state->memory, shape->choices, added);
}

/* Spares the runtime a reading of it. The user's own formats cannot be judged here. */
static bool default_fits(const table_planner *state, const property *named) {
    bool fits = named->fallback && !state->work->settings.custom_formats.count;
    for (size_t i = 0; i < named->fields.count && fits; i++) {
        fits = value_satisfies(state->judge, named->fields.items[i]->source, named->fallback);
    }
    return fits;
}

static void finish_property(const table_planner *state, property *named) {
    for (size_t i = 0; i < named->fields.count; i++) {
        named->flags &= named->fields.items[i]->types ? ~0U : ~(unsigned)SCHEMAC_IS_DECLARED;
    }
    named->fallback = named->flags & SCHEMAC_IS_PRESERVED ? NULL : named->fallback;
    named->flags |= default_fits(state, named) ? SCHEMAC_DEFAULT_FITS : 0;
}

void fill_layout(table_planner *state, layout *shape) {
    const constraint_list keywords = shape->keywords;
    shape->by_name = map_new(state->memory);
    for (size_t i = 0; i < keywords.count; i++) {
        if (keywords.items[i]->kind == SCHEMAC_PROPERTIES) {
            add_declared(state, shape, keywords.items[i]);
        }
    }
    for (size_t i = 0; i < keywords.count; i++) {
        const constraint *rule = keywords.items[i];
        for (size_t j = 0; j < rule->names.count && !constraint_is_in_place(rule); j++) {
            property_named(state, shape, rule->names.items[j])->flags |=
                rule->kind == SCHEMAC_REQUIRED ? SCHEMAC_IS_REQUIRED : 0;
        }
    }
    for (size_t i = 0; i < keywords.count; i++) {
        const constraint *rule = keywords.items[i];
        if (constraint_is_in_place(rule)) {
            add_choice(state, shape, rule);
        } else if (rule->kind != SCHEMAC_PROPERTIES && rule->kind != SCHEMAC_REQUIRED) {
            add_selection(state, shape, rule);
        }
    }
    for (size_t i = 0; i < shape->properties.count; i++) {
        finish_property(state, shape->properties.items[i]);
    }
}
