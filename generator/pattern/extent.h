/* How long a text that matches a pattern can be. */
#ifndef PATTERN_EXTENT_H
#define PATTERN_EXTENT_H

#include "pattern/pattern.h"

#include <stdint.h>

/* In bytes of UTF-8. UINT64_MAX if no bound is known. */
uint64_t pattern_most_bytes(arena *memory, const pattern *compiled);

#endif
