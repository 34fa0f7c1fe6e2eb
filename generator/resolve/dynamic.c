#include "resolve/dynamic.h"

#include "load/diagnostics.h"
#include "resolve/index.h"

struct dynamic_scope {
    const place *outermost[MAX_CONTESTED_NAMES]; /* the anchor of each name, once one is in scope */
};

/* $recursiveAnchor is a dynamic anchor with a name that no other can have. */
static const slice recursive_name = {"#", 1};

/* The anchors of one name are the targets of a node that stands for no schema. */
static void add_candidate(arena *memory, map *by_name, slice name, schema_node *anchor) {
    schema_node *candidates = map_get(by_name, name);
    if (!candidates) {
        candidates = ARENA_NEW(memory, schema_node);
        map_put(by_name, name, candidates);
    }
    node_connect(memory, candidates, anchor);
}

static map *candidates_by_name(const resolution *index) {
    arena *memory = index->work->memory;
    map *by_name = map_new(memory);
    for (size_t i = 0; i < index->reached.count; i++) {
        schema_node *node = index->reached.items[i];
        const place *anchor = node_string(node, "$dynamicAnchor");
        if (anchor) {
            add_candidate(memory, by_name, anchor->text, node);
        }
        if (node_is_recursive_anchor(node)) {
            add_candidate(memory, by_name, recursive_name, node);
        }
    }
    return by_name;
}

/* A reference is dynamic only if its first target is a dynamic anchor of the name that it gives. */
static schema_node *candidates_of(resolution *index, const map *by_name, const schema_link *link) {
    if (!link->target || slice_is(link->reference->key, "$ref")) {
        return NULL;
    }
    const schema_node *first = index_node(index, link->target);
    if (slice_is(link->reference->key, "$recursiveRef")) {
        return node_is_recursive_anchor(first) ? map_get(by_name, recursive_name) : NULL;
    }
    const place *anchor = node_string(first, "$dynamicAnchor");
    return anchor && slice_equals(anchor->text, link->fragment) ? map_get(by_name, anchor->text)
                                                                : NULL;
}

static void number_contest(arena *memory, schema_node *candidates, unsigned name) {
    candidates->number = name;
    candidates->lookups = UINT64_C(1) << name;
    for (size_t i = 0; i < candidates->targets.count; i++) {
        const schema_node *anchor = candidates->targets.items[i];
        LIST_PUSH(memory, anchor->resource->contested, (contested_anchor){name, anchor->place});
    }
}

static void spread_lookups(arena *memory, node_list changed) {
    while (changed.count) {
        const schema_node *node = changed.items[--changed.count];
        for (size_t i = 0; i < node->sources.count; i++) {
            schema_node *source = node->sources.items[i];
            if (node->lookups & ~source->lookups) {
                source->lookups |= node->lookups;
                LIST_PUSH(memory, changed, source);
            }
        }
    }
}

void dynamic_connect(resolution *index) {
    arena *memory = index->work->memory;
    const map *by_name = candidates_by_name(index);
    index->scopes = ARENA_NEW(memory, scope_table);
    index->scopes->by_contents = map_new(memory);
    node_list contests = {0};
    for (size_t i = 0; i < index->all_links.count; i++) {
        schema_link *link = index->all_links.items[i];
        schema_node *candidates = candidates_of(index, by_name, link);
        if (!candidates || candidates->targets.count < 2) {
            continue;
        }
        if (!candidates->lookups) {
            if (contests.count == MAX_CONTESTED_NAMES) {
                report(index->work, SEVERITY_ERROR, link->reference,
                       "more than %d names are shared by several dynamic anchors",
                       MAX_CONTESTED_NAMES);
                break;
            }
            number_contest(memory, candidates, (unsigned)contests.count);
            LIST_PUSH(memory, contests, candidates);
        }
        link->candidates = candidates;
        node_connect(memory, link->source, candidates);
    }
    spread_lookups(memory, contests);
}

static const dynamic_scope *shared_scope(const resolution *resolved, const dynamic_scope *scope) {
    scope_table *table = resolved->scopes;
    dynamic_scope *shared = map_get(table->by_contents, KEY_OF(*scope));
    if (!shared && table->count < MAX_DYNAMIC_SCOPES) {
        shared = ARENA_NEW(resolved->work->memory, dynamic_scope);
        *shared = *scope;
        map_put(table->by_contents, KEY_OF(*scope), shared);
        table->count++;
    } else if (!shared) {
        report(resolved->work, SEVERITY_ERROR, resolved->reached.items[0]->place,
               "the dynamic anchors combine in more than %d ways", MAX_DYNAMIC_SCOPES);
    }
    return shared;
}

const dynamic_scope *dynamic_enter(const resolution *resolved, const dynamic_scope *outer,
                                   const place *schema) {
    const schema_node *node = map_get(resolved->nodes, KEY_OF(schema));
    if (!node->lookups) {
        return NULL;
    }
    dynamic_scope scope = outer ? *outer : (dynamic_scope){0};
    for (size_t i = 0; i < node->resource->contested.count; i++) {
        const contested_anchor *anchor = &node->resource->contested.items[i];
        if (!scope.outermost[anchor->name]) {
            scope.outermost[anchor->name] = anchor->schema;
        }
    }
    bool is_empty = true;
    for (unsigned name = 0; name < MAX_CONTESTED_NAMES; name++) {
        scope.outermost[name] = node->lookups >> name & 1 ? scope.outermost[name] : NULL;
        is_empty = is_empty && !scope.outermost[name];
    }
    return is_empty ? NULL : shared_scope(resolved, &scope);
}

const place *dynamic_target(const resolution *resolved, const dynamic_scope *scope,
                            const place *reference) {
    const schema_link *link = map_get(resolved->links, KEY_OF(reference));
    const place *outermost =
        scope && link->candidates ? scope->outermost[link->candidates->number] : NULL;
    return outermost ? outermost : link->target;
}
