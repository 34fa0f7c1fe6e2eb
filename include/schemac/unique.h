/* Equality of well-formed JSON values, whatever their key order, escapes and number spelling, and
 * the search for repeats that rests on it. */
#ifndef SCHEMAC_UNIQUE_H
#define SCHEMAC_UNIQUE_H

#include <schemac/compiler.h>
#include <schemac/schemac.h>
#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How many items of an array, or members of an object, can be searched without scratch memory.
 * Only a 64-bit hosted build for speed is taken to have stack to spare. */
#if SCHEMAC_FOR_SPEED && __STDC_HOSTED__ && SIZE_MAX > UINT32_MAX
#define SCHEMAC_STACK_SLOTS 4096
#define SCHEMAC_MAX_ITEMS_WITHOUT_SCRATCH 32768
#else
#define SCHEMAC_STACK_SLOTS 128
#define SCHEMAC_MAX_ITEMS_WITHOUT_SCRATCH 4096
#endif

typedef enum {
    SCHEMAC_DISTINCT,
    SCHEMAC_EQUAL,
    SCHEMAC_KEY_REPEATS, /* an object repeats a key, so its value depends on who reads it */
    SCHEMAC_TOO_MANY     /* the search needs more scratch memory */
} schemac_likeness;

typedef struct {
    schemac_likeness likeness;
    /* Unless distinct: the two items or keys, or twice the container that is too big. */
    const char *first;
    const char *second;
} schemac_repeat;

static inline schemac_repeat schemac_repeat_of(schemac_likeness likeness, const char *first,
                                               const char *second) {
    const schemac_repeat repeat = {likeness, first, second};
    return repeat;
}

/* In all three, `context` gives the scratch memory and may be NULL. */

schemac_repeat schemac_compare_values(schemac_span a, schemac_span b,
                                      const schemac_context *context);

/* Looks for two equal items among the `count` of `array`. The text may be read up to `end`. */
schemac_repeat schemac_find_repeated_item(const char *array, const char *end, size_t count,
                                          const schemac_context *context);

/* Looks for a repeated key among the members of `object` itself: never SCHEMAC_EQUAL. */
schemac_repeat schemac_find_repeated_key(const char *object, const char *end,
                                         const schemac_context *context);

#ifdef __cplusplus
}
#endif

#endif
