/* Gathers the constraints that apply to one value. */
#include "types/choosing.h"

static void gather(chooser *state, aspect *into, const constraint *source) {
    if (state->last_visits[source->id] == state->visit) {
        return;
    }
    state->last_visits[source->id] = state->visit;
    if (source->kind != SCHEMAC_ALL && source->kind != SCHEMAC_REF) {
        LIST_PUSH(state->memory, into->atoms, source);
        return;
    }
    if (resolve_dialect(state->schema->resolved, source->place)) {
        LIST_PUSH(state->memory, into->schemas, source->place);
    }
    for (size_t i = 0; i < source->operands.count; i++) {
        gather(state, into, source->operands.items[i]);
    }
}

aspect aspect_of(chooser *state, constraint_list sources) {
    aspect found = {0};
    state->visit++;
    for (size_t i = 0; i < sources.count; i++) {
        gather(state, &found, sources.items[i]);
    }
    return found;
}

const term *term_behind(const chooser *state, const constraint *source) {
    const term *known = state->terms->by_constraint[source->id];
    return known ? known : state->terms->pool->always; /* it applies to nothing */
}

const term *aspect_rules(const chooser *state, aspect of) {
    term_list parts = {0};
    for (size_t i = 0; i < of.atoms.count; i++) {
        LIST_PUSH(state->memory, parts, term_behind(state, of.atoms.items[i]));
    }
    return term_all(state->terms->pool, parts);
}

unsigned admitted_by(const chooser *state, const term *formula) {
    unsigned forms = 0;
    for (value_form form = 0; form < FORM_COUNT; form++) {
        const term *narrowed = term_for_form(state->terms, formula, form);
        forms |= narrowed == state->terms->pool->never ? 0 : 1U << form;
    }
    return forms;
}

constraint_list open_branches(const chooser *state, const constraint *source, unsigned forms) {
    constraint_list open = {0};
    const bool is_union = source->kind == SCHEMAC_ANY || source->kind == SCHEMAC_ONE;
    for (size_t i = 0; is_union && i < source->operands.count; i++) {
        if (admitted_by(state, term_behind(state, source->operands.items[i])) & forms) {
            LIST_PUSH(state->memory, open, source->operands.items[i]);
        }
    }
    return open;
}

aspect aspect_narrowed(chooser *state, aspect whole, unsigned forms) {
    aspect waiting = aspect_of(state, whole.atoms);
    LIST_APPEND(state->memory, waiting.schemas, whole.schemas);
    constraint_list kept = {0};
    for (size_t i = 0; i < waiting.atoms.count; i++) {
        const constraint_list open = open_branches(state, waiting.atoms.items[i], forms);
        if (open.count == 1) {
            gather(state, &waiting, open.items[0]);
        } else {
            LIST_PUSH(state->memory, kept, waiting.atoms.items[i]);
        }
    }
    return (aspect){kept, waiting.schemas};
}

const place *aspect_annotation(const chooser *state, aspect of, const char *name) {
    const place *found = NULL;
    for (size_t i = 0; !found && i < of.schemas.count; i++) {
        found = resolve_member(state->schema->resolved, of.schemas.items[i], name);
    }
    return found;
}
