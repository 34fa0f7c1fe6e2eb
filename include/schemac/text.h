/* Reads the contents of a well-formed JSON string where they lie, escapes still in. */
#ifndef SCHEMAC_TEXT_H
#define SCHEMAC_TEXT_H

#include <schemac/compiler.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Part of a document. A string's span leaves out the quotes. */
typedef struct {
    const char *begin;
    const char *end;
} schemac_span;

#define SCHEMAC_SPAN(literal) schemac_span_of(literal, sizeof(literal) - 1)

static inline schemac_span schemac_span_of(const char *begin, size_t size) {
    const schemac_span span = {begin, begin + size};
    return span;
}

static inline size_t schemac_span_size(schemac_span span) {
    return (size_t)(span.end - span.begin);
}

/* The value of a hexadecimal digit, or 16 for any other character. */
static inline uint32_t schemac_hex_value(uint32_t digit) {
    if (digit - '0' < 10) {
        return digit - '0';
    }
    return (digit | 0x20) - 'a' < 6 ? (digit | 0x20) - 'a' + 10 : 16;
}

/* schemac_text_next without its shortcut for ASCII. */
uint32_t schemac_text_decode(const char **at);

/* The code point at `*at`, which moves past it. */
static inline uint32_t schemac_text_next(const char **at) {
    if (!SCHEMAC_FOR_SPEED) {
        return schemac_text_decode(at);
    }
    const unsigned char first = (unsigned char)**at;
    if (first < 0x80 && first != '\\') {
        ++*at;
        return first;
    }
    const char *moved = *at; /* a copy, so that the caller's cursor can stay in a register */
    const uint32_t code_point = schemac_text_decode(&moved);
    *at = moved;
    return code_point;
}

/* In code points. */
size_t schemac_text_length(schemac_span text);

/* The bytes up to the first escape, or all of them. */
size_t schemac_size_before_escape(schemac_span text);

/* Orders by code point, whatever the escapes. */
int schemac_text_compare(schemac_span a, schemac_span b);

/* Writes a code point as UTF-8 and gives its size. */
size_t schemac_utf8_encode(uint32_t code_point, char bytes[4]);

/* Unescapes into `out`, with no NUL, and gives the size that the whole text needs. That is never
 * more than the span's size. Only whole characters that fit are written. */
size_t schemac_text_copy(schemac_span text, char *out, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
