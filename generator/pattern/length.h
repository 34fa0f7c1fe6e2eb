/* Turns long counted repeats into a check of the text's length: ^[a-z]{2,2500}$ is ^[a-z]*$ on a
 * text of 2 to 2500 code points. */
#ifndef PATTERN_LENGTH_H
#define PATTERN_LENGTH_H

#include "pattern/tree.h"

/* Rewrites the tree, and gives the lengths that a text must have besides. */
count_range pattern_extract_length(arena *memory, pattern_tree *tree);

#endif
