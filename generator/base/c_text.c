#include "base/c_text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LITERAL = 4095, LONGEST_COMMENT = 200, LONGEST_WORDS = 40, LINE_WIDTH = 100 };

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

/* U+200E, U+200F, U+2028 to U+202E and U+2066 to U+2069 break lines or reorder them. */
static bool moves_text(slice rest) {
    const unsigned char *bytes = (const unsigned char *)rest.data;
    if (rest.size < 3 || bytes[0] != 0xE2) {
        return false;
    }
    const unsigned low = (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU);
    return low == 0x0E || low == 0x0F || (low >= 0x28 && low <= 0x2E) ||
           (low >= 0x66 && low <= 0x69);
}

void c_comment_prose(buffer *out, slice text) {
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        if (isspace(byte) || moves_text((slice){text.data + i, text.size - i})) {
            i += byte < 0x80 ? 0 : 2;
            buffer_puts(out, out->size && out->data[out->size - 1] == ' ' ? "" : " ");
        } else if (byte < 0x80) {
            append_comment_part(out, (slice){text.data + i, 1});
        } else {
            buffer_putc(out, (char)byte);
        }
    }
}

void c_comment_block(buffer *out, slice text, size_t indent) {
    buffer prose = buffer_new(out->memory);
    c_comment_prose(&prose, text);
    size_t line_start = out->size;
    buffer_printf(out, "%*s/*", (int)indent, "");
    for (const char *word = prose.data + (*prose.data == ' '); *word;) {
        const size_t size = strcspn(word, " ");
        const size_t column = out->size - line_start;
        /* A backslash at the end of a line would join the next one to it. */
        if (column + size + sizeof " */" > LINE_WIDTH && column > indent + 2 &&
            out->data[out->size - 1] != '\\') {
            line_start = out->size + 1;
            buffer_printf(out, "\n%*s *", (int)indent, "");
        }
        buffer_printf(out, " %.*s", (int)size, word);
        word += size + (word[size] == ' ');
    }
    buffer_puts(out, " */\n");
}

/* Latin letters lose their accents. Any other character beyond ASCII becomes a space. */
static slice in_ascii(arena *memory, slice text) {
    enum { FIRST_ACCENTED = 0xC0, SHARP_S = 0xDF };
    static const char plain[] = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    buffer out = buffer_new(memory);
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        if (byte < 0xC3 || byte > 0xC5 || i + 1 == text.size) {
            buffer_putc(&out, (char)(byte < 0x80 ? byte : ' '));
            continue;
        }
        const unsigned letter = (byte & 0x1FU) << 6 | ((unsigned char)text.data[++i] & 0x3FU);
        buffer_puts(&out, letter == SHARP_S ? "s" : "");
        buffer_putc(&out, plain[letter - FIRST_ACCENTED]);
    }
    return buffer_slice(&out);
}

void c_words(buffer *out, slice text) {
    const size_t start = out->size;
    int previous = 0;
    text = in_ascii(out->memory, text);
    for (size_t i = 0; i < text.size && out->size - start < LONGEST_WORDS; i++) {
        const int byte = (unsigned char)text.data[i];
        /* As in HTTPStatus, but not in IDs. */
        const bool ends_capitals = isupper(previous) && islower((unsigned char)text.data[i + 1]) &&
                                   islower((unsigned char)text.data[i + 2]);
        const bool starts_word =
            !isalnum(previous) || (isupper(byte) && (islower(previous) || ends_capitals));
        if (isalnum(byte)) {
            if (starts_word && out->size > start) {
                buffer_putc(out, '_');
            }
            buffer_putc(out, (char)tolower(byte));
        }
        previous = byte;
    }
}
