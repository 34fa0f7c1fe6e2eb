/* How alike two names are, for hints about slips of the pen. */
#ifndef RESOLVE_SPELLING_H
#define RESOLVE_SPELLING_H

#include "base/text.h"

/* The letters to add, drop, change or swap to get from one to the other. Letter case, `_` and `-`
 * make no difference. Any distance above 2 is given as 3. */
size_t spelling_distance(slice a, slice b);

#endif
