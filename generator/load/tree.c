/* A key may be repeated with the same value. With another value one of the two would be lost, so
 * that is an error, except for prose in JSON: there the first one stays, with a warning. */
#include "load/tree.h"

/* Up to this many members, a search through them is as fast as a table. */
enum { FEW_MEMBERS = 16 };

void tree_report_depth(tree *built, size_t offset) {
    report_offset(built->work, SEVERITY_ERROR, built->file, offset,
                  "arrays and objects are nested deeper than the limit of %d", MAX_FILE_DEPTH);
}

bool tree_admits(tree *built, size_t depth, size_t offset) {
    if (depth > MAX_FILE_DEPTH) {
        tree_report_depth(built, offset);
        return false;
    }
    if (++built->value_count > MAX_FILE_VALUES) {
        report_offset(built->work, SEVERITY_ERROR, built->file, offset,
                      "the file holds more than the limit of %d values", MAX_FILE_VALUES);
        return false;
    }
    return true;
}

static json_t *new_json(json_type type, slice text) {
    switch (type) {
    case JSON_OBJECT:
        return json_object();
    case JSON_ARRAY:
        return json_array();
    case JSON_STRING:
        return json_stringn_nocheck(text.data, text.size);
    case JSON_REAL:
        return json_real(0);
    case JSON_NULL:
        return json_null();
    default:
        return json_boolean(type == JSON_TRUE);
    }
}

static void release(void *json) {
    json_decref(json);
}

place *tree_value(tree *built, json_type type, slice text, size_t offset) {
    place *value = ARENA_NEW(built->work->memory, place);
    *value = (place){.json = new_json(type, text),
                     .document = built->file,
                     .key = slice_of(""),
                     .text = text,
                     .offset = offset,
                     .key_offset = offset};
    arena_adopt(built->work->memory, value->json, release);
    return value;
}

static void add_child(tree *built, place *parent, place *child) {
    child->parent = parent;
    child->index = parent->children.count;
    LIST_PUSH(built->work->memory, parent->children, child);
}

void tree_add_item(tree *built, place *array, place *item) {
    add_child(built, array, item);
    json_array_append(array->json, item->json);
}

static bool same_value(const place *a, const place *b) {
    if (!b || json_typeof(a->json) != json_typeof(b->json) || !slice_equals(a->text, b->text) ||
        a->children.count != b->children.count) {
        return false;
    }
    for (size_t i = 0; i < a->children.count; i++) {
        const place *child = a->children.items[i];
        const place *twin =
            json_is_array(b->json) ? b->children.items[i] : place_find(b, child->key);
        if (!same_value(child, twin)) {
            return false;
        }
    }
    return true;
}

static bool is_prose(const place *member) {
    return json_is_string(member->json) &&
           (slice_is(member->key, "title") || slice_is(member->key, "description") ||
            slice_is(member->key, "$comment") || slice_is(member->key, "//"));
}

static void report_repeat(tree *built, const place *first, const place *repeat) {
    arena *memory = built->work->memory;
    const bool harmless = !built->unique_keys && is_prose(first) && is_prose(repeat);
    const position earlier = document_position(built->file, first->key_offset);
    diagnostic *fault =
        report_key(built->work, harmless ? SEVERITY_WARNING : SEVERITY_ERROR, repeat,
                   "the key '%s' is repeated with another value", shown(memory, repeat->key));
    fault->hint = arena_printf(memory, "the first is at line %zu, column %zu; keep one of them",
                               earlier.line, earlier.column);
    built->failed |= !harmless;
}

static void index_members(tree *built, place *object) {
    if (object->children.count <= FEW_MEMBERS) {
        return;
    }
    size_t next = object->children.count - 1;
    if (!object->by_key) {
        object->by_key = map_new(built->work->memory);
        next = 0;
    }
    for (; next < object->children.count; next++) {
        size_t *index = ARENA_NEW(built->work->memory, size_t);
        *index = next;
        map_put(object->by_key, object->children.items[next]->key, index);
    }
}

void tree_add_member(tree *built, place *object, slice key, size_t key_offset, place *member) {
    member->key = key;
    member->key_offset = key_offset;
    const place *first = place_find(object, key);
    if (!first) {
        add_child(built, object, member);
        index_members(built, object);
        json_object_setn_nocheck(object->json, key.data, key.size, member->json);
    } else if (!same_value(first, member)) {
        report_repeat(built, first, member);
    }
}
