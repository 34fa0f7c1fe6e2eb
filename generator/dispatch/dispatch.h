/* The dispatcher of a file of tools: its handlers, its table and the definitions as text. */
#ifndef DISPATCH_DISPATCH_H
#define DISPATCH_DISPATCH_H

#include "emit/files.h"
#include "vendors/vendors.h"

typedef struct {
    slice name;         /* that calls carry */
    const char *words;  /* as in on_WORDS; no two tools share them */
    const char *prefix; /* as in PREFIX_validate */
    code_part code;     /* set by the caller */
    null_maps nulls;
} dispatched_tool;

typedef struct {
    const char *name;
    LIST(dispatched_tool) tools;
    slice definitions; /* a JSON array */
} dispatcher;

/* Names the tools' code and takes those names in the job. `source` is as for vendors_convert, and
 * `converted` is NULL for the tools as they are written. Reports what is past a limit. */
dispatcher dispatch_plan(job *work, const char *name, const place *source, tool_list tools,
                         const conversion *converted);

/* Follows the code of every tool. */
code_part dispatch_emit(job *work, const dispatcher *planned);

#endif
