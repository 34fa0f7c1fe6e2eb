/* Text with a size, since a schema's names and strings may hold NUL. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/arena.h"

#include <schemac/text.h>

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} slice;

typedef LIST(slice) slice_list;

static inline slice slice_of(const char *string) {
    return (slice){string, strlen(string)};
}

static inline schemac_span slice_span(slice text) {
    return schemac_span_of(text.data, text.size);
}

bool slice_equals(slice a, slice b);
bool slice_is(slice text, const char *string);
int slice_compare(slice a, slice b);
/* The copy is followed by a NUL. */
slice slice_copy(arena *memory, slice text);

/* Growing text, always followed by a NUL. */
typedef struct {
    arena *memory;
    char *data;
    size_t size;
    size_t capacity;
} buffer;

buffer buffer_new(arena *memory);
slice buffer_slice(const buffer *text);

/* These are inline because --lines writes its results with them, a few bytes at a time. */

/* Makes room for `more` bytes and the NUL. */
static inline void buffer_reserve(buffer *text, size_t more) {
    if (text->size + more >= text->capacity) {
        text->data =
            arena_grow(text->memory, text->data, text->size + more + 1, &text->capacity, 1);
    }
}

static inline void buffer_append(buffer *text, slice more) {
    if (more.size) {
        buffer_reserve(text, more.size);
        char *end = text->data + text->size;
        text->size += more.size;
        memcpy(end, more.data, more.size);
        end[more.size] = '\0';
    }
}

static inline void buffer_puts(buffer *text, const char *more) {
    buffer_append(text, slice_of(more));
}

static inline void buffer_putc(buffer *text, char more) {
    buffer_append(text, (slice){&more, 1});
}

void buffer_printf(buffer *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(buffer *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* UTF-8 as a JSON string, quotes included. */
void buffer_json_string(buffer *text, slice string);

const char *arena_printf(arena *memory, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
