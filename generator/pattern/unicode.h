/* The Unicode properties that a pattern may name. */
#ifndef PATTERN_UNICODE_H
#define PATTERN_UNICODE_H

#include "pattern/charset.h"

/* The members, tidy, for what stands between the braces of \p{...}. None if the name is unknown. */
charset unicode_property(arena *memory, slice name);

#endif
