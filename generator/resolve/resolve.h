/* Finds every schema, its draft and base URI, and the target of each reference. */
#ifndef RESOLVE_RESOLVE_H
#define RESOLVE_RESOLVE_H

#include "resolve/dialect.h"

typedef struct resolution resolution;

/* Loads the files that references name. A reference without a target is left for rule 4. */
const resolution *resolve_subject(job *work, const subject *input);

/* The target of `reference`, the value of a $ref, $dynamicRef or $recursiveRef, before any dynamic
 * scope is applied. If there is none: NULL, and `*hint` is advice or NULL. */
const place *resolve_target(const resolution *resolved, const place *reference, const char **hint);

const dialect *resolve_dialect(const resolution *resolved, const place *schema);
/* The keyword that `member`, a member of one of the schemas below, stands for. NULL if it has no
 * force there: it is unknown to the schema's draft or vocabularies, stands beside a $ref that hides
 * it, or is null in an envelope. With keyword_subschemas, this walks a schema. */
const keyword *resolve_keyword(const resolution *resolved, const place *member);
/* The value of a schema's keyword, or NULL if it is absent or has no force. */
const place *resolve_member(const resolution *resolved, const place *schema, const char *name);

/* The schemas that the subject leads to, and the unused definitions beside them, in file order.
 * Built-in meta-schemas are left out. */
place_list resolve_schemas(const resolution *resolved);
/* Whether the subject's root leads to `schema`. */
bool resolve_is_used(const resolution *resolved, const place *schema);

#endif
