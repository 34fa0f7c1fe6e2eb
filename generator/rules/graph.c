/* The keyword table says where the subschemas are. */
#include "rules/graph.h"

static graph_node *node_for(arena *memory, schema_graph *graph, const place *schema) {
    graph_node *node = map_get(graph->by_place, KEY_OF(schema));
    if (!node) {
        node = ARENA_NEW(memory, graph_node);
        *node = (graph_node){.schema = schema, .index = graph->nodes.count};
        map_put(graph->by_place, KEY_OF(schema), node);
        LIST_PUSH(memory, graph->nodes, node);
    }
    return node;
}

const graph_node *graph_find(const schema_graph *graph, const place *schema) {
    return map_get(graph->by_place, KEY_OF(schema));
}

static link_kind in_place_kind(slice name) {
    if (slice_is(name, "allOf")) {
        return LINK_ALWAYS;
    }
    if (slice_is(name, "anyOf") || slice_is(name, "oneOf")) {
        return LINK_BRANCH;
    }
    return slice_is(name, "if") || slice_is(name, "not") ? LINK_TEST : LINK_CONDITIONAL;
}

static link_kind kind_of(const keyword *word) {
    switch (word->role) {
    case ROLE_IN_PLACE:
        return in_place_kind(slice_of(word->name));
    case ROLE_PROPERTIES:
        return word->shape == SHAPE_SCHEMAS_BY_NAME ? LINK_PROPERTY : LINK_OTHER_PROPERTIES;
    case ROLE_ITEMS:
        return LINK_ITEMS;
    case ROLE_KEYS:
        return LINK_KEYS;
    default:
        return LINK_DEFINITION;
    }
}

static void link_subschemas(arena *memory, schema_graph *graph, graph_node *from,
                            const keyword *word, const place *value) {
    const place_list subschemas = keyword_subschemas(memory, word, value);
    for (size_t i = 0; i < subschemas.count; i++) {
        graph_node *to = node_for(memory, graph, subschemas.items[i]);
        to->holder = from;
        to->held_as = kind_of(word);
        LIST_PUSH(memory, from->links, (graph_link){to->held_as, value, to});
    }
}

static void link_target(arena *memory, schema_graph *graph, graph_node *from,
                        const resolution *resolved, const place *reference) {
    const place *target = resolve_target(resolved, reference, NULL);
    if (target) {
        const graph_node *to = node_for(memory, graph, target);
        LIST_PUSH(memory, from->links, (graph_link){LINK_ALWAYS, reference, to});
    } else {
        from->dangling = true;
    }
}

static void link_node(arena *memory, schema_graph *graph, graph_node *node,
                      const resolution *resolved) {
    for (size_t i = 0; i < json_object_size(node->schema->json); i++) {
        const place *member = node->schema->children.items[i];
        const keyword *word = resolve_keyword(resolved, member);
        if (word && word->shape == SHAPE_REFERENCE && json_is_string(member->json)) {
            link_target(memory, graph, node, resolved, member);
        } else if (word && word->role != ROLE_ANNOTATION) {
            link_subschemas(memory, graph, node, word, member);
        }
    }
}

schema_graph graph_of(arena *memory, const subject *input, const resolution *resolved) {
    schema_graph graph = {.by_place = map_new(memory)};
    const place_list schemas = resolve_schemas(resolved);
    for (size_t i = 0; i < schemas.count; i++) {
        node_for(memory, &graph, schemas.items[i]);
    }
    graph.own_count = graph.nodes.count;
    graph.root = node_for(memory, &graph, input->root);
    for (size_t i = 0; i < graph.nodes.count; i++) {
        link_node(memory, &graph, graph.nodes.items[i], resolved);
    }
    return graph;
}

size_t keyword_end(const graph_node *node, size_t first) {
    size_t end = first;
    while (end < node->links.count &&
           node->links.items[end].keyword == node->links.items[first].keyword) {
        end++;
    }
    return end;
}
