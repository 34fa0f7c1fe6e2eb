/* Reads JSON where it lies, so that every spelling reaches the product unchanged. An absent value
 * is a span whose `begin` is NULL. */
#ifndef RUNNER_JSON_H
#define RUNNER_JSON_H

#include "base/text.h"

#include <schemac/walk.h>

typedef LIST(schemac_span) span_list;

schemac_span json_read(arena *memory, const char *path);
schemac_span json_member(schemac_span object, const char *key);
/* An array's items. Any other value is a list of one, and an absent value an empty list. */
span_list json_items(arena *memory, schemac_span value);
/* The contents of a string or a key, unescaped and followed by a NUL. */
slice json_unescape(arena *memory, schemac_span contents);
/* The same for a whole string; any other value as it is spelled. `data` is NULL if absent. */
slice json_text(arena *memory, schemac_span value);
slice json_spelling(schemac_span value);
/* 0 if absent. */
size_t json_count(schemac_span value);
bool json_true(schemac_span value);

#endif
