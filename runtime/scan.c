#include <schemac/scan.h>

#include <schemac/escape.h>
#include <schemac/index.h>

/* The one copy of each, for builds that do not inline them. */
extern inline bool schemac_starts_token(char byte);
extern inline bool schemac_is_digit(char byte);
extern inline const char *schemac_token(schemac_reader *in, const char *at);
extern inline const char *schemac_token_after(schemac_reader *in, const char *at);
extern inline schemac_span schemac_read_string(schemac_reader *in, const char **at);
extern inline const char *schemac_accept_string(schemac_reader *in, const char *at);
extern inline schemac_number schemac_read_number(schemac_reader *in, const char **at);
extern inline const char *schemac_accept_number(schemac_reader *in, const char *at);
extern inline const char *schemac_accept_null(schemac_reader *in, const char *at);
extern inline const char *schemac_accept_boolean(schemac_reader *in, const char *at);
extern inline const char *schemac_accept_any(schemac_reader *in, const char *at);
extern inline bool schemac_enter(schemac_reader *in, const char **at, char closing);
extern inline bool schemac_next(schemac_reader *in, const char **at, char closing);
extern inline schemac_span schemac_read_key(schemac_reader *in, const char **at);

static const char no_text[1] = {0};
const uint32_t schemac_no_string_ends[1] = {0};

SCHEMAC_NOINLINE const char *schemac_stop(schemac_reader *in, const char *at,
                                          schemac_stop_cause cause) {
    if (in->cause == SCHEMAC_READING) {
        in->cause = cause;
        in->stopped_at = at;
    }
    in->end = no_text;
    return no_text;
}

SCHEMAC_NOINLINE const char *schemac_refuse(schemac_reader *in, const char *at) {
    return schemac_stop(in, at, SCHEMAC_REFUSED);
}

static inline const char *after_space(const char *at, const char *end) {
    while (at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) {
        at++;
        /* Indentation. */
        while (SCHEMAC_FOR_SPEED && end - at >= 8) {
            const uint64_t others = schemac_load_word(at) ^ SCHEMAC_EACH_BYTE(' ');
            if (others) {
                at += schemac_lowest_bit(others) / 8;
                break;
            }
            at += 8;
        }
    }
    return at;
}

const char *schemac_pass_space(schemac_reader *in, const char *at) {
    /* A line break and its indentation, without a loop. */
    if (SCHEMAC_FOR_SPEED && SCHEMAC_LIKELY(in->end - at > 2 * SCHEMAC_STRIDE + 1 && *at == '\n')) {
        const size_t first = schemac_spaces_in_stride(at + 1);
        const char *const token =
            at + 1 + first +
            (first == SCHEMAC_STRIDE ? schemac_spaces_in_stride(at + 1 + SCHEMAC_STRIDE) : 0);
        if (SCHEMAC_LIKELY(schemac_starts_token(*token))) {
            return token;
        }
    }
    at = after_space(at, in->end);
    return at < in->end ? at : schemac_refuse(in, at);
}

static const char *pass_string_by_words(schemac_reader *in, const char *at) {
    const char *const end = in->end;
    in->may_escape = false;
    for (at++; (at = schemac_after_plain_words(at, end)) < end;) {
        const unsigned char byte = (unsigned char)*at;
        size_t size = byte >= ' ';
        if (byte == '"') {
            return at + 1;
        }
        if (byte == '\\') {
            in->may_escape = true;
            size = schemac_escape_size(at, end);
        } else if (byte >= 0x80) {
            size = schemac_utf8_size(at, end);
        }
        if (!size) {
            break;
        }
        at += size;
    }
    return schemac_refuse(in, at);
}

#if SCHEMAC_HAS_INDEX
static void index_from(schemac_reader *in, const char *at) {
    in->may_escape = schemac_pick_indexer(SCHEMAC_BLOCK_SIZE)(at, in->end, in->index);
    in->indexed_from = at;
    in->string_ends = in->index;
}
#endif

const char *schemac_pass_string(schemac_reader *in, const char *at) {
    if (*at != '"') {
        return schemac_refuse(in, at);
    }
#if SCHEMAC_HAS_INDEX
    if (in->index && !*in->string_ends) {
        index_from(in, at);
    }
    if (*in->string_ends) {
        return in->indexed_from + *in->string_ends++;
    }
#endif
    return pass_string_by_words(in, at);
}

/* One digit or more. */
const char *schemac_pass_digits(schemac_reader *in, const char *at) {
    const char *const first = at;
    const char *const end = in->end;
    for (; SCHEMAC_FOR_SPEED && end - at >= 8; at += 8) {
        const uint64_t values = schemac_load_word(at) ^ SCHEMAC_EACH_BYTE('0');
        const uint64_t others =
            ((values + SCHEMAC_EACH_BYTE(0x80 - 10)) | values) & SCHEMAC_EACH_BYTE(0x80);
        if (others) {
            at += schemac_lowest_bit(others) / 8;
            return at > first ? at : schemac_refuse(in, at);
        }
    }
    while (at < end && schemac_is_digit(*at)) {
        at++;
    }
    return at > first ? at : schemac_refuse(in, at);
}

const char *schemac_pass_exponent(schemac_reader *in, const char *at) {
    return schemac_pass_digits(in, at + (at < in->end && (*at == '+' || *at == '-')));
}

const char *schemac_pass_word(schemac_reader *in, const char *at, const char *word) {
    const char *next = at;
    while (*word) {
        if (next == in->end || *next++ != *word++) {
            return schemac_refuse(in, at);
        }
    }
    return next;
}

SCHEMAC_INLINE const char *pass_scalar(schemac_reader *in, const char *at) {
    if (*at == '"') {
        return schemac_accept_string(in, at);
    }
    if (*at < 'a') {
        return schemac_accept_number(in, at);
    }
    return *at == 'n' ? schemac_accept_null(in, at) : schemac_accept_boolean(in, at);
}

SCHEMAC_INLINE bool opens(const char *at) {
    return (*at | 0x20) == '{'; /* or '[' */
}

/* A loop with a bit for each open container, so that nesting costs no stack. */
SCHEMAC_APART static const char *pass_container(schemac_reader *in, const char *at) {
    uint32_t outer[SCHEMAC_MAX_DEPTH / 32 + 1];
    uint32_t objects = 0; /* the lowest bit is the innermost container */
    size_t depth = 0;
    for (;;) {
        if (!opens(at)) {
            at = pass_scalar(in, at);
        } else {
            const bool is_object = *at == '{';
            if (schemac_enter(in, &at, is_object ? '}' : ']')) {
                if (depth++ % 32 == 0) {
                    outer[(depth - 1) / 32] = objects;
                }
                objects = objects << 1 | is_object;
                if (is_object) {
                    (void)schemac_read_key(in, &at);
                }
                continue;
            }
        }
        while (depth && !schemac_next(in, &at, objects & 1 ? '}' : ']')) {
            objects = --depth % 32 == 0 ? outer[depth / 32] : objects >> 1;
        }
        if (!depth) {
            return at;
        }
        if (objects & 1) {
            (void)schemac_read_key(in, &at);
        }
    }
}

const char *schemac_pass_value(schemac_reader *in, const char *at) {
    return !SCHEMAC_FOR_SPEED || opens(at) ? pass_container(in, at) : pass_scalar(in, at);
}

void schemac_read_document(schemac_reader *in, const char *json, size_t size, size_t max_depth,
                           schemac_read_function *read) {
    const char *at = size ? json : no_text;
    in->end = at + size;
    in->string_ends = schemac_no_string_ends;
    in->index = NULL;
    in->indexed_from = at;
    in->may_escape = false;
    in->depth_left = schemac_depth_limit(max_depth);
    in->cause = SCHEMAC_READING;
    if (SCHEMAC_UNLIKELY(size >= 3 && at[0] == '\xEF' && at[1] == '\xBB' && at[2] == '\xBF')) {
        at += 3;
    }
#if SCHEMAC_HAS_INDEX
    uint32_t index[SCHEMAC_INDEX_CAPACITY];
    if (size >= SCHEMAC_BLOCK_SIZE) {
        in->index = index;
        index_from(in, at);
    }
#endif
    at = read(in, schemac_token(in, at));
    if (SCHEMAC_UNLIKELY(at != in->end)) {
        at = after_space(at, in->end);
        if (at != in->end) {
            (void)schemac_refuse(in, at);
        }
    }
#if SCHEMAC_HAS_INDEX
    in->string_ends = schemac_no_string_ends;
    in->index = NULL;
#endif
}
