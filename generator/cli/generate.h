/* The step that the commands share: from the schema to its code, with the diagnostics shown. */
#ifndef CLI_GENERATE_H
#define CLI_GENERATE_H

#include "cli/files.h"
#include "cli/request.h"
#include "pipeline.h"

typedef LIST(checked_schema) checked_schemas;

typedef struct {
    exit_status status;      /* STATUS_FAILED if the schema is at fault */
    checked_schemas schemas; /* one, or one for each tool; none if nothing could be loaded */
    const char *name;        /* this and the code are set if the status is STATUS_OK */
    generated_code code;
    bool code_has_warnings; /* found after the checks */
} generation;

/* Asked once the schema has passed its checks, when all its files are known. */
typedef bool generation_filter(job *work, void *state);

/* The code of one schema, to be run at once: no dispatcher, and no notes or advice are shown. */
generation generate(job *work, const char *name, generation_filter *is_needed, void *state);

/* What --target asks of a file's tools. */
typedef enum { TOOLS_AS_WRITTEN, TOOLS_CONVERTED } tool_treatment;

/* The code of a schema, or of all tools and their dispatcher. `name` is NULL for the default. */
generation generate_all(job *work, const char *name, tool_treatment treatment);

/* NAME.c, then NAME.h. */
output_files generation_files(arena *memory, const generation *made);

/* pipeline_check for each subject. A message about a tool names it. */
checked_schemas check_subjects(job *work, const subject_set *input);

/* By the job's diagnostics. */
exit_status status_so_far(const job *work);

#endif
