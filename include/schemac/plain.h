/* Plain bytes are those that stand for themselves in a JSON string and need no check: ASCII, less
 * the control characters, the quote and the backslash. */
#ifndef SCHEMAC_PLAIN_H
#define SCHEMAC_PLAIN_H

#include <schemac/compiler.h>

#include <stdbool.h>

SCHEMAC_INLINE bool schemac_needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\';
}

/* Sets the top bit of the first byte that is not plain, and of none before. */
SCHEMAC_INLINE uint64_t schemac_first_special(uint64_t word) {
    return schemac_first_equal(word, '"') | schemac_first_equal(word, '\\') |
           schemac_first_below(word, ' ') | (word & SCHEMAC_EACH_BYTE(0x80));
}

/* Each search gives how many of the next SCHEMAC_STRIDE bytes come before what it looks for. */
#if defined(__SSE2__) && defined(__GNUC__) && !defined(SCHEMAC_PORTABLE)
enum { SCHEMAC_STRIDE = 16 };

typedef signed char schemac_stride __attribute__((vector_size(SCHEMAC_STRIDE)));

SCHEMAC_INLINE schemac_stride schemac_load_stride(const char *at) {
    schemac_stride text;
    SCHEMAC_MEMCPY(&text, at, sizeof text);
    return text;
}

SCHEMAC_INLINE size_t schemac_before_first(schemac_stride found) {
    typedef char bytes __attribute__((vector_size(SCHEMAC_STRIDE)));
    return schemac_lowest_bit((unsigned)__builtin_ia32_pmovmskb128((bytes)found) |
                              1U << SCHEMAC_STRIDE);
}

#define SCHEMAC_IS_NO_SPACE(text) ((schemac_stride)((text) != ' '))
#define SCHEMAC_IS_BYTE(text, byte) ((schemac_stride)((text) == (byte)))
#define SCHEMAC_IS_BRACKET(text, brace) SCHEMAC_IS_BYTE((text) | 0x20, brace)
#define SCHEMAC_IS_SPECIAL(text)                                                                   \
    ((schemac_stride)((text) < ' ') | SCHEMAC_IS_BYTE(text, '"') | SCHEMAC_IS_BYTE(text, '\\'))
#else
enum { SCHEMAC_STRIDE = 8 };

typedef uint64_t schemac_stride;

SCHEMAC_INLINE schemac_stride schemac_load_stride(const char *at) {
    return schemac_load_word(at);
}

SCHEMAC_INLINE size_t schemac_before_first(schemac_stride found) {
    return found ? schemac_lowest_bit(found) / 8 : SCHEMAC_STRIDE;
}

#define SCHEMAC_IS_NO_SPACE(text) ((text) ^ SCHEMAC_EACH_BYTE(' '))
#define SCHEMAC_IS_BYTE(text, byte) schemac_first_equal(text, byte)
#define SCHEMAC_IS_BRACKET(text, brace) SCHEMAC_IS_BYTE((text) | SCHEMAC_EACH_BYTE(0x20), brace)
#define SCHEMAC_IS_SPECIAL(text) schemac_first_special(text)
#endif

SCHEMAC_INLINE size_t schemac_plain_in_stride(const char *at) {
    const schemac_stride text = schemac_load_stride(at);
    return schemac_before_first(SCHEMAC_IS_SPECIAL(text));
}

SCHEMAC_INLINE size_t schemac_before_quote_or_escape(const char *at) {
    const schemac_stride text = schemac_load_stride(at);
    return schemac_before_first(SCHEMAC_IS_BYTE(text, '"') | SCHEMAC_IS_BYTE(text, '\\'));
}

SCHEMAC_INLINE size_t schemac_spaces_in_stride(const char *at) {
    return schemac_before_first(SCHEMAC_IS_NO_SPACE(schemac_load_stride(at)));
}

/* A quote, a bracket or a brace. */
SCHEMAC_INLINE size_t schemac_before_structure(const char *at) {
    const schemac_stride text = schemac_load_stride(at);
    return schemac_before_first(SCHEMAC_IS_BYTE(text, '"') | SCHEMAC_IS_BRACKET(text, '{') |
                                SCHEMAC_IS_BRACKET(text, '}'));
}

/* Passes plain bytes, but may stop short of the last few. */
SCHEMAC_INLINE const char *schemac_after_plain_words(const char *at, const char *end) {
    for (; SCHEMAC_FOR_SPEED && end - at >= SCHEMAC_STRIDE; at += SCHEMAC_STRIDE) {
        const size_t plain = schemac_plain_in_stride(at);
        if (plain < SCHEMAC_STRIDE) {
            return at + plain;
        }
    }
    return at;
}

/* Copies text if all of it is plain. Otherwise it may have copied some. */
SCHEMAC_INLINE bool schemac_copy_if_plain(char *out, const char *text, size_t size) {
    if (size >= SCHEMAC_STRIDE) {
        const size_t last = size - SCHEMAC_STRIDE;
        for (size_t i = 0; i < last; i += SCHEMAC_STRIDE) {
            SCHEMAC_MEMCPY(out + i, text + i, SCHEMAC_STRIDE);
            if (schemac_plain_in_stride(text + i) < SCHEMAC_STRIDE) {
                return false;
            }
        }
        SCHEMAC_MEMCPY(out + last, text + last, SCHEMAC_STRIDE);
        return schemac_plain_in_stride(text + last) == SCHEMAC_STRIDE;
    }
    schemac_copy(out, text, size);
    if (size >= 8) {
        return !(schemac_first_special(schemac_load_word(text)) |
                 schemac_first_special(schemac_load_word(text + size - 8)));
    }
    uint64_t word = SCHEMAC_EACH_BYTE(' ');
    if (size >= 4) {
        uint32_t halves[2];
        SCHEMAC_MEMCPY(halves, text, 4);
        SCHEMAC_MEMCPY(halves + 1, text + size - 4, 4);
        word = (uint64_t)halves[0] << 32 | halves[1];
    } else if (size) {
        word = word << 24 | (uint64_t)(unsigned char)text[0] << 16 |
               (uint64_t)(unsigned char)text[size / 2] << 8 | (unsigned char)text[size - 1];
    }
    return !schemac_first_special(word);
}

#endif
