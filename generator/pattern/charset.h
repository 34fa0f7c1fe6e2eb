/* Sets of code points. */
#ifndef PATTERN_CHARSET_H
#define PATTERN_CHARSET_H

#include "base/text.h"

#include <stdint.h>

enum { CODE_POINT_COUNT = 0x110000 };

/* `end` is just past the last member. */
typedef struct {
    uint32_t begin;
    uint32_t end;
} code_range;

typedef LIST(code_range) charset;

void charset_add(arena *memory, charset *set, uint32_t first, uint32_t last);
void charset_add_all(arena *memory, charset *set, charset more);

/* Sorts and joins the ranges, so that equal sets have equal bytes. */
void charset_tidy(charset *set);

/* `set` is tidy, and so is the result. */
charset charset_complement(arena *memory, charset set);

#endif
