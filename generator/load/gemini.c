/* Types come in either letter case, `nullable` adds null, and numbers may be written as strings:
 * in the `enum` of a numeric type, and in the counts. */
#include "load/gemini.h"

#include "load/readers.h"
#include "load/tree.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef place *translation(tree *built, const place *value);

static place *translate_schema(tree *built, const place *schema);

static place *translate_children(tree *built, const place *value, translation *translate) {
    place *twin = tree_value(built, json_typeof(value->json), value->text, value->offset);
    for (size_t i = 0; i < value->children.count; i++) {
        const place *child = value->children.items[i];
        if (json_is_array(value->json)) {
            tree_add_item(built, twin, translate(built, child));
        } else {
            tree_add_member(built, twin, child->key, child->key_offset, translate(built, child));
        }
    }
    return twin;
}

static place *keep(tree *built, const place *value) {
    return translate_children(built, value, keep);
}

static place *unquote_number(tree *built, const place *value) {
    const slice text = value->text;
    const bool is_number = json_is_string(value->json) && is_json(text) &&
                           strspn(text.data, "0123456789+-.eE") == text.size;
    return is_number ? tree_value(built, JSON_REAL, text, value->offset) : keep(built, value);
}

static bool is_nullable(const place *schema) {
    return json_is_true(json_object_get(schema->json, "nullable"));
}

static place *translate_type(tree *built, const place *type) {
    if (!json_is_string(type->json)) {
        return keep(built, type);
    }
    buffer lower = buffer_new(built->work->memory);
    for (size_t i = 0; i < type->text.size; i++) {
        buffer_putc(&lower, (char)tolower((unsigned char)type->text.data[i]));
    }
    place *name = tree_value(built, JSON_STRING, buffer_slice(&lower), type->offset);
    if (!is_nullable(type->parent) || slice_is(name->text, "null")) {
        return name;
    }
    place *names = tree_value(built, JSON_ARRAY, slice_of(""), type->offset);
    tree_add_item(built, names, name);
    tree_add_item(built, names, tree_value(built, JSON_STRING, slice_of("null"), type->offset));
    return names;
}

static place *translate_enum(tree *built, const place *values) {
    const place *type = place_member(values->parent, "type");
    const bool numeric = type && (strcasecmp(type->text.data, "integer") == 0 ||
                                  strcasecmp(type->text.data, "number") == 0);
    place *twin = translate_children(built, values, numeric ? unquote_number : keep);
    if (is_nullable(values->parent) && json_is_array(twin->json)) {
        tree_add_item(built, twin, tree_value(built, JSON_NULL, slice_of("null"), values->offset));
    }
    return twin;
}

static place *translate_schemas(tree *built, const place *schemas) {
    return translate_children(built, schemas, translate_schema);
}

static place *translate_branches(tree *built, const place *branches) {
    place *twin = translate_schemas(built, branches);
    if (is_nullable(branches->parent) && json_is_array(twin->json)) {
        const size_t offset = branches->offset;
        place *only_null = tree_value(built, JSON_OBJECT, slice_of(""), offset);
        tree_add_member(built, only_null, slice_of("type"), offset,
                        tree_value(built, JSON_STRING, slice_of("null"), offset));
        tree_add_item(built, twin, only_null);
    }
    return twin;
}

static place *translate_keyword(tree *built, const place *value) {
    static const struct {
        const char *keyword;
        translation *translate;
    } dialect[] = {
        {"type", translate_type},          {"enum", translate_enum},
        {"items", translate_schema},       {"additionalProperties", translate_schema},
        {"properties", translate_schemas}, {"$defs", translate_schemas},
        {"anyOf", translate_branches},     {"minItems", unquote_number},
        {"maxItems", unquote_number},      {"minLength", unquote_number},
        {"maxLength", unquote_number},     {"minProperties", unquote_number},
        {"maxProperties", unquote_number},
    };
    for (size_t i = 0; i < sizeof dialect / sizeof *dialect; i++) {
        if (slice_is(value->key, dialect[i].keyword)) {
            return dialect[i].translate(built, value);
        }
    }
    return keep(built, value);
}

static place *translate_schema(tree *built, const place *schema) {
    return translate_children(built, schema, translate_keyword);
}

const place *gemini_to_json_schema(job *work, const place *parameters) {
    tree built = {.work = work, .file = parameters->document};
    place *schema = translate_schema(&built, parameters);
    schema->parent = parameters->parent;
    schema->key = parameters->key;
    schema->index = parameters->index;
    schema->key_offset = parameters->key_offset;
    return schema;
}
