/* The step that the commands share: from the schema to its code, with the diagnostics shown. */
#ifndef CLI_GENERATE_H
#define CLI_GENERATE_H

#include "cli/files.h"
#include "cli/request.h"
#include "pipeline.h"

typedef struct {
    exit_status status; /* STATUS_FAILED if the schema is at fault */
    checked_schema schema;
    const char *name; /* this and the code are set if the status is STATUS_OK */
    generated_code code;
} generation;

/* `name` is NULL for the default. */
generation generate(job *work, const char *name);

/* NAME.c, then NAME.h. */
output_files generation_files(arena *memory, const generation *made);

#endif
