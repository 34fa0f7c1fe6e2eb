/* A whole file or pipe as one text, of which only a few MiB need be in memory at a time. */
#ifndef CLI_INFER_TEXT_H
#define CLI_INFER_TEXT_H

#include "base/text.h"

typedef struct {
    slice text;
    void (*release)(slice start); /* frees a start of the text until it is read again; or NULL */
} sample_text;

/* Gives false with the reason in errno. */
bool sample_text_read(arena *memory, int file, sample_text *into);

#endif
