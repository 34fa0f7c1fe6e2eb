#include "cli/quote.h"

#include "load/position.h"

enum { LONGEST_CHARACTER = 4 };

/* Of the character beyond ASCII that starts `text`, or 0 if it is not UTF-8. */
static size_t character_size(slice text) {
    size_t size = 1;
    while (size < text.size && size < LONGEST_CHARACTER && continues_character(text.data[size])) {
        size++;
    }
    json_auto_t *checked = json_stringn(text.data, size);
    return checked ? size : 0;
}

static bool is_plain(unsigned char byte, bool in_json) {
    return byte >= ' ' && byte < 0x7F && !(in_json && (byte == '"' || byte == '\\'));
}

/* Writes the first character of `text`, which is not plain, and gives its size. */
static size_t quote_character(buffer *out, slice text) {
    const unsigned char first = (unsigned char)text.data[0];
    if (first < 0x80) {
        buffer_printf(out, first == '"' || first == '\\' ? "\\%c" : "\\u%04x", first);
        return 1;
    }
    const size_t size = character_size(text);
    if (!size) {
        buffer_puts(out, "\xEF\xBF\xBD");
        return 1;
    }
    const unsigned char second = (unsigned char)text.data[1];
    if (first == 0xC2 && second < 0xA0) { /* U+0080 to U+009F are controls too */
        buffer_printf(out, "\\u%04x", second);
    } else {
        buffer_append(out, (slice){text.data, size});
    }
    return size;
}

static void quote(buffer *out, slice text, bool in_json) {
    for (size_t at = 0; at < text.size;) {
        const size_t start = at;
        while (at < text.size && is_plain((unsigned char)text.data[at], in_json)) {
            at++;
        }
        buffer_append(out, (slice){text.data + start, at - start});
        if (at < text.size) {
            at += quote_character(out, (slice){text.data + at, text.size - at});
        }
    }
}

void quote_as_json(buffer *out, slice text) {
    buffer_putc(out, '"');
    quote(out, text, true);
    buffer_putc(out, '"');
}

void quote_for_terminal(buffer *out, slice text) {
    quote(out, text, false);
}
