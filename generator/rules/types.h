/* The names of types, right and wrong. A set of types is made of schemac_type. */
#ifndef RULES_TYPES_H
#define RULES_TYPES_H

#include "load/document.h"

#include <schemac/inference.h>

/* 0 if JSON Schema has no such type. Since each integer is a number, "number" gives both. */
unsigned types_named(slice name);
/* Such as "string or integer". Null is named only if it stands alone. */
const char *types_text(arena *memory, unsigned types);
/* What to write instead of an invalid name. */
const char *type_hint(arena *memory, slice name);

const schemac_inference *infer_type(const place *value);

#endif
