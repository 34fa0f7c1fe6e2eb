/* Follows all branches of a union at once, as an automaton follows a set of states. */
#include "rules/view.h"

#include "pattern/pattern.h"

typedef struct {
    const pattern *compiled; /* NULL if it is broken, which lowering reports */
} key_pattern;

struct viewer {
    const inspection *run;
    map *views;          /* by their declarations */
    map *patterns;       /* by their text */
    candidate_list next; /* the declarations being gathered */
    buffer key;
    const view **seen_in; /* by node and strength: the last view that took it in */
};

enum { STRENGTHS = 3 };

/* From 0 for the weakest. */
static size_t strength_of(candidate of) {
    return of.tests ? 0 : 1 + (size_t)of.certain;
}

viewer *viewer_new(const inspection *run) {
    viewer *views = ARENA_NEW(run->memory, viewer);
    *views = (viewer){
        .run = run,
        .views = map_new(run->memory),
        .patterns = map_new(run->memory),
        .key = buffer_new(run->memory),
        .seen_in = ARENA_ARRAY(run->memory, const view *, run->graph.nodes.count *STRENGTHS)};
    return views;
}

static void apply(viewer *views, view *to, candidate added) {
    const view **seen = &views->seen_in[added.node->index * STRENGTHS + strength_of(added)];
    if (*seen != to) {
        *seen = to;
        LIST_PUSH(views->run->memory, to->applied, added);
    }
}

static void apply_links(viewer *views, view *to, candidate from) {
    for (size_t i = 0; i < from.node->links.count; i++) {
        const graph_link link = from.node->links.items[i];
        if (is_in_place(link.kind) && !slice_is(link.keyword->key, "not")) {
            apply(views, to,
                  (candidate){link.to, from.certain && link.kind == LINK_ALWAYS,
                              from.tests || link.kind == LINK_TEST});
        }
    }
}

static view *new_view(viewer *views) {
    view *made = ARENA_NEW(views->run->memory, view);
    for (size_t i = 0; i < views->next.count; i++) {
        apply(views, made, views->next.items[i]);
    }
    const size_t declared = made->applied.count;
    for (size_t i = 0; i < made->applied.count; i++) {
        apply_links(views, made, made->applied.items[i]);
    }
    made->declarations = (candidate_list){made->applied.items, declared, declared};
    return made;
}

/* The view of the declarations that were gathered. */
static const view *finish(viewer *views) {
    views->key.size = 0;
    for (size_t i = 0; i < views->next.count; i++) {
        const candidate each = views->next.items[i];
        const size_t code = each.node->index * STRENGTHS + strength_of(each);
        buffer_append(&views->key, KEY_OF(code));
    }
    view *found = map_get(views->views, buffer_slice(&views->key));
    if (!found) {
        found = new_view(views);
        map_put(views->views, buffer_slice(&views->key), found);
    }
    views->next.count = 0;
    return found;
}

/* Gathers `schema`, a subschema of `from` or NULL. False if it is no schema. */
static bool gather(viewer *views, candidate from, const place *schema) {
    from.node = schema ? graph_find(&views->run->graph, schema) : NULL;
    if (from.node) {
        LIST_PUSH(views->run->memory, views->next, from);
    }
    return from.node;
}

const view *view_of(viewer *views, const graph_node *node) {
    gather(views, (candidate){.certain = true}, node->schema);
    return finish(views);
}

static const place *keyword_of(const viewer *views, candidate in, const char *name) {
    return resolve_member(views->run->resolved, in.node->schema, name);
}

/* A boolean for the remaining members or items allows or forbids them, but describes nothing. */
static void gather_rest(viewer *views, candidate from, const char *name) {
    const place *rest = keyword_of(views, from, name);
    if (rest && json_is_object(rest->json)) {
        gather(views, from, rest);
    }
}

/* For unevaluatedProperties and unevaluatedItems. */
static const view *finish_with_unevaluated(viewer *views, const view *container, const char *name) {
    const bool evaluated = views->next.count > 0;
    for (size_t i = 0; !evaluated && i < container->applied.count; i++) {
        gather_rest(views, container->applied.items[i], name);
    }
    return finish(views);
}

static bool key_matches(viewer *views, slice source, slice key) {
    key_pattern *known = map_get(views->patterns, source);
    if (!known) {
        known = ARENA_NEW(views->run->memory, key_pattern);
        known->compiled = pattern_compile(views->run->memory, source, &(pattern_fault){0});
        map_put(views->patterns, source, known);
    }
    return known->compiled && pattern_matches(known->compiled, key);
}

static void gather_member(viewer *views, candidate from, slice key) {
    bool named = gather(views, from, place_find(keyword_of(views, from, "properties"), key));
    const place *patterns = keyword_of(views, from, "patternProperties");
    for (size_t i = 0; patterns && i < json_object_size(patterns->json); i++) {
        const place *schema = patterns->children.items[i];
        named |= key_matches(views, schema->key, key) && gather(views, from, schema);
    }
    if (!named) {
        gather_rest(views, from, "additionalProperties");
    }
}

const view *view_member(viewer *views, const view *object, slice key) {
    for (size_t i = 0; i < object->applied.count; i++) {
        gather_member(views, object->applied.items[i], key);
    }
    return finish_with_unevaluated(views, object, "unevaluatedProperties");
}

static void gather_item(viewer *views, candidate from, size_t index) {
    const place *items = keyword_of(views, from, "items");
    const bool is_old_tuple = items && json_is_array(items->json);
    const place *tuple = is_old_tuple ? items : keyword_of(views, from, "prefixItems");
    if (tuple && index < json_array_size(tuple->json)) {
        gather(views, from, tuple->children.items[index]);
    } else {
        gather_rest(views, from, is_old_tuple ? "additionalItems" : "items");
    }
}

const view *view_item(viewer *views, const view *array, size_t index) {
    for (size_t i = 0; i < array->applied.count; i++) {
        gather_item(views, array->applied.items[i], index);
    }
    return finish_with_unevaluated(views, array, "unevaluatedItems");
}

const view *view_own_member(viewer *views, const graph_node *node, slice key) {
    gather_member(views, (candidate){.node = node, .certain = true}, key);
    return finish(views);
}

const view *view_own_item(viewer *views, const graph_node *node, size_t index) {
    gather_item(views, (candidate){.node = node, .certain = true}, index);
    return finish(views);
}
