#include "load/outline.h"

#include "load/diagnostics.h"

enum { MOST_NAMES_LISTED = 500 };

static const place *typed_member(const place *object, const char *key, json_type type) {
    const place *member = place_member(object, key);
    return member && json_typeof(member->json) == type ? member : NULL;
}

const place *object_member(const place *object, const char *key) {
    return typed_member(object, key, JSON_OBJECT);
}

const place *string_member(const place *object, const char *key) {
    return typed_member(object, key, JSON_STRING);
}

const place *first_member(const place *object, const char *const *keys) {
    for (; *keys; keys++) {
        const place *member = place_member(object, *keys);
        if (member && !json_is_null(member->json)) {
            return member;
        }
    }
    return NULL;
}

bool has_own_shape(const place *value) {
    static const char *const keys[] = {"properties", "items", "$ref", "allOf",
                                       "anyOf",      "oneOf", NULL};
    return first_member(value, keys) || place_is_string(place_member(value, "type"), "object");
}

const char *list_names(arena *memory, slice_list names) {
    buffer list = buffer_new(memory);
    for (size_t i = 0; i < names.count && i < MOST_NAMES_LISTED; i++) {
        buffer_printf(&list, "%s%s", i ? ", " : "", shown(memory, names.items[i]));
    }
    if (names.count > MOST_NAMES_LISTED) {
        buffer_printf(&list, " and %zu more", names.count - MOST_NAMES_LISTED);
    }
    return list.data;
}
