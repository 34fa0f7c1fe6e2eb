/* Builds a pattern's tree from the tokens of the runtime's reader. */
#ifndef PATTERN_PARSE_H
#define PATTERN_PARSE_H

#include "pattern/pattern.h"
#include "pattern/tree.h"

/* False, with the fault filled in, for a pattern that is broken or cannot be matched. */
bool pattern_parse(arena *memory, slice source, pattern_tree *tree, pattern_fault *fault);

/* Plain text as the runtime reads it: with its backslashes escaped. */
schemac_span pattern_span(arena *memory, slice text);

#endif
