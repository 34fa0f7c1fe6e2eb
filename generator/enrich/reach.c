#include "base/sort.h"
#include "enrich/tables.h"
#include "load/diagnostics.h"

enum { SPREADING_FLAGS = SCHEMAC_HAS_DEFAULTS | SCHEMAC_HAS_MEMBERS };

/* --- Defaults that would call for themselves --- */

typedef struct {
    table_planner *state;
    map *visits; /* to a bool: whether the visit is still under way */
} expansion;

/* Gives NULL if it has been begun before, and then `*is_open` says whether it is under way. */
static bool *begin_visit(const expansion *search, const void *a, const void *b, bool *is_open) {
    const void *const identity[] = {a, b};
    bool *visit = map_get(search->visits, KEY_OF(identity));
    *is_open = visit && *visit;
    if (visit) {
        return NULL;
    }
    visit = ARENA_NEW(search->state->memory, bool);
    *visit = true;
    map_put(search->visits, KEY_OF(identity), visit);
    return visit;
}

static bool expand_layout(const expansion *search, const layout *shape, const place *value);

/* Each of these three gives whether it has met a visit that is under way. */
static bool expand_fields(const expansion *search, field_list fields, const place *value) {
    bool loops = false;
    for (size_t i = 0; i < fields.count; i++) {
        if (place_is_container(value)) {
            const value_form form = json_is_object(value->json) ? FORM_OBJECT : FORM_ARRAY;
            loops |= expand_layout(search, fields.items[i]->layouts[form], value);
        }
    }
    return loops;
}

static void expand_default(const expansion *search, property *named) {
    const place *value = named->fallback;
    if (value && expand_fields(search, named->fields, value)) {
        report(search->state->work, SEVERITY_WARNING, value,
               "this default would call for itself without end, and is not applied");
        named->fallback = NULL;
    }
}

static bool expand_layout(const expansion *search, const layout *shape, const place *value) {
    bool loops = false;
    bool *visit = shape ? begin_visit(search, shape, value, &loops) : NULL;
    if (!visit) {
        return loops;
    }
    for (size_t i = 0; i < shape->properties.count; i++) {
        property *named = shape->properties.items[i];
        const place *part = place_find(value, named->name);
        if (part) {
            loops |= expand_fields(search, named->fields, part);
        } else {
            expand_default(search, named);
        }
    }
    for (size_t i = 0; i < shape->selections.count * value->children.count; i++) {
        field *selected = shape->selections.items[i / value->children.count].field;
        loops |= expand_fields(search, (field_list){&selected, 1, 1},
                               value->children.items[i % value->children.count]);
    }
    for (size_t i = 0; i < shape->choices.count; i++) {
        const layout_list inner = shape->choices.items[i].layouts;
        for (size_t j = 0; j < inner.count; j++) {
            loops |= expand_layout(search, inner.items[j], value);
        }
    }
    *visit = false;
    return loops;
}

void drop_endless_defaults(table_planner *state) {
    const expansion search = {state, map_new(state->memory)};
    for (size_t i = 0; i < state->tables->layouts.count; i++) {
        const layout *shape = state->tables->layouts.items[i];
        for (size_t j = 0; j < shape->properties.count; j++) {
            expand_default(&search, shape->properties.items[j]);
        }
    }
}

/* --- Flags and domains --- */

typedef struct {
    unsigned flags;
    index_list domains;
} contents;

static int compare_numbers(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static index_list tidied(index_list numbers) {
    numbers.count = sort_distinct(numbers.items, numbers.count, sizeof(size_t), compare_numbers);
    return numbers;
}

static void add_layout(arena *memory, contents *all, const layout *shape) {
    if (shape) {
        all->flags |= shape->flags & SPREADING_FLAGS;
        LIST_APPEND(memory, all->domains, shape->domains);
    }
}

static void add_field(arena *memory, contents *all, const field *part) {
    if (part->domain && !(part->flags & SCHEMAC_IS_PRESERVED)) {
        LIST_PUSH(memory, all->domains, part->domain);
    }
    add_layout(memory, all, part->layouts[FORM_OBJECT]);
    add_layout(memory, all, part->layouts[FORM_ARRAY]);
}

static void add_property(arena *memory, contents *all, property *named) {
    contents own = {0};
    for (size_t i = 0; i < named->fields.count && !(named->flags & SCHEMAC_IS_PRESERVED); i++) {
        add_field(memory, &own, named->fields.items[i]);
    }
    named->domains = tidied(own.domains);
    LIST_APPEND(memory, all->domains, named->domains);
    all->flags |= own.flags | (named->fallback ? SCHEMAC_HAS_DEFAULTS : 0) |
                  (named->flags & SCHEMAC_IS_DECLARED ? SCHEMAC_HAS_MEMBERS : 0);
}

/* Gives whether the layout has gained anything. */
static bool update_layout(arena *memory, layout *shape) {
    contents all = {shape->flags, {0}};
    for (size_t i = 0; i < shape->properties.count; i++) {
        add_property(memory, &all, shape->properties.items[i]);
    }
    for (size_t i = 0; i < shape->selections.count; i++) {
        add_field(memory, &all, shape->selections.items[i].field);
    }
    for (size_t i = 0; i < shape->choices.count; i++) {
        const choice *each = &shape->choices.items[i];
        for (size_t j = 0; j < each->layouts.count; j++) {
            add_layout(memory, &all, each->layouts.items[j]);
        }
    }
    all.domains = tidied(all.domains);
    const bool gained = all.flags != shape->flags || all.domains.count != shape->domains.count;
    shape->flags = all.flags;
    shape->domains = all.domains;
    return gained;
}

void spread_traits(table_planner *state) {
    const enrichment *tables = state->tables;
    for (bool gained = true; gained;) {
        gained = false;
        for (size_t i = tables->layouts.count; i--;) { /* inner ones were mostly made later */
            gained |= update_layout(state->memory, tables->layouts.items[i]);
        }
    }
    for (size_t i = 0; i < tables->fields.count; i++) {
        contents within = {0};
        add_field(state->memory, &within, tables->fields.items[i]);
        tables->fields.items[i]->flags |= within.flags;
    }
}
