/* Lines and columns. A document keeps them for evenly spaced bytes, its milestones. */
#ifndef LOAD_POSITION_H
#define LOAD_POSITION_H

#include "load/document.h"

const position *position_milestones(arena *memory, slice text);

/* The offset of the first character: past a byte order mark, if there is one. */
size_t text_start(slice text);

static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

#endif
