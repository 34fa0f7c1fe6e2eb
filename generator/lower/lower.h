/* Turns keywords into constraints: the last stage that knows of drafts. */
#ifndef LOWER_LOWER_H
#define LOWER_LOWER_H

#include "lower/constraint.h"
#include "resolve/resolve.h"

/* The longest chain of constraints on one value. Later stages recurse along such chains. */
enum { MAX_CHAIN_LENGTH = 10000 };

/* Reports keywords of the wrong form, but not the faults of rules 3 and 4. The graph is whole only
 * if no stage reported an error. */
constraint_graph lower_subject(job *work, const subject *input, const resolution *resolved);

#endif
