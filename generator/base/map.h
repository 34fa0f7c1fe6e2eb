/* A table from bytes to pointers. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "base/text.h"

typedef struct map map;

map *map_new(arena *memory);
/* NULL if the key is absent. */
void *map_get(const map *table, slice key);
/* The key is copied. */
void map_put(map *table, slice key, const void *value);

/* Numbers distinct keys from 0, in the order that they come. For a table that holds nothing else.
 */
size_t map_number(map *table, slice key);

/* The bytes of a variable, such as a pointer, as a key. */
#define KEY_OF(variable) ((slice){(const char *)&(variable), sizeof(variable)})

#endif
