/* Reads the file that generate.js writes. Each line is a mark and the contents of a JSON string:
 * a pattern, or a text with its verdict (0 or 1) for the pattern above it. */
#ifndef REGEXP_CASES_H
#define REGEXP_CASES_H

#include "pattern/compiled.h"

enum { VALID_PATTERN = 'P', ANNEX_B_PATTERN = 'B', BROKEN_PATTERN = 'X' };
enum { METHOD_COUNT = 2 };

typedef struct {
    schemac_span text; /* in memory of just that size, so that a sanitizer sees a read beyond it */
    bool matches;
} sample;

typedef struct {
    char mark;
    schemac_span spelled;
    slice source;
    LIST(sample) samples;
} regexp_case;

typedef LIST(regexp_case) case_list;

/* Ends the program if the file cannot be read. */
case_list cases_read(arena *memory, const char *path);

/* What emit_matchers writes: each method's function for the first cases, or NULL if it refused. */
typedef bool matcher(schemac_span text);
extern matcher *const emitted_matchers[][METHOD_COUNT];
extern const size_t emitted_count;

#endif
