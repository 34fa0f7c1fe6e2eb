/* Seeded input for property tests. */
#ifndef MADE_UP_H
#define MADE_UP_H

#include "base/text.h"

#include <schemac/text.h>

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct {
    unsigned seed;
} dice;

/* From 0 to `sides` - 1. */
static inline int roll(dice *luck, size_t sides) {
    return (int)((size_t)rand_r(&luck->seed) % sides);
}

/* EFFORT in the environment scales a count of rounds, in percent. */
static inline long rounds(long usual) {
    const char *const effort = getenv("EFFORT");
    return effort ? usual / 100 * strtol(effort, NULL, 10) : usual;
}

/* A copy with nothing after it, so that AddressSanitizer sees a read past the end. */
static inline schemac_span exact_span(arena *memory, slice text) {
    const size_t room = text.size ? text.size : 1;
    char *copy = malloc(room);
    if (!copy) {
        abort();
    }
    arena_adopt(memory, copy, free);
    return schemac_span_of(memcpy(copy + room - text.size, text.data, text.size), text.size);
}

/* Writes `digits` times ten to the `exponent` in one of its many spellings. */
static inline void spell_number(buffer *out, dice *luck, long long digits, int exponent) {
    const int zeros = digits ? roll(luck, 3) : 0;
    const int fraction = roll(luck, 2) ? roll(luck, 8) : 0;
    const bool negative = digits ? digits < 0 : roll(luck, 2);
    const char *all =
        arena_printf(out->memory, "%0*lld%.*s", fraction >= zeros ? fraction - zeros + 1 : 1,
                     llabs(digits), zeros, "00");
    const int whole = (int)strlen(all) - fraction;
    buffer_printf(out, "%s%.*s%s%s", negative ? "-" : "", whole, all, fraction ? "." : "",
                  all + whole);
    exponent += fraction - zeros;
    if (exponent || roll(luck, 2)) {
        buffer_putc(out, "eE"[roll(luck, 2)]);
        buffer_printf(out, roll(luck, 2) ? "%d" : "%+04d", exponent);
    }
}

/* Set-up and tear-down for a test whose state is an arena. */
static inline int open_arena(void **state) {
    *state = arena_new();
    return 0;
}

static inline int close_arena(void **state) {
    arena_free(*state);
    return 0;
}

#endif
