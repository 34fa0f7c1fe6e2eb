/* Works through the schemas that the subject and its definitions lead to, file by file. */
#include "resolve/resolve.h"

#include "load/diagnostics.h"
#include "resolve/dynamic.h"
#include "resolve/link.h"
#include "resolve/uri.h"

#include <stdlib.h>

/* Advice on a reference compares it with every definition, so a flood of faults gets none. */
enum { MOST_ADVISED_FAULTS = 100 };

static void reach(resolution *index, schema_node *node) {
    if (node->reached) {
        return;
    }
    node->reached = true;
    LIST_PUSH(index->work->memory, index->reached, node);
    /* Entering a resource anywhere brings all its dynamic anchors into scope. */
    if (!node->resource->entered) {
        node->resource->entered = true;
        for (size_t i = 0; i < node->resource->dynamic_anchors.count; i++) {
            reach(index, node->resource->dynamic_anchors.items[i]);
        }
    }
}

static void apply(resolution *index, schema_node *source, const place *schema) {
    schema_node *target = index_node(index, schema);
    node_connect(index->work->memory, source, target);
    reach(index, target);
}

static void follow(resolution *index, schema_link *link) {
    link_follow(index, link);
    if (link->target) {
        apply(index, link->source, link->target);
    }
}

static void visit_keyword(resolution *index, schema_node *node, const keyword *word,
                          const place *value) {
    arena *memory = index->work->memory;
    if (word->shape == SHAPE_REFERENCE && json_is_string(value->json)) {
        schema_link *link = ARENA_NEW(memory, schema_link);
        *link = (schema_link){.source = node, .reference = value};
        map_put(index->links, KEY_OF(value), link);
        LIST_PUSH(memory, index->all_links, link);
        follow(index, link);
    }
    const place_list inner = keyword_subschemas(memory, word, value);
    for (size_t i = 0; i < inner.count; i++) {
        if (word->role == ROLE_DEFINITIONS) {
            reach(index, index_node(index, inner.items[i]));
        } else if (word->role != ROLE_ANNOTATION) {
            apply(index, node, inner.items[i]);
        }
    }
}

static void visit(resolution *index, schema_node *node, bool definitions_only) {
    const place *schema = node->place;
    for (size_t i = 0; json_is_object(schema->json) && i < schema->children.count; i++) {
        const keyword *word = dialect_keyword(&node->dialect, schema->children.items[i]);
        if (word && (!definitions_only || word->role == ROLE_DEFINITIONS)) {
            visit_keyword(index, node, word, schema->children.items[i]);
        }
    }
}

/* A reference may name a schema in a file that only a later reference brings in. */
static void visit_reached(resolution *index) {
    for (size_t next = 0; next < index->reached.count;) {
        while (next < index->reached.count) {
            visit(index, index->reached.items[next++], false);
        }
        for (size_t i = 0; i < index->all_links.count; i++) {
            if (!index->all_links.items[i]->target) {
                follow(index, index->all_links.items[i]);
            }
        }
    }
}

static void mark_used(arena *memory, schema_node *root) {
    node_list waiting = {0};
    LIST_PUSH(memory, waiting, root);
    while (waiting.count) {
        schema_node *node = waiting.items[--waiting.count];
        if (!node->used) {
            node->used = true;
            LIST_APPEND(memory, waiting, node->targets);
        }
    }
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int in_file_order(const void *first, const void *second) {
    const schema_node *a = *(schema_node *const *)first;
    const schema_node *b = *(schema_node *const *)second;
    int order = compare_sizes(a->resource->file_number, b->resource->file_number);
    order = order ? order : compare_sizes(a->place->offset, b->place->offset);
    return order ? order : compare_sizes(a->number, b->number);
}

static void list_schemas(resolution *index) {
    qsort(index->reached.items, index->reached.count, sizeof *index->reached.items, in_file_order);
    for (size_t i = 0; i < index->reached.count; i++) {
        if (!index->reached.items[i]->resource->built_in) {
            LIST_PUSH(index->work->memory, index->schemas, index->reached.items[i]->place);
        }
    }
}

const resolution *resolve_subject(job *work, const subject *input) {
    arena *memory = work->memory;
    resolution *index = ARENA_NEW(memory, resolution);
    *index = (resolution){.work = work,
                          .nodes = map_new(memory),
                          .names = map_new(memory),
                          .ambiguous = map_new(memory),
                          .links = map_new(memory)};
    const dialect assumed = {.draft = work->settings.draft,
                             .enrichment = input->kind == KIND_ENRICHMENT,
                             .envelope = input->envelope};
    schema_node *file = index_file(index, input->resource,
                                   uri_of_path(memory, input->resource->document->path), assumed);
    schema_node *root = index_node(index, input->root);
    reach(index, root);
    if (input->envelope) {
        visit(index, file, true);
    }
    visit_reached(index);
    dynamic_connect(index);
    mark_used(memory, root);
    list_schemas(index);
    return index;
}

const place *resolve_target(const resolution *resolved, const place *reference, const char **hint) {
    const schema_link *link = map_get(resolved->links, KEY_OF(reference));
    if (hint) {
        const size_t faults = diagnostics_count(resolved->work->diagnostics, SEVERITY_WARNING);
        const bool advises = link && !link->target && faults < MOST_ADVISED_FAULTS;
        *hint = advises ? link_advice(resolved->work->memory, link) : NULL;
    }
    return link ? link->target : NULL;
}

const dialect *resolve_dialect(const resolution *resolved, const place *schema) {
    const schema_node *node = map_get(resolved->nodes, KEY_OF(schema));
    return node ? &node->dialect : NULL;
}

const keyword *resolve_keyword(const resolution *resolved, const place *member) {
    const dialect *rules = resolve_dialect(resolved, member->parent);
    return rules ? dialect_keyword(rules, member) : NULL;
}

const place *resolve_member(const resolution *resolved, const place *schema, const char *name) {
    const place *member = place_member(schema, name);
    return member && resolve_keyword(resolved, member) ? member : NULL;
}

place_list resolve_schemas(const resolution *resolved) {
    return resolved->schemas;
}

bool resolve_is_used(const resolution *resolved, const place *schema) {
    const schema_node *node = map_get(resolved->nodes, KEY_OF(schema));
    return node && node->used;
}
