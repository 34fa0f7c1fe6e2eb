#include "emit/code.h"

#include <schemac/plain.h>

#include <inttypes.h>
#include <string.h>

enum { INDENT = 4, LINE_WIDTH = 100 };

code code_new(arena *memory, int depth) {
    return (code){buffer_new(memory), depth};
}

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The size of the next piece of a line: up to a space where it may be broken. */
static size_t piece_size(const char *text) {
    char quote = '\0';
    size_t size = 0;
    for (; text[size]; size++) {
        if (quote) {
            quote = (char)(text[size] == quote ? '\0' : quote);
            size += text[size] == '\\';
        } else if (starts_with(text + size, "/*")) {
            return strlen(text);
        } else if (text[size] == '"' || text[size] == '\'') {
            quote = text[size];
        } else if (text[size] == ' ' && size && strchr(",|+:&", text[size - 1]) &&
                   (text[size - 1] != '&' || text[size - 2] == '&') && text[size + 1] != '/') {
            break;
        }
    }
    return size;
}

static void append_wrapped(buffer *out, const char *text, int indent) {
    size_t column = (size_t)indent;
    buffer_printf(out, "%*s", indent, "");
    while (*text) {
        size_t size = piece_size(text);
        if (*text == ' ' && column + size > LINE_WIDTH) {
            column = (size_t)indent + INDENT;
            buffer_printf(out, "\n%*s", (int)column, "");
            text++;
            size--;
        }
        buffer_append(out, (slice){text, size});
        column += size;
        text += size;
    }
    buffer_putc(out, '\n');
}

void line(code *out, const char *format, ...) {
    buffer text = buffer_new(out->text.memory);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    out->depth -= text.data[0] == '}';
    const bool is_label = starts_with(text.data, "case ") || starts_with(text.data, "default:");
    append_wrapped(&out->text, text.data, (out->depth - is_label) * INDENT);
    out->depth += text.data[text.size - 1] == '{';
}

const char *c_count(arena *memory, uint64_t value) {
    return arena_printf(memory, "%" PRIu64 "%s", value, value > INT32_MAX ? "U" : "");
}

slice json_escaped(arena *memory, slice text) {
    size_t plain = 0;
    while (plain < text.size && !schemac_needs_escape(text.data[plain])) {
        plain++;
    }
    if (plain && plain == text.size) {
        return text;
    }
    buffer quoted = buffer_new(memory);
    buffer_json_string(&quoted, text);
    return (slice){quoted.data + 1, quoted.size - 2};
}
