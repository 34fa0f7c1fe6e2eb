/* The subschemas that may apply to the parts of a value, under any branch or condition. */
#ifndef ENRICH_CANDIDATES_H
#define ENRICH_CANDIDATES_H

#include "lower/constraint.h"

/* The constraints on parts that `schemas` lead to, without passing into a part. */
constraint_list rules_for_parts(arena *memory, constraint_list schemas);

/* `rules` are from rules_for_parts. */
constraint_list schemas_for_key(arena *memory, constraint_list rules, slice key);
constraint_list schemas_for_item(arena *memory, constraint_list rules, size_t index);

/* Whether a PATTERN_PROPERTIES or an OTHER_PROPERTIES takes a key that is not among its names. */
bool takes_unnamed_key(const constraint *rule, slice key);

#endif
