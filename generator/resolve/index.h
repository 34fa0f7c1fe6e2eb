/* Inside the resolve stage: every schema found so far, by its place and by its names. */
#ifndef RESOLVE_INDEX_H
#define RESOLVE_INDEX_H

#include "base/map.h"
#include "resolve/resolve.h"

#include <stdint.h>

typedef struct schema_node schema_node;
typedef LIST(schema_node *) node_list;

/* A dynamic anchor that others of its name compete with. */
typedef struct {
    unsigned name; /* numbered from 0 */
    const place *schema;
} contested_anchor;

/* A file, or a schema with an $id of its own: what "#" means inside it. */
typedef struct {
    const place *root;
    const place *file_root;
    const char *uri;      /* the base of its references */
    const char *location; /* the URI at which it was found, which its $id may hide */
    size_t file_number;
    bool built_in;
    bool entered;
    map *anchors; /* to places */
    node_list dynamic_anchors;
    LIST(contested_anchor) contested;
} resource;

struct schema_node {
    const place *place;
    resource *resource;
    dialect dialect;
    size_t number;     /* in the order of finding */
    bool reached;      /* by the subject's root or by a definition */
    bool used;         /* by the subject's root */
    node_list targets; /* the schemas that it applies */
    node_list sources; /* the schemas that apply it */
    uint64_t lookups;  /* a bit for each contested name that it or its targets look up */
};

/* A reference, and how far it could be followed. */
typedef struct {
    schema_node *source;
    const place *reference;
    slice fragment;
    const place *container;        /* what the part before the fragment names, or NULL */
    const place *target;           /* or NULL */
    const char *hint;              /* why there is no container */
    const schema_node *candidates; /* for a dynamic reference: the anchors that compete for it */
} schema_link;

/* The dynamic scopes met so far. */
typedef struct {
    map *by_contents;
    size_t count;
} scope_table;

struct resolution {
    job *work;
    map *nodes;     /* by place */
    map *names;     /* URIs without fragment, to places */
    map *ambiguous; /* those that several schemas claim, to the second of them */
    map *links;     /* by the reference's place */
    scope_table *scopes;
    size_t node_count;
    size_t file_count;
    node_list reached;
    LIST(schema_link *) all_links;
    place_list schemas;
};

/* Indexes a file's schemas, starting from `root`, unless that is done, and names it `location`.
 * `assumed` is its dialect if it declares none. */
schema_node *index_file(resolution *index, const place *root, const char *location,
                        dialect assumed);

/* The node of a place in an indexed file. A reference may make a schema of any such place. */
schema_node *index_node(resolution *index, const place *schema);

/* The value of a node's keyword if it has force and is a string, else NULL. */
const place *node_string(const schema_node *node, const char *name);
bool node_is_recursive_anchor(const schema_node *node);

/* Records that `source` applies `target`. */
void node_connect(arena *memory, schema_node *source, schema_node *target);

#endif
