/* A long counted repeat often just bounds the text's length, which needs no automaton. */
#ifndef SCHEMAC_PATTERN_LENGTH_H
#define SCHEMAC_PATTERN_LENGTH_H

#include <schemac/text.h>

#define SCHEMAC_ANY_LENGTH UINT32_MAX

/* Counts code points only where the size leaves doubt: each takes from 1 to 12 bytes. */
static inline bool schemac_length_within(schemac_span text, uint32_t least, uint32_t most) {
    const size_t size = schemac_span_size(text);
    const size_t limit = most == SCHEMAC_ANY_LENGTH ? SIZE_MAX : most;
    if (size <= limit && size + 11 >= (uint64_t)least * 12) {
        return true;
    }
    const size_t length = schemac_text_length(text);
    return length >= least && length <= limit;
}

#endif
