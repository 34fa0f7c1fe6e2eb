/* Text with a size, since a schema's names and strings may hold NUL. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>
#include <stdbool.h>

typedef struct {
    const char *data;
    size_t size;
} slice;

typedef LIST(slice) slice_list;

slice slice_of(const char *string);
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
void buffer_append(buffer *text, slice more);
void buffer_puts(buffer *text, const char *more);
void buffer_putc(buffer *text, char more);
void buffer_printf(buffer *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(buffer *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* UTF-8 as a JSON string, quotes included. */
void buffer_json_string(buffer *text, slice string);

const char *arena_printf(arena *memory, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
