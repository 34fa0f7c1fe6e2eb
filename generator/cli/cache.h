/* Keeps what was costly to make in a private folder, under the whole recipe that made it.
 * Nothing depends on the cache: a fault in it is a miss. */
#ifndef CLI_CACHE_H
#define CLI_CACHE_H

#include "base/text.h"

/* Past this, the entries that were used least recently go. */
enum { CACHE_CAPACITY = 256 * 1024 * 1024 };

/* False unless this user stored an undamaged product for exactly this recipe. */
bool cache_fetch(arena *memory, slice recipe, slice *product);

/* Warns if it cannot. */
void cache_store(arena *memory, slice recipe, slice product);

#endif
