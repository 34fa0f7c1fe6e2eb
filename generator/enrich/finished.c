/* A value is finished if it is valid and enrichment would find nothing in it: no default to add
 * or, for a report, no gap either. That is a schema like any other, so it gets a generated reader,
 * and a clean record costs one reading. A value that such a reader refuses is looked into. */
#include "enrich/tables.h"

/* Few records of a larger schema have every property, and choices would multiply the code. */
enum { MOST_PROPERTIES_TO_COMPLETE = 128 };

typedef struct {
    table_planner *state;
    term_pool *pool;
    unsigned watched;
    const constraint *stand_ins; /* by layout number; each has the layout's term */
} finisher;

static const term *of_layout(const finisher *run, const layout *shape) {
    if (!shape || !(shape->flags & run->watched)) {
        return run->pool->always;
    }
    return term_make(run->pool,
                     (term){.kind = TERM_LATER, .source = &run->stand_ins[shape->number]});
}

static const term *of_field(const finisher *run, const field *each) {
    return term_both(run->pool, of_layout(run, each->layouts[FORM_OBJECT]),
                     of_layout(run, each->layouts[FORM_ARRAY]));
}

static void add_part(const finisher *run, term_list *parts, term sketch, const term *operand) {
    if (operand != run->pool->always) {
        sketch.operands = (term_list){0};
        LIST_PUSH(run->pool->memory, sketch.operands, operand);
        LIST_PUSH(run->pool->memory, *parts, term_make(run->pool, sketch));
    }
}

static void add_property(const finisher *run, term_list *parts, const layout *shape,
                         const property *named) {
    const bool is_gap = run->watched & SCHEMAC_HAS_MEMBERS && named->flags & SCHEMAC_IS_DECLARED;
    const term *value =
        is_gap ? term_of_forms(run->pool, ALL_FORMS & ~(1U << FORM_NULL)) : run->pool->always;
    term sketch = {.kind = TERM_REQUIRED};
    LIST_PUSH(run->pool->memory, sketch.texts, named->name);
    if (is_gap || named->fallback) {
        LIST_PUSH(run->pool->memory, *parts, term_make(run->pool, sketch));
    }
    for (size_t i = 0; i < named->fields.count; i++) {
        value = term_both(run->pool, value, of_field(run, named->fields.items[i]));
    }
    sketch.kind = TERM_PROPERTY;
    sketch.origin = named->fields.count ? named->fields.items[0]->source->place : shape->origin;
    add_part(run, parts, sketch, value);
}

static void add_selection(const finisher *run, term_list *parts, selection each) {
    const constraint *source = each.source;
    term sketch = {.kind = TERM_ITEMS, .least = source->least, .most = source->most};
    if (source->kind != SCHEMAC_ITEMS) {
        sketch = (term){.kind = source->kind == SCHEMAC_OTHER_PROPERTIES ? TERM_OTHER_PROPERTIES
                                                                         : TERM_PATTERN_PROPERTIES,
                        .patterns = source->patterns};
        LIST_APPEND(run->pool->memory, sketch.texts, source->names);
        term_texts_tidy(sketch.kind, &sketch.texts);
    }
    sketch.origin = each.field->source->place;
    add_part(run, parts, sketch, of_field(run, each.field));
}

static void add_choice(const finisher *run, term_list *parts, const choice *each) {
    const term *const *entries = run->state->entries->items;
    layout *const *inner = each->layouts.items;
    if (!each->branches.count) {
        LIST_PUSH(run->pool->memory, *parts,
                  term_if(run->pool, entries[each->condition], of_layout(run, inner[0]),
                          of_layout(run, inner[1])));
    }
    for (size_t i = 0; i < each->branches.count; i++) {
        LIST_PUSH(run->pool->memory, *parts,
                  term_if(run->pool, entries[each->branches.items[i]->entry],
                          of_layout(run, inner[i]), run->pool->always));
    }
}

static const term *layout_term(const finisher *run, const layout *shape) {
    term_list parts = {0};
    for (size_t i = 0; i < shape->properties.count; i++) {
        add_property(run, &parts, shape, shape->properties.items[i]);
    }
    for (size_t i = 0; i < shape->selections.count; i++) {
        add_selection(run, &parts, shape->selections.items[i]);
    }
    for (size_t i = 0; i < shape->choices.count; i++) {
        add_choice(run, &parts, &shape->choices.items[i]);
    }
    return term_if(run->pool, term_of_forms(run->pool, 1U << shape->form),
                   term_all(run->pool, parts), run->pool->always);
}

/* The layouts' terms refer to each other as recursive schemas do: through constraints, which are
 * numbered after the `*known` that there are. */
static finisher finisher_for(table_planner *state, unsigned watched, size_t *known) {
    const layout_list layouts = state->tables->layouts;
    constraint *stand_ins = ARENA_ARRAY(state->memory, constraint, layouts.count + 1);
    const finisher run = {state, state->terms->pool, watched, stand_ins};
    size_t capacity = *known;
    state->terms->by_constraint =
        arena_grow(state->memory, state->terms->by_constraint, *known + layouts.count, &capacity,
                   sizeof(const term *));
    for (size_t i = 0; i < layouts.count; i++) {
        stand_ins[i + 1] = (constraint){.id = *known + i, .place = layouts.items[i]->origin};
    }
    for (size_t i = 0; i < layouts.count; i++) {
        const layout *shape = layouts.items[i];
        state->terms->by_constraint[(*known)++] =
            shape->flags & watched ? layout_term(&run, shape) : run.pool->always;
    }
    return run;
}

static bool is_small(const enrichment *tables) {
    size_t count = 0;
    for (size_t i = 0; i < tables->layouts.count; i++) {
        if (tables->layouts.items[i]->choices.count) {
            return false;
        }
        count += tables->layouts.items[i]->properties.count;
    }
    return count <= MOST_PROPERTIES_TO_COMPLETE;
}

void plan_finished_readers(table_planner *state, size_t constraint_count) {
    const field_list fields = state->tables->fields;
    for (int reporting = 0; reporting < 2; reporting++) {
        const unsigned watched = SCHEMAC_HAS_DEFAULTS | (reporting ? SCHEMAC_HAS_MEMBERS : 0);
        const bool is_worthwhile = !reporting || is_small(state->tables);
        const finisher run = finisher_for(state, is_worthwhile ? watched : 0, &constraint_count);
        for (size_t i = 0; i < fields.count; i++) {
            field *each = fields.items[i];
            const term *valid = state->entries->items[each->entry];
            each->finished[reporting] =
                !(each->flags & watched) ? each->entry
                : is_worthwhile && each->is_part
                    ? entry_for(state, term_both(run.pool, valid, of_field(&run, each)))
                    : NO_ENTRY;
        }
    }
}
