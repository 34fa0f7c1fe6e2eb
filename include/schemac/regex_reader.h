/* The grammar of ECMA-262 patterns, read token by token with no memory but the reader. It serves
 * the "regex" format and the generator's parser.
 *
 * The grammar is that of the u flag, with what Annex B allows where only one reading is likely:
 * escaped punctuation, stray braces and brackets, [\w-.], octal escapes and repeated lookaheads. */
#ifndef SCHEMAC_REGEX_READER_H
#define SCHEMAC_REGEX_READER_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SCHEMAC_REGEX_MAX_DEPTH 256
/* Larger counts are read as this one. */
#define SCHEMAC_REGEX_UNBOUNDED UINT32_MAX

typedef enum {
    SCHEMAC_REGEX_RANGE, /* the code points from `low` to `high` */
    SCHEMAC_REGEX_DOT,
    SCHEMAC_REGEX_DIGIT,
    SCHEMAC_REGEX_SPACE,
    SCHEMAC_REGEX_WORD,
    SCHEMAC_REGEX_PROPERTY, /* \p{name} */
    SCHEMAC_REGEX_CLASS,
    SCHEMAC_REGEX_CLASS_END,
    SCHEMAC_REGEX_CAPTURE, /* its `name` may be empty */
    SCHEMAC_REGEX_GROUP,
    SCHEMAC_REGEX_MODIFIED_GROUP, /* such as (?i: */
    SCHEMAC_REGEX_LOOKAHEAD,
    SCHEMAC_REGEX_LOOKBEHIND,
    SCHEMAC_REGEX_GROUP_END,
    SCHEMAC_REGEX_BAR,
    SCHEMAC_REGEX_REPEAT, /* from `low` to `high` times */
    SCHEMAC_REGEX_TEXT_START,
    SCHEMAC_REGEX_TEXT_END,
    SCHEMAC_REGEX_BOUNDARY,
    SCHEMAC_REGEX_REFERENCE, /* to `name`, or if that is empty to capture number `low` */
    SCHEMAC_REGEX_DONE,
    /* All that follow are faults. */
    SCHEMAC_REGEX_BAD_ESCAPE,
    SCHEMAC_REGEX_BAD_PROPERTY,
    SCHEMAC_REGEX_BAD_GROUP,
    SCHEMAC_REGEX_BAD_NAME,
    SCHEMAC_REGEX_REVERSED_RANGE,
    SCHEMAC_REGEX_REVERSED_COUNTS,
    SCHEMAC_REGEX_NOTHING_TO_REPEAT,
    SCHEMAC_REGEX_UNCLOSED_CLASS,
    SCHEMAC_REGEX_UNCLOSED_GROUP,
    SCHEMAC_REGEX_UNOPENED_GROUP,
    SCHEMAC_REGEX_TOO_DEEP
} schemac_regex_kind;

typedef struct {
    schemac_regex_kind kind;
    const char *at;
    bool negated; /* as in \D, \B, [^ and (?! */
    uint32_t low;
    uint32_t high;
    schemac_span name;
} schemac_regex_token;

/* Start with `rest` set to the pattern, as the contents of a JSON string, and all else zero. */
typedef struct {
    schemac_span rest;
    unsigned depth;       /* open groups */
    unsigned loose_atoms; /* class members to come that cannot start a range */
    bool in_class;
    bool may_repeat;
    uint8_t lookbehinds[SCHEMAC_REGEX_MAX_DEPTH / 8]; /* a bit for each open group */
} schemac_regex_reader;

/* Reading ends with SCHEMAC_REGEX_DONE or a fault. */
schemac_regex_token schemac_regex_read(schemac_regex_reader *reader);

/* Compares the names of two tokens, whatever their escapes. */
bool schemac_regex_same_name(schemac_span a, schemac_span b);

#ifdef __cplusplus
}
#endif

#endif
