/* Finds values by key and by JSON Pointer, and writes them out. */
#include "load/document.h"

#include <string.h>

const place *place_find(const place *object, slice key) {
    if (!object || !json_is_object(object->json)) {
        return NULL;
    }
    if (object->by_key) {
        const size_t *index = map_get(object->by_key, key);
        return index ? object->children.items[*index] : NULL;
    }
    for (size_t i = 0; i < object->children.count; i++) {
        if (slice_equals(object->children.items[i]->key, key)) {
            return object->children.items[i];
        }
    }
    return NULL;
}

const place *place_member(const place *object, const char *key) {
    return place_find(object, slice_of(key));
}

bool place_is_container(const place *value) {
    return json_is_object(value->json) || json_is_array(value->json);
}

bool place_is_string(const place *value, const char *string) {
    return value && json_is_string(value->json) && slice_is(value->text, string);
}

static const place *follow_index(const place *array, slice token) {
    if (!token.size || (token.size > 1 && token.data[0] == '0')) {
        return NULL;
    }
    size_t index = 0;
    for (size_t i = 0; i < token.size; i++) {
        const size_t digit = (size_t)(token.data[i] - '0');
        index = index * 10 + digit;
        if (digit > 9 || index >= array->children.count) {
            return NULL;
        }
    }
    return array->children.items[index];
}

static const place *follow_key(const place *object, slice token) {
    if (!memchr(token.data, '~', token.size)) {
        return place_find(object, token);
    }
    arena *scratch = arena_new();
    buffer key = buffer_new(scratch);
    for (size_t i = 0; i < token.size; i++) {
        const slice pair = {token.data + i, i + 1 < token.size ? 2 : 1};
        if (slice_is(pair, "~0") || slice_is(pair, "~1")) {
            buffer_puts(&key, token.data[++i] == '0' ? "~" : "/");
        } else {
            buffer_putc(&key, token.data[i]);
        }
    }
    const place *member = place_find(object, buffer_slice(&key));
    arena_free(scratch);
    return member;
}

const place *place_follow(const place *from, slice pointer) {
    if (pointer.size && pointer.data[0] != '/') {
        return NULL;
    }
    for (size_t start = 1; from && start <= pointer.size;) {
        slice token = {pointer.data + start, 0};
        while (start + token.size < pointer.size && token.data[token.size] != '/') {
            token.size++;
        }
        from = json_is_array(from->json) ? follow_index(from, token) : follow_key(from, token);
        start += token.size + 1;
    }
    return from;
}

void place_write_pointer(buffer *out, const place *ancestor, const place *to) {
    if (to == ancestor || !to->parent) {
        return;
    }
    place_write_pointer(out, ancestor, to->parent);
    buffer_putc(out, '/');
    if (json_is_array(to->parent->json)) {
        buffer_printf(out, "%zu", to->index);
        return;
    }
    for (size_t i = 0; i < to->key.size; i++) {
        const char byte = to->key.data[i];
        if (byte == '~' || byte == '/') {
            buffer_puts(out, byte == '~' ? "~0" : "~1");
        } else {
            buffer_putc(out, byte);
        }
    }
}

static void write_container(buffer *out, const place *container) {
    const bool keyed = json_is_object(container->json);
    buffer_puts(out, keyed ? "{" : "[");
    for (size_t i = 0; i < container->children.count; i++) {
        const place *child = container->children.items[i];
        buffer_puts(out, i ? "," : "");
        if (keyed) {
            buffer_json_string(out, child->key);
            buffer_putc(out, ':');
        }
        place_write_json(out, child);
    }
    buffer_puts(out, keyed ? "}" : "]");
}

void place_write_json(buffer *out, const place *value) {
    if (place_is_container(value)) {
        write_container(out, value);
    } else if (json_is_string(value->json)) {
        buffer_json_string(out, value->text);
    } else {
        buffer_append(out, value->text);
    }
}
