/* Which defaults a decoder applies. */
#include "types/choosing.h"

#include <schemac/decimal.h>
#include <schemac/from_text.h>

#include <string.h>

const place *default_for(const chooser *state, aspect of, constraint_list declarations) {
    const place *value = aspect_annotation(state, of, "default");
    for (size_t i = 0; value && i < declarations.count; i++) {
        if (!state->defaults.satisfies(state->defaults.judge, declarations.items[i], value)) {
            return NULL;
        }
    }
    return value;
}

/* Whether no part of the value is a number or a string that some C type cannot hold. */
static bool is_modest(const place *value) {
    const schemac_span text = slice_span(value->text);
    bool modest = !json_is_string(value->json) || !memchr(value->text.data, 0, value->text.size);
    if (json_is_number(value->json)) {
        double nearest = 0;
        modest = schemac_to_double(text, &nearest) && nearest > -0x1p63 && nearest < 0x1p63;
    }
    for (size_t i = 0; modest && i < value->children.count; i++) {
        modest = is_modest(value->children.items[i]);
    }
    return modest;
}

static bool can_hold(const c_type *type, const place *value) {
    const schemac_span text = slice_span(value->text);
    uint64_t magnitude = 0;
    double nearest = 0;
    switch (type->kind) {
    case TYPE_INTEGER:
        return schemac_decimal_magnitude(text, &magnitude) &&
               (!type->is_signed || magnitude <= (uint64_t)INT64_MAX + (*text.begin == '-'));
    case TYPE_DOUBLE:
        return schemac_to_double(text, &nearest);
    default:
        return (type->kind != TYPE_TEXT && !type_is_struct(type)) || is_modest(value);
    }
}

static bool has_object(const place *value) {
    bool found = json_is_object(value->json);
    for (size_t i = 0; !found && i < value->children.count; i++) {
        found = has_object(value->children.items[i]);
    }
    return found;
}

/* An object in such a default could call for the same default, without end. */
static bool leads_back(const type_graph *graph, const c_field *field, const c_type *holder) {
    arena *scratch = arena_new();
    bool *seen = ARENA_ARRAY(scratch, bool, graph->types.count);
    LIST(const c_type *) waiting = {0};
    LIST_PUSH(scratch, waiting, field->type);
    while (waiting.count && !seen[holder->id]) {
        const c_type *next = waiting.items[--waiting.count];
        if (next && !seen[next->id]) {
            seen[next->id] = true;
            LIST_PUSH(scratch, waiting, next->item.type);
            for (size_t i = 0; i < next->fields.count; i++) {
                LIST_PUSH(scratch, waiting, next->fields.items[i].type);
            }
        }
    }
    const bool found = seen[holder->id];
    arena_free(scratch);
    return found;
}

void drop_unfit_defaults(const type_graph *graph) {
    for (size_t i = 0; i < graph->types.count; i++) {
        const c_type *type = graph->types.items[i];
        for (size_t j = 0; j < type->fields.count; j++) {
            c_field *field = &type->fields.items[j];
            if (field->fallback &&
                (!can_hold(field->type, field->fallback) ||
                 (has_object(field->fallback) && leads_back(graph, field, type)))) {
                field->fallback = NULL;
            }
        }
    }
}

bool field_default_is_constant(const c_field *field) {
    enum { SURE_TO_FIT_AN_INT = 9 };
    const slice text = field->fallback->text;
    if (field->type->kind == TYPE_INTEGER) {
        return text.size <= SURE_TO_FIT_AN_INT && !strpbrk(text.data, "eE");
    }
    return field->type->kind == TYPE_BOOLEAN || field->type->kind == TYPE_ENUM;
}
