/* A shared definition has many paths, a recursive one endlessly many. Each schema gets one. */
#include "rules/paths.h"

/* Along a chain of definitions, whole paths would add up to the square of its length. */
enum { MOST_STEPS_SHOWN = 64 };

const path root_path = {0};

static void write_steps(buffer *out, const path *to, size_t room) {
    if (to == &root_path) {
        return;
    }
    if (!room) {
        buffer_puts(out, "..");
        return;
    }
    write_steps(out, to->parent, room - 1);
    if (to->name.data) {
        buffer_printf(out, "%s%s", to->parent == &root_path ? "" : ".",
                      shown(out->memory, to->name));
    } else {
        buffer_puts(out, "[]");
    }
}

const char *path_text(arena *memory, const path *to) {
    buffer text = buffer_new(memory);
    write_steps(&text, to, MOST_STEPS_SHOWN);
    return to == &root_path ? "(root)" : text.data;
}

static const path *extend(arena *memory, const path *parent, slice name) {
    path *longer = ARENA_NEW(memory, path);
    *longer = (path){parent, name};
    return longer;
}

static const path *along(arena *memory, const path *from, graph_link link) {
    switch (link.kind) {
    case LINK_PROPERTY:
        return extend(memory, from, link.to->schema->key);
    case LINK_OTHER_PROPERTIES:
        return extend(memory, from, slice_of("*"));
    case LINK_ITEMS:
        return extend(memory, from, (slice){0});
    default:
        return from;
    }
}

typedef struct {
    const inspection *run;
    link_filter *follows;
    const path **paths;
    const graph_node **queue; /* a node enters it once */
} chart;

/* An unused definition lends its name only to what is written inside it. */
static bool may_follow(const chart *drawn, const graph_node *start, const graph_node *from,
                       graph_link link) {
    const bool is_written_here = link.to->holder == from && link.to->held_as == link.kind;
    return link.kind != LINK_DEFINITION && (start == drawn->run->graph.root || is_written_here) &&
           (!drawn->follows || drawn->follows(drawn->run, from, link.kind));
}

static void spread(const chart *drawn, const graph_node *start, const path *start_path) {
    size_t count = 0;
    drawn->paths[start->index] = start_path;
    drawn->queue[count++] = start;
    for (size_t next = 0; next < count; next++) {
        const graph_node *from = drawn->queue[next];
        for (size_t i = 0; i < from->links.count; i++) {
            const graph_link link = from->links.items[i];
            if (!drawn->paths[link.to->index] && may_follow(drawn, start, from, link)) {
                drawn->paths[link.to->index] =
                    along(drawn->run->memory, drawn->paths[from->index], link);
                drawn->queue[count++] = link.to;
            }
        }
    }
}

/* Such as $defs.Place. */
static const path *definition_path(arena *memory, const place *definition) {
    const place *group = definition->parent;
    const path *start =
        group && group->parent ? extend(memory, &root_path, group->key) : &root_path;
    return group ? extend(memory, start, definition->key) : start;
}

const path **chart_paths(const inspection *run, link_filter *follows) {
    const schema_graph *graph = &run->graph;
    const chart drawn = {run, follows, ARENA_ARRAY(run->memory, const path *, graph->nodes.count),
                         ARENA_ARRAY(run->memory, const graph_node *, graph->nodes.count)};
    spread(&drawn, graph->root, &root_path);
    for (size_t i = 0; i < graph->own_count; i++) {
        const graph_node *node = graph->nodes.items[i];
        const bool stands_alone = !node->holder || node->held_as == LINK_DEFINITION;
        if (!drawn.paths[i] && stands_alone && !resolve_is_used(run->resolved, node->schema)) {
            spread(&drawn, node, definition_path(run->memory, node->schema));
        }
    }
    return drawn.paths;
}

const char *path_of(const inspection *run, const graph_node *node) {
    /* A dynamic reference may be all that leads to it. */
    const path *known = run->paths[node->index];
    return path_text(run->memory, known ? known : definition_path(run->memory, node->schema));
}
