/* The standard meta-schemas, written from the keyword table for the references that name them. */
#ifndef RESOLVE_META_SCHEMA_H
#define RESOLVE_META_SCHEMA_H

#include "base/text.h"

/* The standard's own spelling of `uri`, or NULL if it names no standard meta-schema. */
const char *meta_schema_uri(arena *memory, const char *uri);
/* The JSON text of the meta-schema at a URI that meta_schema_uri gave. */
slice meta_schema_text(arena *memory, const char *uri);

#endif
