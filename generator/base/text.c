#include "base/text.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

int slice_compare(slice a, slice b) {
    const size_t common = a.size < b.size ? a.size : b.size;
    const int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool slice_equals(slice a, slice b) {
    return a.size == b.size && slice_compare(a, b) == 0;
}

bool slice_is(slice text, const char *string) {
    return slice_equals(text, slice_of(string));
}

slice slice_copy(arena *memory, slice text) {
    char *copy = ARENA_ARRAY(memory, char, text.size + 1);
    if (text.size) {
        memcpy(copy, text.data, text.size);
    }
    return (slice){copy, text.size};
}

buffer buffer_new(arena *memory) {
    buffer text = {.memory = memory};
    buffer_reserve(&text, 31);
    return text;
}

slice buffer_slice(const buffer *text) {
    return (slice){text->data, text->size};
}

void buffer_vprintf(buffer *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t room = text->capacity - text->size;
    const size_t size = (size_t)vsnprintf(text->data + text->size, room, format, arguments);
    if (size >= room) {
        buffer_reserve(text, size);
        (void)vsnprintf(text->data + text->size, size + 1, format, again);
    }
    text->size += size;
    va_end(again);
}

void buffer_printf(buffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(text, format, arguments);
    va_end(arguments);
}

static int append_dumped(const char *dumped, size_t size, void *text) {
    buffer_append(text, (slice){dumped, size});
    return 0;
}

void buffer_json_string(buffer *text, slice string) {
    json_t *value = json_stringn_nocheck(string.size ? string.data : "", string.size);
    json_dump_callback(value, append_dumped, text, JSON_ENCODE_ANY);
    json_decref(value);
}

const char *arena_printf(arena *memory, const char *format, ...) {
    buffer text = buffer_new(memory);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return text.data;
}
