/* Judges values of the schema's own file, such as defaults, before any code is compiled. It runs
 * the runtime's judge on rows in memory. */
#ifndef ENRICH_DEFAULTS_H
#define ENRICH_DEFAULTS_H

#include "enrich/annotations.h"

typedef struct value_judge value_judge;

value_judge *value_judge_new(job *work, const checked_schema *schema);

/* A format of the user's own is taken to pass. */
bool value_satisfies(value_judge *judge, const constraint *rule, const place *value);

/* A subschema's nearest default, or NULL if it has none or the value fails it. */
const place *sound_default(value_judge *judge, const constraint *schema);

void warn_of_failing_defaults(value_judge *judge);

#endif
