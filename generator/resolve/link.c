#include "resolve/link.h"

#include "load/diagnostics.h"
#include "resolve/locate.h"
#include "resolve/meta_schema.h"
#include "resolve/spelling.h"
#include "resolve/uri.h"

#include <string.h>

static const place *named_schema(const resolution *index, const schema_link *link,
                                 const char *uri) {
    if (map_get(index->ambiguous, slice_of(uri))) {
        report(index->work, SEVERITY_WARNING, link->reference,
               "several schemas have the identifier that '%s' names: the first is used",
               link->reference->text.data);
    }
    return map_get(index->names, slice_of(uri));
}

/* A file without $schema is read like the schema that first refers to it, unless --draft is given.
 */
static const place *schema_in_file(resolution *index, schema_link *link, const char *uri) {
    job *work = index->work;
    const located found = locate_file(work, uri, link->source->resource->location);
    const document *file = found.path ? load_file(work, found.path, link->reference) : NULL;
    if (!file) {
        link->hint = link->hint && !text_after(uri, "file:") ? link->hint : found.hint;
        return NULL;
    }
    dialect assumed = link->source->dialect;
    if (work->settings.draft != DRAFT_UNSTATED && assumed.openapi != OPENAPI_3_0) {
        assumed.draft = work->settings.draft;
    }
    return index_file(index, file->root, uri, assumed)->place;
}

static const place *built_in_schema(resolution *index, const char *uri) {
    job *work = index->work;
    const char *standard = meta_schema_uri(work->memory, uri);
    const place *known = standard ? map_get(index->names, slice_of(standard)) : NULL;
    if (!standard || known) {
        return known;
    }
    const size_t files_read = work->documents.count;
    const document *text = load_text(work, arena_printf(work->memory, "%s.json", standard),
                                     meta_schema_text(work->memory, standard));
    work->documents.count = files_read;
    const schema_node *node = index_file(index, text->root, standard, (dialect){0});
    node->resource->built_in = true;
    return node->place;
}

static const place *schema_at(resolution *index, schema_link *link, const char *uri) {
    const place *found = named_schema(index, link, uri);
    found = found ? found : schema_in_file(index, link, uri);
    return found ? found : built_in_schema(index, uri);
}

static const place *find_container(resolution *index, schema_link *link, slice address) {
    arena *memory = index->work->memory;
    const resource *base = link->source->resource;
    const char *uri = address.size ? uri_resolve(memory, base->uri, address) : base->uri;
    if (!uri) {
        link->hint = "it is not a URI reference";
        return NULL;
    }
    if (strcmp(uri, base->uri) == 0) {
        return base->root;
    }
    const place *found = schema_at(index, link, uri);
    /* Schemas that are published together are kept together: look beside the file. */
    const char *beside = found ? NULL : uri_resolve(memory, base->location, address);
    return beside && strcmp(beside, uri) != 0 ? schema_at(index, link, beside) : found;
}

static bool is_pointer(slice fragment) {
    return !fragment.size || fragment.data[0] == '/';
}

/* Authors who give a subschema an identifier often still mean the whole file by "#". */
static const place *from_root_of_file(const resolution *index, const schema_link *link) {
    const place *root = link->source->resource->file_root;
    const place *found = place_follow(root, link->fragment);
    if (!found || !place_is_schema(found)) {
        return NULL;
    }
    report(index->work, SEVERITY_WARNING, link->reference,
           "'%s' has no target in the nearest schema with an identifier, so it is read from the "
           "root of the file",
           shown(index->work->memory, link->reference->text))
        ->hint = "other validators may refuse this; remove the inner identifier";
    return found;
}

void link_follow(resolution *index, schema_link *link) {
    const uri_parts parts = uri_split(index->work->memory, link->reference->text);
    link->fragment = parts.fragment;
    if (!link->container) {
        link->container = find_container(index, link, parts.address);
    }
    if (!link->container) {
        return;
    }
    const place *found =
        is_pointer(link->fragment)
            ? place_follow(link->container, link->fragment)
            : map_get(index_node(index, link->container)->resource->anchors, link->fragment);
    if (!found && !parts.address.size && is_pointer(link->fragment)) {
        found = from_root_of_file(index, link);
    }
    link->target = found && place_is_schema(found) ? found : NULL;
}

static const place *definition_like(const place *container, slice name) {
    static const char *const homes[] = {"/$defs", "/definitions", "/components/schemas"};
    const place *closest = NULL;
    size_t least = name.size > 4 ? 3 : 1;
    for (size_t i = 0; i < sizeof homes / sizeof *homes; i++) {
        const place *home = place_follow(container, slice_of(homes[i]));
        for (size_t j = 0; home && json_is_object(home->json) && j < home->children.count; j++) {
            const size_t distance = spelling_distance(name, home->children.items[j]->key);
            if (distance < least) {
                closest = home->children.items[j];
                least = distance;
            }
        }
    }
    return closest;
}

/* Proposes the definition in `container`, which `address` names, that is called much like `name`.
 */
static const char *proposal(arena *memory, slice address, const place *container, slice name) {
    const place *meant = definition_like(container, name);
    if (!meant) {
        return NULL;
    }
    buffer pointer = buffer_new(memory);
    place_write_pointer(&pointer, container, meant);
    return arena_printf(memory, "did you mean '%.*s#%s'?", (int)address.size, address.data,
                        pointer.data);
}

const char *link_advice(arena *memory, const schema_link *link) {
    const place *container = link->container;
    if (!container) {
        const char *local =
            proposal(memory, slice_of(""), link->source->resource->root, link->reference->text);
        return local ? local : link->hint;
    }
    if (is_pointer(link->fragment) && place_follow(container, link->fragment)) {
        return "it leads to a value that is not a schema";
    }
    const char *slash = strrchr(link->fragment.data, '/');
    return proposal(memory, uri_split(memory, link->reference->text).address, container,
                    slash ? slice_of(slash + 1) : link->fragment);
}
