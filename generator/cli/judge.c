#include "cli/judge.h"

#include <stdlib.h>

enum { ERROR_TEXT_SIZE = 1024 * 1024 };

struct judge {
    schemac_context context;
    size_t scratch_serves; /* documents up to this size */
};

static void release_scratch(void *bench) {
    free(((judge *)bench)->context.scratch);
}

judge *judge_new(arena *memory) {
    judge *bench = ARENA_NEW(memory, judge);
    schemac_keep_errors(&bench->context, ARENA_ARRAY(memory, schemac_error, MAX_ERRORS), MAX_ERRORS,
                        ARENA_ARRAY(memory, char, ERROR_TEXT_SIZE), ERROR_TEXT_SIZE);
    arena_adopt(memory, bench, release_scratch);
    return bench;
}

/* Few documents touch the scratch, so where there is none to be had, only those fail. */
static void enlarge_scratch(judge *bench, size_t document_size) {
    release_scratch(bench);
    const size_t size = schemac_scratch_size(document_size);
    bench->context.scratch = malloc(size);
    bench->context.scratch_size = bench->context.scratch ? size : 0;
    bench->scratch_serves = bench->context.scratch ? document_size : 0;
}

schemac_context *judge_context(judge *bench, size_t document_size) {
    if (document_size > bench->scratch_serves) {
        enlarge_scratch(bench, document_size);
    }
    return &bench->context;
}
