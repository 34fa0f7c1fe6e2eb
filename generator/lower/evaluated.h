/* Which keywords evaluate a value's parts, as far as a schema applies them to that value. */
#ifndef LOWER_EVALUATED_H
#define LOWER_EVALUATED_H

#include "lower/lowering.h"

typedef struct {
    const constraint *keyword;   /* NULL for one that evaluates every part */
    const constraint *condition; /* under which it counts, given that the schema holds; or NULL */
} evaluator;

typedef LIST(evaluator) evaluator_list;

/* `holders` maps the holder of each leftover to it. */
evaluator_list find_evaluators(lowering *state, const map *holders, const leftover *rest);

#endif
