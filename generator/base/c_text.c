#include "base/c_text.h"

#include <ctype.h>

enum { LONGEST_LITERAL = 4095, LONGEST_COMMENT = 200, LONGEST_WORDS = 40 };

void c_string(buffer *out, slice text) {
    buffer_putc(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        const bool could_be_trigraph = byte == '?' && i > 0 && text.data[i - 1] == '?';
        if (byte == '"' || byte == '\\' || could_be_trigraph) {
            buffer_printf(out, "\\%c", byte);
        } else if (byte < ' ' || byte > '~') {
            buffer_printf(out, "\\%03o", byte); /* three digits, so that it ends by itself */
        } else {
            buffer_putc(out, (char)byte);
        }
    }
    buffer_putc(out, '"');
}

void c_text(buffer *out, slice text) {
    if (text.size <= LONGEST_LITERAL) {
        c_string(out, text);
        return;
    }
    buffer_puts(out, "((const char[]){");
    for (size_t i = 0; i < text.size; i++) {
        buffer_printf(out, "%s'\\%o',", i % 12 ? " " : "\n        ", (unsigned char)text.data[i]);
    }
    buffer_puts(out, " 0})");
}

/* Whether the two would open or close a comment, or start a trigraph. */
static bool must_stay_apart(char first, char second) {
    return (first == '*' && second == '/') || (first == '/' && second == '*') ||
           (first == '?' && second == '?');
}

static void append_comment_part(buffer *out, slice text) {
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        if (out->size && must_stay_apart(out->data[out->size - 1], (char)byte)) {
            buffer_putc(out, '\\');
        }
        /* Beyond ASCII lie characters that reorder what a reviewer sees. */
        if (byte < ' ' || byte > '~') {
            buffer_printf(out, "%%%02X", byte);
        } else {
            buffer_putc(out, (char)byte);
        }
    }
}

void c_comment_text(buffer *out, slice text) {
    if (text.size <= LONGEST_COMMENT) {
        append_comment_part(out, text);
        return;
    }
    const size_t half = LONGEST_COMMENT / 2;
    append_comment_part(out, (slice){text.data, half});
    buffer_puts(out, " ... ");
    append_comment_part(out, (slice){text.data + text.size - half, half});
}

void c_words(buffer *out, slice text) {
    const size_t start = out->size;
    int previous = 0;
    for (size_t i = 0; i < text.size && out->size - start < LONGEST_WORDS; i++) {
        const int byte = (unsigned char)text.data[i];
        const bool starts_word = !isalnum(previous) || (isupper(byte) && islower(previous));
        if (isalnum(byte)) {
            if (starts_word && out->size > start) {
                buffer_putc(out, '_');
            }
            buffer_putc(out, (char)tolower(byte));
        }
        previous = byte;
    }
}
