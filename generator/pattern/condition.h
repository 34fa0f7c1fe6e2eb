/* Boolean functions of numbered variables, as reduced ordered decision diagrams: equal functions
 * have equal numbers. */
#ifndef PATTERN_CONDITION_H
#define PATTERN_CONDITION_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t condition;
enum { NEVER, ALWAYS };

typedef struct condition_store condition_store;

/* Once `work` is used up, or a diagram grows too deep, results are meaningless. */
condition_store *conditions_new(arena *memory, size_t work);
/* Takes from the work that is left, and gives whether results still hold. */
bool conditions_spend(condition_store *store, size_t work);

condition condition_variable(condition_store *store, uint32_t variable);
condition condition_not(condition_store *store, condition a);
condition condition_and(condition_store *store, condition a, condition b);
condition condition_or(condition_store *store, condition a, condition b);

/* Puts `values[v]` for each variable v. Calls with one `id` share their values and their work. */
condition condition_substitute(condition_store *store, condition a, const condition *values,
                               uint32_t id);

/* Whether it holds when `variable` is true and all others are false. */
bool condition_holds_for(const condition_store *store, condition a, uint32_t variable);

#endif
