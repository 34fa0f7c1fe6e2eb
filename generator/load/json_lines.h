/* JSON Lines: one document on each line that is not blank. */
#ifndef LOAD_JSON_LINES_H
#define LOAD_JSON_LINES_H

#include "load/position.h"

#include <string.h>

/* Takes the first line off `rest`, which is not empty, and gives it without its line break. */
static inline slice line_take(slice *rest) {
    const char *start = rest->data;
    const char *end = memchr(start, '\n', rest->size);
    const size_t size = end ? (size_t)(end - start) : rest->size;
    const size_t taken = size + (end != NULL);
    *rest = (slice){start + taken, rest->size - taken};
    return (slice){start, size - (size && start[size - 1] == '\r')};
}

static inline bool line_is_blank(slice line) {
    size_t at = text_start(line);
    while (at < line.size &&
           (line.data[at] == ' ' || line.data[at] == '\t' || line.data[at] == '\r')) {
        at++;
    }
    return at == line.size;
}

#endif
