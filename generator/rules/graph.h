/* The schemas as a graph, whose links say how one schema bears on another. */
#ifndef RULES_GRAPH_H
#define RULES_GRAPH_H

#include "resolve/resolve.h"

typedef enum {
    /* To a schema for the same value. */
    LINK_ALWAYS,      /* a reference, or allOf */
    LINK_BRANCH,      /* anyOf or oneOf */
    LINK_CONDITIONAL, /* then, else or a dependency */
    LINK_TEST,        /* if or not: it asks about the value and declares nothing */
    /* To a schema for something else. */
    LINK_PROPERTY,
    LINK_OTHER_PROPERTIES,
    LINK_ITEMS,
    LINK_KEYS,
    LINK_DEFINITION
} link_kind;

typedef struct graph_node graph_node;

typedef struct {
    link_kind kind;
    const place *keyword; /* its value; the links of one keyword stand together */
    const graph_node *to;
} graph_link;

struct graph_node {
    const place *schema;
    size_t index; /* in the graph, for tables that hold something for each node */
    LIST(graph_link) links;
    const graph_node *holder; /* the schema that it is written in, or NULL */
    link_kind held_as;
    bool dangling; /* it has a reference without a target */
};

typedef struct {
    LIST(graph_node *) nodes;
    size_t own_count; /* the user's schemas come first, in file order; then meta-schemas */
    const graph_node *root;
    map *by_place;
} schema_graph;

schema_graph graph_of(arena *memory, const subject *input, const resolution *resolved);
/* NULL if `schema` is NULL or is no schema. */
const graph_node *graph_find(const schema_graph *graph, const place *schema);

/* Just past the links that belong to the same keyword as the one at `first`. */
size_t keyword_end(const graph_node *node, size_t first);

static inline bool is_in_place(link_kind kind) {
    return kind <= LINK_TEST;
}

#endif
