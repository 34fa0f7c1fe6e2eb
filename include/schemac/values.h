/* The types that generated structs are made of, besides C's own. */
#ifndef SCHEMAC_VALUES_H
#define SCHEMAC_VALUES_H

#include <stddef.h>

/* UTF-8 without escapes. NAME_decode puts it in the arena, with a NUL after it. */
typedef struct {
    const char *text;
    size_t size;
} schemac_string;

/* One JSON value as it is spelled. After NAME_decode it points into the decoded text. */
typedef struct {
    const char *text;
    size_t size;
} schemac_json;

#endif
