/* Deals a file or a pipe out to threads, as numbered chunks of whole lines. */
#ifndef CLI_CHUNKS_H
#define CLI_CHUNKS_H

#include "base/text.h"

typedef struct chunk_source chunk_source;

/* A thread's own, used again for each chunk. */
typedef struct {
    arena *memory;
    LIST(char) bytes;
    size_t number; /* from 0, in the input's order */
    bool last;
    int error; /* why the input could not be read on, or 0 */
} chunk;

/* The source allocates from `memory` for as long as it is used. */
chunk_source *chunks_open(arena *memory, int file);

/* False once all is dealt. From a pipe, it waits for no more than one whole line. */
bool chunks_next(chunk_source *source, chunk *into);

#endif
