#include "resolve/index.h"

#include "load/openapi.h"
#include "resolve/declaration.h"
#include "resolve/uri.h"

#include <string.h>

const place *node_string(const schema_node *node, const char *name) {
    const place *value = dialect_member(&node->dialect, node->place, name);
    return value && json_is_string(value->json) ? value : NULL;
}

bool node_is_recursive_anchor(const schema_node *node) {
    const place *value = dialect_member(&node->dialect, node->place, "$recursiveAnchor");
    return value && json_is_true(value->json) && node->place == node->resource->root;
}

void node_connect(arena *memory, schema_node *source, schema_node *target) {
    LIST_PUSH(memory, source->targets, target);
    LIST_PUSH(memory, target->sources, source);
}

static void add_name(resolution *index, const char *uri, const place *schema) {
    const place *holder = map_get(index->names, slice_of(uri));
    if (!holder) {
        map_put(index->names, slice_of(uri), schema);
    } else if (holder != schema) {
        map_put(index->ambiguous, slice_of(uri), schema);
    }
}

static void add_anchor(const schema_node *node, slice name) {
    if (name.size && !map_get(node->resource->anchors, name)) {
        map_put(node->resource->anchors, name, node->place);
    }
}

static resource *new_resource(arena *memory, const place *root, const char *location) {
    resource *added = ARENA_NEW(memory, resource);
    *added =
        (resource){.root = root, .uri = location, .location = location, .anchors = map_new(memory)};
    return added;
}

/* A relative $id moves the schema among the files as it does among the URIs. */
static resource *embedded_resource(arena *memory, const resource *outer, const place *root,
                                   slice address) {
    const bool is_relative = !memchr(address.data, ':', address.size) && address.data[0] != '/';
    const char *moved = is_relative ? uri_resolve(memory, outer->location, address) : NULL;
    resource *added = new_resource(memory, root, moved ? moved : outer->location);
    added->file_root = outer->file_root;
    added->file_number = outer->file_number;
    return added;
}

static void read_identifier(resolution *index, schema_node *node, const place *identifier) {
    arena *memory = index->work->memory;
    const uri_parts parts = uri_split(memory, identifier->text);
    const char *uri =
        parts.address.size ? uri_resolve(memory, node->resource->uri, parts.address) : NULL;
    if (uri && strcmp(uri, node->resource->uri) != 0) {
        const bool is_root = node->place == node->resource->root;
        /* Without a draft, a nested `id` may be a mere label: it names, but keeps the base. */
        const bool is_label =
            node->dialect.draft == DRAFT_UNSTATED && slice_is(identifier->key, "id");
        if (!is_root && !is_label) {
            node->resource = embedded_resource(memory, node->resource, node->place, parts.address);
        }
        if (is_root || !is_label) {
            node->resource->uri = uri;
        }
        add_name(index, uri, node->place);
    }
    add_anchor(node, parts.fragment);
}

static const place *identifier_of(const schema_node *node) {
    const place *identifier = node_string(node, "$id");
    return identifier ? identifier : node_string(node, "id");
}

static void read_identity(resolution *index, schema_node *node) {
    /* A bundle may name a schema of another draft in its own spelling. */
    const place *outer_identifier = identifier_of(node);
    node->dialect = declared_dialect(
        index->work, node->dialect, place_member(node->place, "$schema"), node->resource->location);
    const place *identifier = identifier_of(node);
    if (identifier || (outer_identifier && node->place != node->resource->root)) {
        read_identifier(index, node, identifier ? identifier : outer_identifier);
    }
    const place *anchor = node_string(node, "$anchor");
    if (anchor) {
        add_anchor(node, anchor->text);
    }
    const place *dynamic_anchor = node_string(node, "$dynamicAnchor");
    if (dynamic_anchor) {
        add_anchor(node, dynamic_anchor->text);
    }
    if (dynamic_anchor || node_is_recursive_anchor(node)) {
        LIST_PUSH(index->work->memory, node->resource->dynamic_anchors, node);
    }
}

static schema_node *scan(resolution *index, const place *schema, resource *around, dialect outer) {
    arena *memory = index->work->memory;
    schema_node *node = map_get(index->nodes, KEY_OF(schema));
    if (node) {
        return node;
    }
    node = ARENA_NEW(memory, schema_node);
    *node = (schema_node){
        .place = schema, .resource = around, .dialect = outer, .number = index->node_count++};
    map_put(index->nodes, KEY_OF(schema), node);
    if (!json_is_object(schema->json)) {
        return node;
    }
    read_identity(index, node);
    for (size_t i = 0; i < schema->children.count; i++) {
        const place *member = schema->children.items[i];
        const keyword *word = dialect_keyword(&node->dialect, member);
        const place_list inner = word ? keyword_subschemas(memory, word, member) : (place_list){0};
        for (size_t j = 0; j < inner.count; j++) {
            scan(index, inner.items[j], node->resource, node->dialect);
        }
    }
    return node;
}

schema_node *index_node(resolution *index, const place *schema) {
    schema_node *nearest = NULL;
    for (const place *at = schema; !nearest; at = at->parent) {
        nearest = map_get(index->nodes, KEY_OF(at));
    }
    return nearest->place == schema ? nearest
                                    : scan(index, schema, nearest->resource, nearest->dialect);
}

static dialect openapi_dialect(job *work, const place *root, const char *location,
                               dialect assumed) {
    assumed.openapi = openapi_version_of(root->document);
    assumed.draft = assumed.openapi == OPENAPI_3_0 ? DRAFT_UNSTATED : work->settings.draft;
    assumed.omitted = 0;
    return declared_dialect(work, assumed, place_member(root, "jsonSchemaDialect"), location);
}

schema_node *index_file(resolution *index, const place *root, const char *location,
                        dialect assumed) {
    add_name(index, location, root);
    schema_node *node = map_get(index->nodes, KEY_OF(root));
    if (node) {
        return node;
    }
    resource *file = new_resource(index->work->memory, root, location);
    file->file_root = root;
    file->file_number = index->file_count++;
    if (openapi_version_of(root->document) == OPENAPI_NONE) {
        return scan(index, root, file, assumed);
    }
    node = scan(index, root, file, openapi_dialect(index->work, root, location, assumed));
    const place *schemas = place_member(place_member(root, "components"), "schemas");
    for (size_t i = 0; schemas && i < schemas->children.count; i++) {
        index_node(index, schemas->children.items[i]);
    }
    return node;
}
