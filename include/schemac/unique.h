/* Equality of well-formed JSON values, whatever their key order, escapes and number spelling, and
 * the search for repeats that rests on it. */
#ifndef SCHEMAC_UNIQUE_H
#define SCHEMAC_UNIQUE_H

#include <schemac/schemac.h>
#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    SCHEMAC_DISTINCT,
    SCHEMAC_EQUAL,
    SCHEMAC_KEY_REPEATS, /* an object repeats a key, so its value depends on who reads it */
    SCHEMAC_TOO_MANY     /* the search needs more scratch memory */
} schemac_likeness;

typedef struct {
    schemac_likeness likeness;
    const char
        *first; /* unless distinct: the two items or keys, or the container that is too big */
    const char *second;
} schemac_repeat;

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
