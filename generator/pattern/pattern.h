/* ECMA-262 patterns on code points, compiled to automata that match in linear time. */
#ifndef PATTERN_PATTERN_H
#define PATTERN_PATTERN_H

#include "base/text.h"

typedef struct pattern pattern;
typedef LIST(const pattern *) pattern_list;

typedef struct {
    const char *message;
    size_t offset; /* in the pattern's text */
} pattern_fault;

/* NULL, with the fault filled in, for a pattern that is broken or past a limit. */
const pattern *pattern_compile(arena *memory, slice source, pattern_fault *fault);

slice pattern_source(const pattern *compiled);
/* Whether the pattern matches somewhere in `text`, which is UTF-8 without JSON's escapes. */
bool pattern_matches(const pattern *compiled, slice text);
/* True only if every string matches. */
bool pattern_matches_all(const pattern *compiled);
/* False only if no string matches both. */
bool patterns_may_overlap(const pattern *a, const pattern *b);

/* Appends C that defines `static bool NAME(schemac_span text)`, and tables named NAME_something.
 * It relies on the header that pattern_header names. */
void pattern_emit(buffer *out, const pattern *compiled, const char *name);
/* Such as "schemac/pattern.h". */
const char *pattern_header(const pattern *compiled);

#endif
