/* The stages, in order. */
#ifndef PIPELINE_H
#define PIPELINE_H

#include "emit/emit.h"
#include "rules/rules.h"

typedef struct {
    const subject *input; /* NULL if nothing could be loaded, and then no rule was run */
    rule_outcomes outcomes;
    constraint_graph constraints;
} checked_schema;

/* load, resolve, rules, lower. The job's diagnostics say whether the schema passed. */
checked_schema pipeline_check(job *work);

/* simplify, plan, emit, for a schema that passed. `name` is a C identifier. May add diagnostics;
 * the code is whole only if none is an error. */
generated_code pipeline_generate(job *work, const checked_schema *schema, const char *name);

#endif
