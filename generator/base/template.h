/* Fills the files of templates/. A placeholder is written @key@. */
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include "base/text.h"

typedef struct {
    const char *key;
    const char *value;
} substitution;

/* Appends templates/NAME. `values` ends with a NULL key, and its text is not searched again. */
void template_fill(buffer *out, const char *name, const substitution *values);

#define TEMPLATE(out, name, ...)                                                                   \
    template_fill(out, name, (const substitution[]){__VA_ARGS__, {NULL, NULL}})

#endif
