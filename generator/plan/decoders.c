/* Plans the functions that fill C types. A container is filled by the body that validates it. Only
 * a value whose verdict its caller needs, or whose alternative is not known before it ends, is read
 * by a validating reader first and filled on a second reading. */
#include "plan/planner.h"

static place_list origins_of(const planner *state, const c_type *type) {
    place_list origins = {0};
    LIST_PUSH(state->memory, origins,
              type->schema ? type->schema : state->schema->constraints.items[0]->place);
    return origins;
}

static const term *only(const planner *state, const term *must, unsigned forms) {
    return term_both(state->pool, must,
                     term_make(state->pool, (term){.kind = TERM_FORMS, .least = forms}));
}

route route_into(planner *state, const term *must, const c_field *field, place_list origins) {
    route path = {.field = field};
    if (type_is_struct(field->type)) {
        path.decoder = decoder_for(state, must, field->type);
    } else {
        path.reader = reader_for(state, (goal){.must = must}, origins, false);
    }
    return path;
}

/* The last alternative of a form needs no test. */
static const reader *teller_for(planner *state, const term *must, const c_type *type,
                                value_form form) {
    goal wanted = {.must = only(state, must, 1U << form)};
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        if (field->branch && field->type->forms == 1U << form) {
            LIST_PUSH(state->memory, wanted.wants, field->branch);
        }
    }
    return wanted.wants.count-- > 1 ? reader_for(state, wanted, origins_of(state, type), false)
                                    : NULL;
}

static void plan_alternatives(planner *state, decoder *planned, const term *must) {
    const c_type *type = planned->type;
    unsigned left = type->forms;
    for (value_form form = FORM_OBJECT; form <= FORM_ARRAY; form++) {
        planned->tellers[form] = teller_for(state, must, type, form);
    }
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        const unsigned forms = field->type->forms & (field->branch ? ALL_FORMS : left);
        const bool is_told = field->branch && planned->tellers[__builtin_ctz(forms)];
        const route path =
            route_into(state, is_told ? state->pool->always : only(state, must, forms), field,
                       origins_of(state, type));
        LIST_PUSH(state->memory, planned->alternatives, path);
        left &= ~forms;
    }
    if (type->kind == TYPE_NULLABLE) {
        const goal null = {.must = only(state, must, 1U << FORM_NULL)};
        planned->null_reader = reader_for(state, null, origins_of(state, type), false);
    }
}

static void plan_conditional(planner *state, decoder *planned, const term *must) {
    const c_type *type = planned->type;
    goal wanted = {.must = must};
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        const route path = route_into(state, state->pool->always, field, origins_of(state, type));
        LIST_PUSH(state->memory, planned->alternatives, path);
        if (field->branch) {
            LIST_PUSH(state->memory, wanted.wants, field->branch);
        }
    }
    planned->tellers[0] = reader_for(state, wanted, origins_of(state, type), false);
}

const decoder *decoder_for(planner *state, const term *must, const c_type *type) {
    const bool is_container = type->kind == TYPE_OBJECT || type->kind == TYPE_ARRAY;
    const value_form form = type->kind == TYPE_OBJECT ? FORM_OBJECT : FORM_ARRAY;
    must = is_container ? term_for_form(state->schema, must, form) : must;
    const void *const identity[] = {must, type};
    decoder *found = map_get(state->decoders, KEY_OF(identity));
    if (found) {
        return found;
    }
    found = ARENA_NEW(state->memory, decoder);
    *found = (decoder){
        .id = state->plan.decoders.count, .type = type, .only_fills = must == state->pool->always};
    map_put(state->decoders, KEY_OF(identity), found);
    LIST_PUSH(state->memory, state->plan.decoders, found);
    if (is_container) {
        found->body = add_body(state, (body){.form = form,
                                             .goal.must = must,
                                             .origins = origins_of(state, type),
                                             .type = type});
    } else {
        (type->is_conditional ? plan_conditional : plan_alternatives)(state, found, must);
    }
    return found;
}

void plan_decoding(planner *state, const type_graph *types) {
    state->decoders = map_new(state->memory);
    state->plan.root_route =
        route_into(state, state->schema->root, &types->root, origins_of(state, types->root.type));
    for (size_t i = 0; i < types->types.count; i++) {
        const c_type *type = types->types.items[i];
        for (size_t j = 0; j < type->fields.count; j++) {
            const c_field *field = &type->fields.items[j];
            if (field->fallback && !field_default_is_constant(field)) {
                const route path =
                    route_into(state, state->pool->always, field, origins_of(state, type));
                LIST_PUSH(state->memory, state->plan.default_routes, path);
            }
        }
    }
}
