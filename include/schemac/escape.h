/* The grammar of escapes in JSON strings. */
#ifndef SCHEMAC_ESCAPE_H
#define SCHEMAC_ESCAPE_H

#include <schemac/compiler.h>
#include <schemac/text.h>

enum { SCHEMAC_UNIT_ESCAPE_SIZE = 6, SCHEMAC_NO_UNIT = 0x10000 };

/* The code unit of the \uXXXX at `at`, or SCHEMAC_NO_UNIT if there is none. */
static inline uint32_t schemac_escaped_unit(const char *at, const char *end) {
    if (end - at < SCHEMAC_UNIT_ESCAPE_SIZE || at[0] != '\\' || at[1] != 'u') {
        return SCHEMAC_NO_UNIT;
    }
    uint32_t unit = 0;
    for (int i = 2; i < SCHEMAC_UNIT_ESCAPE_SIZE; i++) {
        const uint32_t digit = schemac_hex_value((unsigned char)at[i]);
        if (digit > 15) {
            return SCHEMAC_NO_UNIT;
        }
        unit = unit << 4 | digit;
    }
    return unit;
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
    const uint32_t unit = schemac_escaped_unit(at, end);
    if (unit >> 11 != 0xD800 >> 11) {
        return unit == SCHEMAC_NO_UNIT ? 0 : SCHEMAC_UNIT_ESCAPE_SIZE;
    }
    const uint32_t second = schemac_escaped_unit(at + SCHEMAC_UNIT_ESCAPE_SIZE, end);
    return unit < 0xDC00 && second >> 10 == 0xDC00 >> 10 ? 2 * SCHEMAC_UNIT_ESCAPE_SIZE : 0;
}

#endif
