/* Calls a validator with room for errors and with scratch memory. One judge serves one thread. */
#ifndef CLI_JUDGE_H
#define CLI_JUDGE_H

#include "cli/validator.h"

/* The most errors that one document gets. */
enum { MAX_ERRORS = 100 };

typedef struct {
    bool valid;
    schemac_error *errors; /* until the judge's next document */
    size_t error_count;
    bool incomplete; /* errors were left out or cut */
} verdict;

typedef struct judge judge;

judge *judge_new(arena *memory, validator *validate);

verdict judge_json(judge *bench, slice json);

#endif
