/* The grammar of section 2, at level 4. */
#include <schemac/formats/uri_template.h>

#include <schemac/formats/uri_characters.h>

/* With the apostrophe, which the RFC's own examples use. */
static bool is_literal(uint32_t character) {
    return schemac_ascii_alphanumeric(character) ||
           schemac_is_among(character, "/.-:_?=&#!$'()*+,;@[]~") ||
           schemac_iri_character(character) || schemac_iri_private(character);
}

static bool is_operator(uint32_t character) {
    return schemac_is_among(character, "+#./;?&=,!@|");
}

static bool is_name_character(uint32_t character) {
    return schemac_ascii_alphanumeric(character) || character == '_';
}

static bool take_name(schemac_span *text) {
    do {
        const char *const part = text->begin;
        while (schemac_take_if(text, is_name_character) || schemac_take_percent_escape(text)) {
        }
        if (text->begin == part) {
            return false;
        }
    } while (schemac_take(text, '.'));
    return true;
}

static bool take_modifier(schemac_span *text) {
    if (schemac_take(text, '*') || !schemac_take(text, ':')) {
        return true;
    }
    uint32_t length;
    return schemac_peek(*text) != '0' && schemac_take_number(text, 4, &length);
}

/* After the opening brace. */
static bool take_expression(schemac_span *text) {
    (void)schemac_take_if(text, is_operator);
    do {
        if (!take_name(text) || !take_modifier(text)) {
            return false;
        }
    } while (schemac_take(text, ','));
    return schemac_take(text, '}');
}

bool schemac_format_uri_template(schemac_span text) {
    while (!schemac_is_spent(text)) {
        if (!schemac_take_if(&text, is_literal) && !schemac_take_percent_escape(&text) &&
            !(schemac_take(&text, '{') && take_expression(&text))) {
            return false;
        }
    }
    return true;
}
