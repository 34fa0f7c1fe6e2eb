/* The dotted paths in the rules' messages, such as sites[].city. */
#ifndef RULES_PATHS_H
#define RULES_PATHS_H

#include "rules/inspection.h"

struct path {
    const path *parent;
    slice name; /* of a property; its data is NULL for an array's items */
};

extern const path root_path;

const char *path_text(arena *memory, const path *to);

typedef bool link_filter(const inspection *run, const graph_node *from, link_kind kind);

/* By node, a shortest path from the root along the links that `follows` passes, or NULL if there
 * is none. A NULL filter passes all. An unused definition starts a path of its own. */
const path **chart_paths(const inspection *run, link_filter *follows);

/* The path of any node, for a message. */
const char *path_of(const inspection *run, const graph_node *node);

#endif
