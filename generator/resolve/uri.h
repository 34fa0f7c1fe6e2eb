/* URIs as schemas write them: spaces and other scripts may stand in them without escapes. */
#ifndef RESOLVE_URI_H
#define RESOLVE_URI_H

#include "base/text.h"

typedef struct {
    slice address;  /* what stands before the #, as written */
    slice fragment; /* decoded */
} uri_parts;

uri_parts uri_split(arena *memory, slice reference);

/* The normal form of `address` against an absolute base. NULL if it is no URI reference. */
const char *uri_resolve(arena *memory, const char *base, slice address);

/* Followed by a NUL. */
slice uri_decode(arena *memory, slice text);

/* The file: URI of a path, which may be relative to the working folder. */
const char *uri_of_path(arena *memory, const char *path);
/* The path in a file: URI, relative if it lies in the working folder. NULL for any other URI. */
const char *uri_to_path(arena *memory, const char *uri);

/* What follows `prefix`, or NULL if `text` does not start with it. */
const char *text_after(const char *text, const char *prefix);

#endif
