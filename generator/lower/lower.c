/* Each schema becomes one ALL with a constraint for each keyword. A schema whose dynamic references
 * depend on the way to it is lowered once for each scope. */
#include "load/diagnostics.h"
#include "lower/lowering.h"

enum { MAX_CONSTRAINTS = 4000000 };

constraint *new_constraint(lowering *state, schemac_kind kind, const place *at) {
    constraint *made = ARENA_NEW(state->memory, constraint);
    *made =
        (constraint){.kind = kind, .id = state->constraints.count, .place = at, .most = UNBOUNDED};
    LIST_PUSH(state->memory, state->constraints, made);
    return made;
}

void add_operand(lowering *state, constraint *parent, const constraint *operand) {
    if (operand) {
        LIST_PUSH(state->memory, parent->operands, operand);
    }
}

constraint *wrap_constraint(lowering *state, schemac_kind kind, const place *at,
                            const constraint *operand) {
    constraint *made = new_constraint(state, kind, at);
    add_operand(state, made, operand);
    return made;
}

const constraint *subschema(lowering *state, const instance *outer, const place *schema) {
    const dynamic_scope *scope = dynamic_enter(state->resolved, outer->scope, schema);
    const void *const identity[] = {schema, scope};
    constraint *whole = map_get(state->by_instance, KEY_OF(identity));
    if (!whole) {
        whole =
            new_constraint(state, json_is_false(schema->json) ? SCHEMAC_ANY : SCHEMAC_ALL, schema);
        map_put(state->by_instance, KEY_OF(identity), whole);
        LIST_PUSH(state->memory, state->instances, (instance){schema, scope, whole});
    }
    return whole;
}

const pattern *pattern_for(lowering *state, slice source, const place *blamed) {
    const pattern *compiled = map_get(state->patterns, source);
    if (compiled) {
        return compiled;
    }
    pattern_fault fault = {0};
    compiled = pattern_compile(state->memory, source, &fault);
    if (compiled) {
        map_put(state->patterns, source, compiled);
    } else {
        const bool is_key = source.data == blamed->key.data;
        (is_key ? report_key : report)(state->work, SEVERITY_ERROR, blamed,
                                       "the pattern cannot be used: %s, at its byte %zu",
                                       fault.message, fault.offset + 1);
    }
    return compiled;
}

const place *sibling(const lowering *state, const instance *in, const char *name) {
    const place *member = place_member(in->schema, name);
    return member && is_sound(state->resolved, member) ? member : NULL;
}

static void add_leftover(lowering *state, const instance *in, constraint *all, bool of_items) {
    const place *value =
        sibling(state, in, of_items ? "unevaluatedItems" : "unevaluatedProperties");
    if (value) {
        const leftover added = {all, new_constraint(state, SCHEMAC_ALL, value),
                                subschema(state, in, value), of_items};
        add_operand(state, all, added.holder);
        LIST_PUSH(state->memory, state->leftovers, added);
    }
}

/* The type comes first: where it is wrong, no other error is of use. */
static void add_keywords(lowering *state, const instance *in, constraint *all) {
    const place *type = sibling(state, in, "type");
    if (type) {
        add_operand(state, all, lower_assertion(state, in, type));
    }
    for (size_t i = 0; i < in->schema->children.count; i++) {
        const place *member = in->schema->children.items[i];
        if (member != type && is_sound(state->resolved, member)) {
            const bool asserts = resolve_keyword(state->resolved, member)->role == ROLE_ASSERTION;
            add_operand(state, all,
                        (asserts ? lower_assertion : lower_applicator)(state, in, member));
        }
    }
    add_leftover(state, in, all, true);
    add_leftover(state, in, all, false);
}

static void lower_instance(lowering *state, const instance *in) {
    if (!json_is_object(in->schema->json)) {
        return;
    }
    if (!resolve_dialect(state->resolved, in->schema)->enrichment) {
        add_keywords(state, in, in->whole);
        return;
    }
    constraint *plain = new_constraint(state, SCHEMAC_ALL, in->schema);
    add_keywords(state, in, plain);
    const constraint *widened = with_enrichment(state, in, plain);
    if (widened == plain) {
        in->whole->operands = plain->operands;
    } else {
        add_operand(state, in->whole, widened);
    }
}

constraint_graph lower_subject(job *work, const subject *input, const resolution *resolved) {
    lowering state = {.work = work,
                      .memory = work->memory,
                      .input = input,
                      .resolved = resolved,
                      .by_instance = map_new(work->memory),
                      .patterns = map_new(work->memory)};
    if (!place_is_schema(input->root)) {
        report(work, SEVERITY_ERROR, input->root, "a schema must be an object or a boolean");
        return (constraint_graph){0};
    }
    check_forms(work, resolved);
    const constraint *root = subschema(&state, &(instance){0}, input->root);
    for (size_t i = 0; i < state.instances.count && state.constraints.count <= MAX_CONSTRAINTS;
         i++) {
        const instance next = state.instances.items[i];
        lower_instance(&state, &next);
    }
    if (state.constraints.count > MAX_CONSTRAINTS) {
        report(work, SEVERITY_ERROR, input->root, "the schema has more than %d constraints",
               MAX_CONSTRAINTS);
    } else if (check_chains(&state)) {
        lower_leftovers(&state);
    }
    return (constraint_graph){root, state.constraints.count};
}
