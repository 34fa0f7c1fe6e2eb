/* The service's key, and keeping it out of all that is shown. */
#ifndef MODEL_KEY_H
#define MODEL_KEY_H

#include "base/text.h"

/* SCHEMAC_API_KEY less the white space around it, or empty. False if a header cannot hold it. */
bool key_read(arena *memory, slice *key);

/* The text with each copy of the key blotted out. */
const char *key_hidden(arena *memory, slice key, const char *text);

/* Whether a model's answer gives the key away. */
bool key_is_in(slice key, const char *answer);

#endif
