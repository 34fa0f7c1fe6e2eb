/* An IRI is a URI with more characters, so one grammar reads both. */
#include <schemac/formats/uri.h>

#include <schemac/formats/ip.h>
#include <schemac/formats/uri_characters.h>

/* The classes of characters, as bits of a set. */
enum {
    NAME = 1 << 0, /* unreserved and sub-delims */
    COLON = 1 << 1,
    AT = 1 << 2,
    SLASH = 1 << 3,
    QUESTION = 1 << 4,
    INTERNATIONAL = 1 << 5,
    PRIVATE = 1 << 6,

    PATH = NAME | COLON | AT | SLASH,
    IN_URI = PATH | QUESTION,
    IN_IRI = IN_URI | INTERNATIONAL | PRIVATE
};

/* RFC 3987 forbids these in section 4.1, though its grammar has them. */
static bool is_bidi_control(uint32_t character) {
    return character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E);
}

SCHEMAC_INLINE unsigned class_of(uint32_t character) {
    static const uint8_t marks[0x80] = {
        ['-'] = NAME,  ['.'] = NAME, ['_'] = NAME,  ['~'] = NAME,    ['!'] = NAME,
        ['$'] = NAME,  ['&'] = NAME, ['('] = NAME,  ['\''] = NAME,   [')'] = NAME,
        ['*'] = NAME,  ['+'] = NAME, [','] = NAME,  [';'] = NAME,    ['='] = NAME,
        [':'] = COLON, ['@'] = AT,   ['/'] = SLASH, ['?'] = QUESTION};
    if (character < 0x80) {
        return marks[character] | (unsigned)schemac_ascii_alphanumeric(character) * NAME;
    }
    if (schemac_iri_character(character)) {
        return is_bidi_control(character) ? 0 : INTERNATIONAL;
    }
    return schemac_iri_private(character) ? PRIVATE : 0;
}

/* Passes characters of the given classes, and percent escapes. */
static schemac_span after_run(schemac_span text, unsigned classes) {
    while (!schemac_is_spent(text)) {
        const char *next = text.begin;
        if (class_of(schemac_text_next(&next)) & classes) {
            text.begin = next;
        } else if (!schemac_take_percent_escape(&text)) {
            break;
        }
    }
    return text;
}

static bool is_scheme_character(uint32_t character) {
    return schemac_ascii_alphanumeric(character) || schemac_is_among(character, "+-.");
}

static bool take_scheme(schemac_span *text) {
    schemac_span rest = *text;
    if (!schemac_ascii_letter(schemac_peek(rest)) ||
        !schemac_take_while(&rest, is_scheme_character) || !schemac_take(&rest, ':')) {
        return false;
    }
    *text = rest;
    return true;
}

static bool is_future_address_character(uint32_t character) {
    return class_of(character) & (NAME | COLON);
}

static bool is_future_address(schemac_span text) {
    return schemac_take(&text, 'v') && schemac_take_while(&text, schemac_ascii_hex) &&
           schemac_take(&text, '.') && schemac_take_while(&text, is_future_address_character) &&
           schemac_is_spent(text);
}

/* `wide` is INTERNATIONAL in an IRI, else 0. An IPv4 address is also a well-formed name. */
static bool take_authority(schemac_span *text, unsigned wide) {
    schemac_span rest = after_run(*text, NAME | wide);
    schemac_span user = after_run(rest, NAME | COLON | wide);
    if (schemac_take(&user, '@')) {
        *text = user;
        rest = after_run(user, NAME | wide);
    }
    schemac_span address;
    if (!schemac_take_brackets(text, &address)) {
        *text = rest;
    } else if (!schemac_format_ipv6(address) && !is_future_address(address)) {
        return false;
    }
    if (schemac_take(text, ':')) {
        (void)schemac_take_while(text, schemac_ascii_digit);
    }
    return schemac_is_spent(*text) || schemac_is_among(schemac_peek(*text), "/?#");
}

/* All that follows the scheme, or the whole of a relative reference. */
static bool is_rest(schemac_span text, unsigned alphabet) {
    const unsigned wide = alphabet & INTERNATIONAL;
    if (schemac_take_word(&text, "//") && !take_authority(&text, wide)) {
        return false;
    }
    text = after_run(text, PATH | wide);
    if (schemac_take(&text, '?')) {
        text = after_run(text, alphabet);
    }
    if (schemac_take(&text, '#')) {
        text = after_run(text, IN_URI | wide);
    }
    return schemac_is_spent(text);
}

static bool is_reference(schemac_span text, unsigned alphabet) {
    /* Without a scheme, a colon in the first segment would be taken for the end of one. */
    const bool is_clear =
        take_scheme(&text) || schemac_peek(after_run(text, NAME | AT | INTERNATIONAL)) != ':';
    return is_clear && is_rest(text, alphabet);
}

bool schemac_format_uri(schemac_span text) {
    return take_scheme(&text) && is_rest(text, IN_URI);
}

bool schemac_format_uri_reference(schemac_span text) {
    return is_reference(text, IN_URI);
}

bool schemac_format_iri(schemac_span text) {
    return take_scheme(&text) && is_rest(text, IN_IRI);
}

bool schemac_format_iri_reference(schemac_span text) {
    return is_reference(text, IN_IRI);
}
