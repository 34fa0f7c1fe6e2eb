/* What the formats are parsed with. A span is the text still to be read: each `take` function moves
 * its start past what it matches, and leaves it alone otherwise. */
#ifndef SCHEMAC_FORMATS_TAKE_H
#define SCHEMAC_FORMATS_TAKE_H

#include <schemac/compiler.h>
#include <schemac/text.h>

#define SCHEMAC_NO_CHARACTER UINT32_C(0x110000)

typedef bool schemac_character_test(uint32_t character);

static inline bool schemac_ascii_digit(uint32_t character) {
    return character - '0' < 10;
}

static inline bool schemac_ascii_letter(uint32_t character) {
    return (character | 0x20) - 'a' < 26;
}

static inline bool schemac_ascii_alphanumeric(uint32_t character) {
    return schemac_ascii_letter(character) || schemac_ascii_digit(character);
}

static inline bool schemac_ascii_hex(uint32_t character) {
    return schemac_hex_value(character) < 16;
}

static inline uint32_t schemac_ascii_lower(uint32_t character) {
    return character - 'A' < 26 ? character | 0x20 : character;
}

static inline bool schemac_is_among(uint32_t character, const char *ascii) {
    while (*ascii && (uint32_t)*ascii != character) {
        ascii++;
    }
    return *ascii != 0;
}

static inline bool schemac_is_spent(schemac_span text) {
    return text.begin == text.end;
}

/* SCHEMAC_NO_CHARACTER at the end. */
SCHEMAC_INLINE uint32_t schemac_take_any(schemac_span *text) {
    return schemac_is_spent(*text) ? SCHEMAC_NO_CHARACTER : schemac_text_next(&text->begin);
}

SCHEMAC_INLINE uint32_t schemac_peek(schemac_span text) {
    return schemac_take_any(&text);
}

/* A letter is given in lower case, and matches in either case, as in the RFCs' grammars. */
SCHEMAC_INLINE bool schemac_take(schemac_span *text, uint32_t wanted) {
    schemac_span rest = *text;
    const uint32_t character = schemac_take_any(&rest);
    if ((schemac_ascii_letter(wanted) ? character | 0x20 : character) != wanted) {
        return false;
    }
    *text = rest;
    return true;
}

static inline bool schemac_take_word(schemac_span *text, const char *word) {
    schemac_span rest = *text;
    for (; *word; word++) {
        if (!schemac_take(&rest, (uint32_t)*word)) {
            return false;
        }
    }
    *text = rest;
    return true;
}

SCHEMAC_INLINE bool schemac_take_if(schemac_span *text, schemac_character_test *test) {
    schemac_span rest = *text;
    if (schemac_is_spent(rest) || !test(schemac_text_next(&rest.begin))) {
        return false;
    }
    *text = rest;
    return true;
}

/* Gives the number of characters taken. */
SCHEMAC_INLINE size_t schemac_take_while(schemac_span *text, schemac_character_test *test) {
    size_t count = 0;
    while (schemac_take_if(text, test)) {
        count++;
    }
    return count;
}

/* Takes at most `most` digits, and gives how many. */
SCHEMAC_INLINE unsigned schemac_take_number(schemac_span *text, unsigned most, uint32_t *value) {
    unsigned count = 0;
    for (*value = 0; count < most && schemac_ascii_digit(schemac_peek(*text)); count++) {
        *value = *value * 10 + (schemac_take_any(text) - '0');
    }
    return count;
}

/* Takes [ and ], and gives what is between them. */
static inline bool schemac_take_brackets(schemac_span *text, schemac_span *inside) {
    schemac_span rest = *text;
    if (!schemac_take(&rest, '[')) {
        return false;
    }
    for (*inside = rest; !schemac_is_spent(rest);) {
        inside->end = rest.begin;
        if (schemac_take_any(&rest) == ']') {
            *text = rest;
            return true;
        }
    }
    return false;
}

#endif
