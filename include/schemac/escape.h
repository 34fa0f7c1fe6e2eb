/* The grammar of escapes and of UTF-8 in JSON strings. */
#ifndef SCHEMAC_ESCAPE_H
#define SCHEMAC_ESCAPE_H

#include <schemac/plain.h>
#include <schemac/text.h>

enum { SCHEMAC_UNIT_ESCAPE_SIZE = 6, SCHEMAC_NO_UNIT = 0x10000 };

/* The four hexadecimal digits of the \uXXXX at `at`, or SCHEMAC_NO_UNIT if they are not. */
uint32_t schemac_code_unit(const char *at);

/* The code unit of the \uXXXX at `at`, or SCHEMAC_NO_UNIT if there is none. */
static inline uint32_t schemac_escaped_unit(const char *at, const char *end) {
    const bool is_there = end - at >= SCHEMAC_UNIT_ESCAPE_SIZE && at[0] == '\\' && at[1] == 'u';
    return is_there ? schemac_code_unit(at) : SCHEMAC_NO_UNIT;
}

/* The size of the escape at `at`, or 0 if it is broken. A surrogate pair is one escape. */
static inline size_t schemac_escape_size(const char *at, const char *end) {
    if (end - at < 2) {
        return 0;
    }
    const char kind = at[1];
    if (kind != 'u') {
        const bool known = kind == 'n' || kind == '"' || kind == '\\' || kind == '/' ||
                           kind == 't' || kind == 'r' || kind == 'b' || kind == 'f';
        return known ? 2 : 0;
    }
    const uint32_t unit =
        end - at < SCHEMAC_UNIT_ESCAPE_SIZE ? SCHEMAC_NO_UNIT : schemac_code_unit(at);
    if (unit >> 11 != 0xD800 >> 11) {
        return unit == SCHEMAC_NO_UNIT ? 0 : SCHEMAC_UNIT_ESCAPE_SIZE;
    }
    const uint32_t second = schemac_escaped_unit(at + SCHEMAC_UNIT_ESCAPE_SIZE, end);
    return unit < 0xDC00 && second >> 10 == 0xDC00 >> 10 ? 2 * SCHEMAC_UNIT_ESCAPE_SIZE : 0;
}

/* The shortest escape for a byte that needs one. Gives its size. */
static inline size_t schemac_spell_escape(unsigned char byte, char out[SCHEMAC_UNIT_ESCAPE_SIZE]) {
    const bool has_letter = byte >= '\b' && byte <= '\r' && byte != '\v';
    SCHEMAC_MEMCPY(out, "\\u00", 4);
    if (has_letter || byte >= ' ') {
        out[1] = (char)(has_letter ? "btn fr"[byte - '\b'] : byte);
        return 2;
    }
    out[4] = (char)('0' + byte / 16);
    out[5] = "0123456789abcdef"[byte % 16];
    return SCHEMAC_UNIT_ESCAPE_SIZE;
}

/* The size of the character at `at`, which is beyond ASCII, or 0 if it is not UTF-8. */
static inline size_t schemac_utf8_size(const char *at, const char *end) {
    const unsigned char lead = (unsigned char)*at;
    if (SCHEMAC_FOR_SPEED && lead >= 0xC2 && lead < 0xE0 && end - at >= 2) {
        return (at[1] & 0xC0) == 0x80 ? 2 : 0;
    }
    const size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || (size_t)(end - at) < size) {
        return 0;
    }
    /* The second byte rules out overlong forms, surrogates and all past U+10FFFF. */
    unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < size; i++) {
        if ((unsigned char)at[i] < least || (unsigned char)at[i] > most) {
            return 0;
        }
        least = 0x80;
        most = 0xBF;
    }
    return size;
}

#endif
