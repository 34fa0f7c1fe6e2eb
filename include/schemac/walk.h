/* Moves through JSON that is known to be well formed. `end` is the end of the text. */
#ifndef SCHEMAC_WALK_H
#define SCHEMAC_WALK_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The first token at or after `at`, past white space, commas and colons. There must be one. */
static inline const char *schemac_next_token(const char *at) {
    while ((unsigned char)*at <= ' ' || *at == ',' || *at == ':') {
        at++;
    }
    return at;
}

/* Just past the closing quote of the string that opens at `at`. */
const char *schemac_string_end(const char *at, const char *end);

/* Just past the value that starts at `at`. */
const char *schemac_value_end(const char *at, const char *end);

/* The contents of a string, given the whole of it. */
static inline schemac_span schemac_unquoted(const char *begin, const char *end) {
    const schemac_span contents = {begin + 1, end - 1};
    return contents;
}

/* Steps through an array or an object. Each step passes over the value, so a recursive walk that
 * must stay linear uses the functions above instead. */
typedef struct {
    schemac_span key; /* in an object */
    schemac_span value;
    const char *end;
    bool in_object;
} schemac_walk;

schemac_walk schemac_walk_into(const char *container, const char *end);
/* False after the last entry; `value.end` then lies just past the container. */
bool schemac_walk_next(schemac_walk *walk);

#ifdef __cplusplus
}
#endif

#endif
