#include <schemac/text.h>

#include <schemac/escape.h>
#include <schemac/plain.h>

uint32_t schemac_code_unit(const char *at) {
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

static uint32_t decode_escape(const char **at) {
    static const uint8_t controls[] = {['b' - 'b'] = '\b',
                                       ['f' - 'b'] = '\f',
                                       ['n' - 'b'] = '\n',
                                       ['r' - 'b'] = '\r',
                                       ['t' - 'b'] = '\t'};
    const char *escape = *at;
    const unsigned char kind = (unsigned char)escape[1];
    if (kind != 'u') {
        *at += 2;
        return kind >= 'b' ? controls[kind - 'b'] : kind;
    }
    const uint32_t unit = schemac_code_unit(escape);
    if (unit >> 10 != 0xD800 >> 10) {
        *at = escape + 6;
        return unit;
    }
    *at = escape + 12;
    return 0x10000 + ((unit & 0x3FF) << 10 | (schemac_code_unit(escape + 6) & 0x3FF));
}

uint32_t schemac_text_decode(const char **at) {
    const unsigned char lead = (unsigned char)**at;
    if (lead == '\\') {
        return decode_escape(at);
    }
    /* Each of the lead's high ones after the first stands for a byte that follows. */
    const char *next = *at + 1;
    uint32_t code_point = lead & 0x7FU;
    for (uint32_t more = lead >> 1 & 0x40U; code_point & more; more <<= 5) {
        code_point = (code_point ^ more) << 6 | ((unsigned char)*next++ & 0x3FU);
    }
    *at = next;
    return code_point;
}

size_t schemac_text_length(schemac_span text) {
    size_t length = 0;
    while (text.begin < text.end) {
        const char *const plain = text.begin;
        text.begin = schemac_after_plain_words(plain, text.end);
        length += (size_t)(text.begin - plain);
        for (bool more = true; more && text.begin < text.end; length++) {
            more = schemac_text_next(&text.begin) >= 0x80 && SCHEMAC_FOR_SPEED;
        }
    }
    return length;
}

int schemac_text_compare(schemac_span a, schemac_span b) {
    while (SCHEMAC_FOR_SPEED && a.end - a.begin >= 8 && b.end - b.begin >= 8 &&
           schemac_load_word(a.begin) == schemac_load_word(b.begin) &&
           !schemac_first_special(schemac_load_word(a.begin))) {
        a.begin += 8;
        b.begin += 8;
    }
    while (a.begin < a.end && b.begin < b.end) {
        const uint32_t from_a = schemac_text_next(&a.begin);
        const uint32_t from_b = schemac_text_next(&b.begin);
        if (from_a != from_b) {
            return (int32_t)from_a - (int32_t)from_b;
        }
    }
    return (a.begin < a.end) - (b.begin < b.end);
}

size_t schemac_utf8_encode(uint32_t code_point, char bytes[4]) {
    if (code_point < 0x80) {
        bytes[0] = (char)code_point;
        return 1;
    }
    const size_t size = 2U + (code_point >= 0x800) + (code_point >= 0x10000);
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(unsigned char)(0xFF00U >> size | code_point);
    return size;
}

size_t schemac_size_before_escape(schemac_span text) {
    const char *at = text.begin;
    for (; text.end - at >= 8; at += 8) {
        const uint64_t backslash = schemac_first_equal(schemac_load_word(at), '\\');
        if (backslash) {
            return (size_t)(at - text.begin) + schemac_lowest_bit(backslash) / 8;
        }
    }
    while (at < text.end && *at != '\\') {
        at++;
    }
    return (size_t)(at - text.begin);
}

size_t schemac_text_copy(schemac_span text, char *out, size_t capacity) {
    size_t size = 0;
    bool has_room = SCHEMAC_FOR_SPEED;
    while (text.begin < text.end) {
        const size_t run = has_room ? schemac_size_before_escape(text) : 0;
        has_room = has_room && size + run <= capacity;
        if (run && has_room) {
            schemac_copy(out + size, text.begin, run);
            size += run;
            text.begin += run;
            continue;
        }
        char bytes[4];
        const size_t more = schemac_utf8_encode(schemac_text_next(&text.begin), bytes);
        for (size_t i = 0; i < more && size + more <= capacity; i++) {
            out[size + i] = bytes[i];
        }
        size += more;
    }
    return size;
}
