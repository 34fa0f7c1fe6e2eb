/* Follows one reference: to a schema that is indexed, a file or a standard meta-schema. */
#ifndef RESOLVE_LINK_H
#define RESOLVE_LINK_H

#include "resolve/index.h"

/* Fills in as much as can be found now. More may be found once other files are indexed. */
void link_follow(resolution *index, schema_link *link);

/* Advice for a link that has no target, or NULL. */
const char *link_advice(arena *memory, const schema_link *link);

#endif
