/* Gives generated code room for errors, and scratch memory. One judge serves one thread. */
#ifndef CLI_JUDGE_H
#define CLI_JUDGE_H

#include "base/arena.h"

#include <schemac/schemac.h>

/* The most errors that one document gets. */
enum { MAX_ERRORS = 100 };

typedef struct {
    bool valid;
    schemac_error *errors; /* until the judge's next document */
    size_t error_count;
    bool incomplete; /* errors were left out or cut */
} verdict;

typedef struct judge judge;

judge *judge_new(arena *memory);

schemac_context *judge_context(judge *bench, size_t document_size);

static inline verdict verdict_of(const schemac_context *context, schemac_status status) {
    return (verdict){status == SCHEMAC_OK, context->errors, context->error_count,
                     context->out_of_room};
}

#endif
