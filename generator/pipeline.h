/* The stages, in order. The job's diagnostics say whether a result is whole. */
#ifndef PIPELINE_H
#define PIPELINE_H

#include "emit/files.h"
#include "lower/lowered.h"

/* resolve, rules, lower, for what the load stage gave. `input` may be NULL. */
checked_schema pipeline_check(job *work, const subject *input);

/* simplify, plan, emit, for a schema that passed. `name` is a C identifier. */
code_part pipeline_generate(job *work, const checked_schema *schema, const char *name);

#endif
