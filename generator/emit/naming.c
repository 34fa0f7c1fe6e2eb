/* Names functions after their places in the schema. */
#include "base/c_text.h"
#include "emit/emitter.h"

#include <string.h>

static bool is_one_of(slice key, const char *const *words) {
    while (*words && !slice_is(key, *words)) {
        words++;
    }
    return *words != NULL;
}

static bool is_named_schema(const place *at) {
    static const char *const maps[] = {"properties", "$defs", "definitions", "schemas", NULL};
    return at->parent && at->parent->parent && is_one_of(at->parent->key, maps);
}

/* The word for a step from a schema to that of a part, or NULL. */
static const char *part_word(const place *at) {
    static const char *const items[] = {
        "items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", NULL};
    static const char *const values[] = {"additionalProperties", "patternProperties",
                                         "unevaluatedProperties", NULL};
    if (is_one_of(at->key, items)) {
        return "item";
    }
    if (is_one_of(at->key, values)) {
        return "value";
    }
    return slice_is(at->key, "propertyNames") ? "key" : NULL;
}

static void write_subject(buffer *out, const place *root, const place *at) {
    if (at == root || !at->parent) {
        return;
    }
    if (is_named_schema(at)) {
        c_words(out, at->key);
        return;
    }
    write_subject(out, root, at->parent);
    const char *word = part_word(at);
    if (word && out->size < 48) {
        buffer_printf(out, "%s%s", out->size ? "_" : "", word);
    }
}

const char *subject_of(const emitter *file, place_list origins) {
    buffer words = buffer_new(file->memory);
    if (origins.count) {
        write_subject(&words, file->root, origins.items[0]);
    }
    if (words.size) {
        return words.data;
    }
    return origins.count && origins.items[0] == file->root ? "document" : "value";
}

const char *new_identifier(emitter *file, const char *words) {
    return distinct_identifier(file, arena_printf(file->memory, "%s_%s", file->prefix, words));
}

const char *distinct_identifier(emitter *file, const char *base) {
    size_t *uses = map_get(file->identifiers, slice_of(base));
    const char *name = base;
    while (uses && map_get(file->identifiers, slice_of(name))) {
        name = arena_printf(file->memory, "%s_%zu", base, ++*uses + 1);
    }
    map_put(file->identifiers, slice_of(name), ARENA_NEW(file->memory, size_t));
    return name;
}

const char *origin_comment(const emitter *file, place_list origins) {
    buffer comment = buffer_new(file->memory);
    buffer_puts(&comment, origins.count ? "/* " : "/* Every subschema at once");
    for (size_t i = 0; i < origins.count && i < MOST_ORIGINS; i++) {
        const place *origin = origins.items[i];
        buffer location = buffer_new(file->memory);
        if (origin->document != file->root->document) {
            buffer_puts(&location, file_name(origin->document->path));
        }
        buffer_putc(&location, '#');
        place_write_pointer(&location, NULL, origin);
        buffer_puts(&comment, i ? "\n * " : "");
        c_comment_text(&comment, buffer_slice(&location));
    }
    buffer_printf(&comment, "%s */", origins.count > MOST_ORIGINS ? " and others" : "");
    return comment.data;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
