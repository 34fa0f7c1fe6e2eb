/* First looks at a file, to tell a schema from the things that wrap one. */
#ifndef LOAD_OUTLINE_H
#define LOAD_OUTLINE_H

#include "load/document.h"

/* NULL unless the member is of that type. */
const place *object_member(const place *object, const char *key);
const place *string_member(const place *object, const char *key);
/* The first of `keys`, which end with NULL, that has a value other than null. */
const place *first_member(const place *object, const char *const *keys);

/* Whether `value` says what its instances look like, as a schema does and a wrapper does not. */
bool has_own_shape(const place *value);

/* Joins names with commas for a message. A very long list ends with a count of the rest. */
const char *list_names(arena *memory, slice_list names);

#endif
