/* Finds every schema, its draft and base URI, and the target of each reference. */
#ifndef RESOLVE_RESOLVE_H
#define RESOLVE_RESOLVE_H

#include "load/subject.h"

typedef struct resolution resolution;

/* Loads the files that references name. A reference without a target is left for rule 4. */
const resolution *resolve_subject(job *work, const subject *input);

/* The target of `reference`, the value of a $ref, $dynamicRef or $recursiveRef, before any dynamic
 * scope is applied. If there is none: NULL, and `*hint` is advice or NULL. */
const place *resolve_target(const resolution *resolved, const place *reference, const char **hint);

/* The schemas that the subject leads to, and the unused definitions beside them, in file order.
 * Built-in meta-schemas are left out. */
place_list resolve_schemas(const resolution *resolved);
/* Whether the subject's root leads to `schema`. */
bool resolve_is_used(const resolution *resolved, const place *schema);

#endif
