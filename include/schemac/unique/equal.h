/* Decides exactly whether two well-formed values are equal, once their hashes say they may be. */
#ifndef SCHEMAC_UNIQUE_EQUAL_H
#define SCHEMAC_UNIQUE_EQUAL_H

#include <schemac/unique.h>

/* `a` and `b` are the opening quotes. Reads no further than the first difference. */
bool schemac_equal_strings(const char *a, const char *b);

/* No object in either repeats a key, and each has `member_count` members at all depths together. */
schemac_likeness schemac_equal_values(schemac_span a, schemac_span b, size_t member_count,
                                      const schemac_context *context);

#endif
