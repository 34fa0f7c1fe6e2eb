/* Lines of C at the right depth. */
#ifndef EMIT_CODE_H
#define EMIT_CODE_H

#include "base/text.h"

#include <stdint.h>

typedef struct {
    buffer text;
    int depth;
} code;

code code_new(arena *memory, int depth);

/* One line, broken after operators and commas if it is long. A closing brace at its start and an
 * opening one at its end change the depth; a label stands one level out. */
void line(code *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* An integer constant that every compiler takes without a warning. */
const char *c_count(arena *memory, uint64_t value);

/* The contents of the JSON string for `text`. */
slice json_escaped(arena *memory, slice text);

#endif
