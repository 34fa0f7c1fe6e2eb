/* What the front stages know of one schema. */
#ifndef LOWER_LOWERED_H
#define LOWER_LOWERED_H

#include "lower/constraint.h"
#include "rules/rules.h"

typedef struct {
    const subject *input; /* NULL if nothing could be loaded, and then no rule was run */
    const resolution *resolved;
    rule_outcomes outcomes;
    constraint_graph constraints;
} checked_schema;

#endif
