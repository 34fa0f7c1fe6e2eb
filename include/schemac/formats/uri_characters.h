/* The parts of RFC 3986 and RFC 3987 that URI templates share. */
#ifndef SCHEMAC_FORMATS_URI_CHARACTERS_H
#define SCHEMAC_FORMATS_URI_CHARACTERS_H

#include <schemac/formats/take.h>

/* ucschar */
static inline bool schemac_iri_character(uint32_t character) {
    if (character < 0x10000) {
        return (character >= 0xA0 && character <= 0xD7FF) ||
               (character >= 0xF900 && character <= 0xFDCF) ||
               (character >= 0xFDF0 && character <= 0xFFEF);
    }
    return (character & 0xFFFF) <= 0xFFFD &&
           (character < 0xE0000 || (character >= 0xE1000 && character < 0xF0000));
}

/* iprivate */
static inline bool schemac_iri_private(uint32_t character) {
    return (character >= 0xE000 && character <= 0xF8FF) ||
           (character >= 0xF0000 && (character & 0xFFFF) <= 0xFFFD);
}

/* pct-encoded */
static inline bool schemac_take_percent_escape(schemac_span *text) {
    schemac_span rest = *text;
    if (!schemac_take(&rest, '%') || !schemac_ascii_hex(schemac_take_any(&rest)) ||
        !schemac_ascii_hex(schemac_take_any(&rest))) {
        return false;
    }
    *text = rest;
    return true;
}

#endif
