#include "base/layout.h"

#include <schemac/syntax.h>
#include <schemac/walk.h>

enum { INDENT = 2, LINE_WIDTH = 100 };

typedef struct {
    buffer *out;
    const char *at; /* the next token */
    const char *end;
    size_t line_start; /* in `out` */
} layout;

static bool opens(char token) {
    return token == '{' || token == '[';
}

static bool closes(char token) {
    return token == '}' || token == ']';
}

static const char *token_end(const char *at, const char *end) {
    return opens(*at) || closes(*at) ? at + 1 : schemac_value_end(at, end);
}

static void copy_token(layout *to) {
    const char *start = schemac_next_token(to->at);
    to->at = token_end(start, to->end);
    buffer_append(to->out, (slice){start, (size_t)(to->at - start)});
}

/* For the container whose bracket was just copied. Each token is reckoned with a separator. */
static bool fits_on_line(const layout *to) {
    size_t width = to->out->size - to->line_start;
    const char *at = to->at;
    for (size_t depth = 1; depth;) {
        const char *token = schemac_next_token(at);
        at = token_end(token, to->end);
        width += (size_t)(at - token) + (opens(*token) || closes(*token) ? 0 : 2);
        depth = depth + opens(*token) - closes(*token);
        if (*token == '{' || width > LINE_WIDTH) {
            return false;
        }
    }
    return true;
}

static void break_line(layout *to, int depth) {
    to->line_start = to->out->size + 1;
    buffer_printf(to->out, "\n%*s", depth * INDENT, "");
}

static void copy_value(layout *to, int depth) {
    const char first = *schemac_next_token(to->at);
    copy_token(to);
    if (!opens(first)) {
        return;
    }
    const bool flat = closes(*schemac_next_token(to->at)) || (depth && fits_on_line(to));
    for (bool later = false; !closes(*schemac_next_token(to->at)); later = true) {
        buffer_puts(to->out, !later ? "" : flat ? ", " : ",");
        if (!flat) {
            break_line(to, depth + 1);
        }
        if (first == '{') {
            copy_token(to);
            buffer_puts(to->out, ": ");
        }
        copy_value(to, depth + 1);
    }
    if (!flat) {
        break_line(to, depth);
    }
    copy_token(to);
}

void layout_json(buffer *out, slice json) {
    size_t start = 0;
    (void)schemac_check_syntax(json.data, json.size, 0, &start);
    layout to = {out, json.data + start, json.data + json.size, out->size};
    copy_value(&to, 0);
    buffer_putc(out, '\n');
}
