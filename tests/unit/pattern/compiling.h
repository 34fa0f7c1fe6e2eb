/* What the tests of patterns share: an arena for each program, and patterns that must compile. */
#ifndef PATTERN_COMPILING_H
#define PATTERN_COMPILING_H

#include "testing.h"

#include "pattern/compiled.h"

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline int open_arena(void **state) {
    *state = arena_new();
    return 0;
}

static inline int close_arena(void **state) {
    arena_free(*state);
    return 0;
}

static inline const pattern *compiled_by(arena *memory, const char *source, pattern_method first) {
    pattern_fault fault;
    const pattern *result = pattern_compile_by(memory, slice_of(source), first, &fault);
    if (!result) {
        fail_msg("%.80s: %s", source, fault.message);
        abort(); /* fail_msg does not return, but is not declared so */
    }
    return result;
}

static inline const pattern *compiled(arena *memory, const char *source) {
    return compiled_by(memory, source, PATTERN_DFA);
}

static inline const char *repeated(arena *memory, const char *before, const char *middle,
                                   size_t count, const char *after) {
    buffer text = buffer_new(memory);
    buffer_puts(&text, before);
    for (size_t i = 0; i < count; i++) {
        buffer_puts(&text, middle);
    }
    buffer_puts(&text, after);
    return text.data;
}

#endif
