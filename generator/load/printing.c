/* Shows diagnostics the way compilers do:
 *
 *     shop.yaml:7:18: error: price: invalid type 'float' [rule 3]
 *         7 |   price: {type: float}
 *           |                 ^
 *       hint: use 'number'
 */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for wcwidth */

#include "load/diagnostics.h"
#include "load/position.h"

#include <locale.h>
#include <wchar.h>
#include <wctype.h>

/* The characters of a long line that are shown before and after the caret. */
enum { WINDOW_BEFORE = 80, WINDOW_AFTER = 60, TAB_WIDTH = 4 };

typedef struct {
    buffer out;
    bool colour;
} printer;

static bool reorders_text(wchar_t character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* Writes one character of `rest` and passes it. Gives the columns that it takes. */
static size_t write_character(buffer *out, slice *rest) {
    const size_t before = out->size;
    wchar_t character = 0;
    size_t size = mbrtowc(&character, rest->data, rest->size, &(mbstate_t){0});
    int width = -1;
    if (size == 0 || size > rest->size) {
        buffer_printf(out, "\\x%02x", (unsigned char)rest->data[0]);
        size = 1;
    } else if (character == '\t') {
        buffer_printf(out, "%*s", TAB_WIDTH, "");
    } else if (iswcntrl((wint_t)character) || reorders_text(character)) {
        buffer_printf(out, "\\u%04x", (unsigned)character);
    } else {
        buffer_append(out, (slice){rest->data, size});
        width = wcwidth(character) < 0 ? 1 : wcwidth(character);
    }
    *rest = (slice){rest->data + size, rest->size - size};
    return width < 0 ? out->size - before : (size_t)width;
}

/* Writes text so that it cannot steer a terminal. Gives the columns that it takes. */
static size_t write_harmless(buffer *out, slice text) {
    size_t width = 0;
    while (text.size) {
        width += write_character(out, &text);
    }
    return width;
}

static void set_style(printer *to, const char *code) {
    if (to->colour) {
        buffer_printf(&to->out, "\033[%sm", code);
    }
}

static bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

static bool starts_line(slice text, size_t at) {
    return at <= text_start(text) || is_line_break(text.data[at - 1]);
}

static bool ends_line(slice text, size_t at) {
    return at == text.size || is_line_break(text.data[at]);
}

/* The bytes are bounded as well as the characters, for text that is not UTF-8. */
static size_t window_start(slice text, size_t caret) {
    size_t at = caret;
    for (size_t left = WINDOW_BEFORE;
         left && caret - at < (size_t)4 * WINDOW_BEFORE && !starts_line(text, at);) {
        left -= !continues_character(text.data[--at]);
    }
    return at;
}

static void write_rest_of_line(buffer *out, slice text, size_t caret) {
    slice rest = {text.data + caret, text.size - caret};
    for (size_t left = WINDOW_AFTER; !ends_line(rest, 0); left--) {
        if (!left) {
            buffer_puts(out, "...");
            break;
        }
        write_character(out, &rest);
    }
}

static void write_source(printer *to, slice text, size_t offset, size_t line) {
    const size_t caret = offset < text_start(text) ? text_start(text) : offset;
    const size_t start = window_start(text, caret);
    const size_t line_start = to->out.size;
    buffer_printf(&to->out, "%5zu", line);
    const int margin = (int)(to->out.size - line_start);
    buffer_puts(&to->out, " | ");
    size_t width = write_harmless(&to->out, slice_of(starts_line(text, start) ? "" : "..."));
    width += write_harmless(&to->out, (slice){text.data + start, caret - start});
    write_rest_of_line(&to->out, text, caret);
    buffer_printf(&to->out, "\n%*s | %*s", margin, "", (int)width, "");
    set_style(to, "1;32");
    buffer_putc(&to->out, '^');
    set_style(to, "0");
    buffer_putc(&to->out, '\n');
}

static void write_heading(printer *to, const diagnostic *fault) {
    static const char *const styles[] = {[SEVERITY_NOTE] = "1;36",
                                         [SEVERITY_WARNING] = "1;35",
                                         [SEVERITY_ERROR] = "1;31",
                                         [SEVERITY_FATAL] = "1;31"};
    set_style(to, styles[fault->severity]);
    buffer_printf(&to->out, "%s: ", severity_name(fault->severity));
    set_style(to, "0");
    write_harmless(&to->out, slice_of(fault->message));
    if (fault->rule) {
        buffer_printf(&to->out, " [rule %u]", fault->rule);
    }
    buffer_putc(&to->out, '\n');
}

static void write_diagnostic(printer *to, const diagnostic *fault) {
    set_style(to, "1");
    if (fault->document) {
        const position at = document_position(fault->document, fault->offset);
        write_harmless(&to->out, slice_of(fault->document->path));
        buffer_printf(&to->out, ":%zu:%zu: ", at.line, at.column);
        write_heading(to, fault);
        write_source(to, fault->document->text, fault->offset, at.line);
    } else {
        buffer_puts(&to->out, "schemac: ");
        write_heading(to, fault);
    }
    if (fault->hint) {
        buffer_puts(&to->out, "  hint: ");
        write_harmless(&to->out, slice_of(fault->hint));
        buffer_putc(&to->out, '\n');
    }
}

void diagnostics_print(const diagnostics *all, FILE *to, bool colour) {
    const diagnostic_list list = diagnostics_list(all);
    if (!list.count) {
        return;
    }
    /* Files are UTF-8, whatever the user's locale is. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    arena *scratch = arena_new();
    printer text = {buffer_new(scratch), colour};
    for (size_t i = 0; i < list.count; i++) {
        text.out.size = 0;
        write_diagnostic(&text, list.items[i]);
        (void)fputs(text.out.data, to);
    }
    arena_free(scratch);
    uselocale(previous);
    if (utf8) {
        freelocale(utf8);
    }
}
