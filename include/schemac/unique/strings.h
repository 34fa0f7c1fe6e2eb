/* A shortcut for the commonest case of uniqueItems: strings, all different. */
#ifndef SCHEMAC_UNIQUE_STRINGS_H
#define SCHEMAC_UNIQUE_STRINGS_H

#include <schemac/unique.h>

/* True proves the `count` items of `array` distinct. False proves nothing. */
bool schemac_are_distinct_strings(const char *array, const char *end, size_t count);

#endif
