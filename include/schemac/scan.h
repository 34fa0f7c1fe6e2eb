/* The scanner under generated code. A function takes the cursor `at` and gives it back, moved on.
 *
 * - A cursor at the start of a value can be read; one after a value may be the end of the text.
 * - On any fault the reader stops: the rest of the text is swapped for an empty one, so that every
 *   loop ends by itself and no caller checks for failure.
 * - Each string is read once and in order, which keeps the reader in step with its index. */
#ifndef SCHEMAC_SCAN_H
#define SCHEMAC_SCAN_H

#include <schemac/compiler.h>
#include <schemac/schemac.h>
#include <schemac/text.h>

typedef enum {
    SCHEMAC_READING,
    SCHEMAC_REFUSED, /* by the grammar or by the schema */
    SCHEMAC_REPEATED_KEY,
    SCHEMAC_TOO_DEEP,
    SCHEMAC_NO_SCRATCH,
    /* Limits of decoding and encoding. */
    SCHEMAC_NO_ARENA,
    SCHEMAC_OUT_OF_RANGE,
    SCHEMAC_NO_ROOM,
    /* C values that have no JSON. */
    SCHEMAC_NOT_FINITE,
    SCHEMAC_NOT_UTF8,
    SCHEMAC_NOT_JSON,
    SCHEMAC_KEY_OF_FIELD,
    SCHEMAC_NOT_OF_TYPE
} schemac_stop_cause;

typedef struct {
    const char *end;
    const uint32_t *string_ends; /* the rest of the index, up to a 0 */
    const char *indexed_from;
    uint32_t *index; /* room for it, or NULL to do without */
    bool may_escape; /* whether the last string read may hold an escape */
    size_t depth_left;
    const schemac_context *context;
    schemac_stop_cause cause;
    const char *stopped_at;
} schemac_reader;

extern const uint32_t schemac_no_string_ends[1];

/* The limit for a context's `max_depth`. */
static inline size_t schemac_depth_limit(size_t max_depth) {
    return max_depth && max_depth < SCHEMAC_MAX_DEPTH ? max_depth : SCHEMAC_MAX_DEPTH;
}

typedef const char *schemac_read_function(schemac_reader *in, const char *at);

/* Reads a whole document with `read`, and leaves the outcome in `in`. */
void schemac_read_document(schemac_reader *in, const char *json, size_t size, size_t max_depth,
                           schemac_read_function *read);

SCHEMAC_COLD const char *schemac_stop(schemac_reader *in, const char *at, schemac_stop_cause cause);
SCHEMAC_COLD const char *schemac_refuse(schemac_reader *in, const char *at);

/* The reader's state at the start of a value that is to be read again. */
typedef struct {
    const uint32_t *string_ends;
    const char *indexed_from;
    size_t depth_left;
    bool may_escape;
} schemac_mark;

SCHEMAC_INLINE schemac_mark schemac_mark_of(const schemac_reader *in) {
    const schemac_mark mark = {in->string_ends, in->indexed_from, in->depth_left, in->may_escape};
    return mark;
}

/* Also undoes a stop. `end` is the end of the text. */
SCHEMAC_INLINE void schemac_rewind(schemac_reader *in, schemac_mark mark, const char *end) {
    const bool index_remains = in->indexed_from == mark.indexed_from;
    in->end = end;
    in->string_ends = index_remains ? mark.string_ends : schemac_no_string_ends;
    in->may_escape = mark.may_escape;
    in->depth_left = mark.depth_left;
    in->cause = SCHEMAC_READING;
}

/* The slow halves of the inline functions below. */
const char *schemac_pass_space(schemac_reader *in, const char *at);
const char *schemac_pass_string(schemac_reader *in, const char *at);
const char *schemac_pass_digits(schemac_reader *in, const char *at);
const char *schemac_pass_exponent(schemac_reader *in, const char *at);
const char *schemac_pass_value(schemac_reader *in, const char *at);
const char *schemac_pass_word(schemac_reader *in, const char *at, const char *word);

/* --- Tokens --- */

SCHEMAC_SHARED_INLINE bool schemac_starts_token(char byte) {
    return (unsigned char)byte > ' ';
}

SCHEMAC_SHARED_INLINE bool schemac_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* The first token at or after `at`. */
SCHEMAC_SHARED_INLINE const char *schemac_token(schemac_reader *in, const char *at) {
    if (SCHEMAC_FOR_SPEED && SCHEMAC_LIKELY(at < in->end && schemac_starts_token(*at))) {
        return at;
    }
    return schemac_pass_space(in, at);
}

/* The token after the comma or colon at `at`. */
SCHEMAC_SHARED_INLINE const char *schemac_token_after(schemac_reader *in, const char *at) {
    if (SCHEMAC_FOR_SPEED && SCHEMAC_LIKELY(in->end - at > 2)) {
        if (schemac_starts_token(at[1])) {
            return at + 1;
        }
        if (SCHEMAC_LIKELY(at[1] == ' ' && schemac_starts_token(at[2]))) {
            return at + 2;
        }
    }
    return schemac_pass_space(in, at + 1);
}

/* --- Scalars: each `accept` function refuses a value of another type --- */

SCHEMAC_SHARED_INLINE schemac_span schemac_read_string(schemac_reader *in, const char **at) {
    const char *const quote = *at;
    if (SCHEMAC_LIKELY(SCHEMAC_FOR_SPEED && *quote == '"' && *in->string_ends)) {
        *at = in->indexed_from + *in->string_ends++;
    } else {
        *at = schemac_pass_string(in, quote);
        if (SCHEMAC_UNLIKELY(in->cause)) {
            return (schemac_span){*at, *at};
        }
    }
    const schemac_span text = {quote + 1, *at - 1};
    return text;
}

SCHEMAC_SHARED_INLINE const char *schemac_accept_string(schemac_reader *in, const char *at) {
    if (!SCHEMAC_FOR_SPEED) {
        return schemac_pass_string(in, at);
    }
    (void)schemac_read_string(in, &at);
    return at;
}

typedef struct {
    schemac_span text;
    const char *point; /* the end of the whole part; NULL if there is an exponent */
} schemac_number;

/* Without fraction or exponent. */
SCHEMAC_INLINE bool schemac_is_plain(schemac_number number) {
    return number.point == number.text.end;
}

SCHEMAC_SHARED_INLINE schemac_number schemac_read_number(schemac_reader *in, const char **at) {
    const char *const end = in->end;
    const char *next = *at;
    schemac_number number = {{next, next}, NULL};
    next += *next == '-' && end - next > 1;
    if (SCHEMAC_UNLIKELY(!schemac_is_digit(*next))) {
        *at = schemac_refuse(in, next);
        number.text.begin = "0";
        number.text.end = number.text.begin + 1;
        return number;
    }
    if (*next++ != '0') {
        next = SCHEMAC_FOR_SPEED ? next : schemac_pass_digits(in, next - 1);
        while (SCHEMAC_FOR_SPEED && next < end && schemac_is_digit(*next)) {
            next++;
        }
    }
    number.point = number.text.end = next;
    if (next < end && (!SCHEMAC_FOR_SPEED || *next == '.' || (*next | 0x20) == 'e')) {
        next = *next == '.' ? schemac_pass_digits(in, next + 1) : next;
        if (SCHEMAC_UNLIKELY(next < in->end && (*next | 0x20) == 'e')) {
            next = schemac_pass_exponent(in, next + 1);
            number.point = NULL;
        }
        number.text.end = in->cause ? number.text.end : next;
    }
    *at = next;
    return number;
}

SCHEMAC_SHARED_INLINE const char *schemac_accept_number(schemac_reader *in, const char *at) {
    (void)schemac_read_number(in, &at);
    return at;
}

SCHEMAC_SHARED_INLINE const char *schemac_accept_null(schemac_reader *in, const char *at) {
    if (!SCHEMAC_FOR_SPEED) {
        return schemac_pass_word(in, at, "null");
    }
    const bool found = in->end - at >= 4 && SCHEMAC_MEMCMP(at, "null", 4) == 0;
    return SCHEMAC_LIKELY(found) ? at + 4 : schemac_refuse(in, at);
}

SCHEMAC_SHARED_INLINE const char *schemac_accept_boolean(schemac_reader *in, const char *at) {
    if (!SCHEMAC_FOR_SPEED) {
        return schemac_pass_word(in, at, *at == 'f' ? "false" : "true");
    }
    /* Without a branch on which of the two it is: nothing predicts that. */
    const ptrdiff_t is_false = *at == 'f';
    const bool found = in->end - at >= 4 + is_false &&
                       SCHEMAC_MEMCMP(at + is_false, &"truealse"[4 * is_false], 4) == 0;
    return SCHEMAC_LIKELY(found) ? at + 4 + is_false : schemac_refuse(in, at);
}

SCHEMAC_SHARED_INLINE const char *schemac_accept_any(schemac_reader *in, const char *at) {
    return SCHEMAC_FOR_SPEED && *at == '"' ? schemac_accept_string(in, at)
                                           : schemac_pass_value(in, at);
}

/* --- Arrays and objects:
 *     for (bool more = schemac_enter(in, &at, ']'); more; more = schemac_next(in, &at, ']')) --- */

/* `*at` is the opening bracket. */
SCHEMAC_SHARED_INLINE bool schemac_enter(schemac_reader *in, const char **at, char closing) {
    if (SCHEMAC_UNLIKELY(!in->depth_left)) {
        *at = schemac_stop(in, *at, SCHEMAC_TOO_DEEP);
        return false;
    }
    *at = schemac_token(in, *at + 1);
    if (**at == closing) {
        ++*at;
        return false;
    }
    in->depth_left--;
    return true;
}

SCHEMAC_SHARED_INLINE bool schemac_next(schemac_reader *in, const char **at, char closing) {
    const char *const token = schemac_token(in, *at);
    if (*token == ',') {
        *at = schemac_token_after(in, token);
        return true;
    }
    in->depth_left++;
    *at = SCHEMAC_LIKELY(*token == closing) ? token + 1 : schemac_refuse(in, token);
    return false;
}

/* Moves on to the member's value. */
SCHEMAC_SHARED_INLINE schemac_span schemac_read_key(schemac_reader *in, const char **at) {
    const schemac_span key = schemac_read_string(in, at);
    const char *const colon = schemac_token(in, *at);
    *at =
        SCHEMAC_LIKELY(*colon == ':') ? schemac_token_after(in, colon) : schemac_refuse(in, colon);
    return key;
}

#endif
