#include "cli/results.h"

#include "cli/console.h"
#include "cli/quote.h"
#include "load/position.h"

result_style results_style(arena *memory, output_form form, const char *file) {
    buffer quoted = buffer_new(memory);
    (form == OUTPUT_JSON ? quote_as_json : quote_for_terminal)(&quoted, slice_of(file));
    return (result_style){memory, form, quoted.data, console_has_colour(stdout)};
}

static void write_json_error(buffer *out, const schemac_error *error) {
    buffer_puts(out, "{\"instanceLocation\":");
    quote_as_json(out, (slice){error->instance_location, error->instance_location_size});
    buffer_puts(out, ",\"keywordLocation\":");
    quote_as_json(out, (slice){error->keyword_location, error->keyword_location_size});
    buffer_puts(out, ",\"error\":");
    quote_as_json(out, slice_of(error->message));
    buffer_printf(out, ",\"offset\":%zu}", error->offset);
}

/* For a short valid line, printf would take longer than the validator. */
static void write_count(buffer *out, size_t count) {
    char digits[sizeof "18446744073709551615"];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + count % 10);
        count /= 10;
    } while (count);
    buffer_append(out, (slice){digits + start, sizeof digits - start});
}

void results_begin_json(buffer *out, const result_style *style, size_t line, const verdict *found) {
    buffer_puts(out, "{\"file\":");
    buffer_puts(out, style->file);
    buffer_puts(out, ",\"line\":");
    write_count(out, line);
    buffer_puts(out,
                found->valid ? ",\"valid\":true,\"errors\":[" : ",\"valid\":false,\"errors\":[");
    for (size_t i = 0; i < found->error_count; i++) {
        buffer_puts(out, i ? "," : "");
        write_json_error(out, &found->errors[i]);
    }
    buffer_putc(out, ']');
}

void results_write_place(buffer *out, const result_style *style, size_t line) {
    buffer_puts(out, style->file);
    buffer_putc(out, ':');
    write_count(out, line);
    buffer_puts(out, ": ");
}

typedef struct {
    size_t offset;
    position place;
} cursor;

static cursor move_on(cursor at, slice text, size_t offset) {
    for (; at.offset < offset; at.offset++) {
        const char byte = text.data[at.offset];
        at.place.line += byte == '\n';
        at.place.column = byte == '\n' ? 1 : at.place.column + !continues_character(byte);
    }
    return at;
}

static void write_text(buffer *out, const result_style *style, size_t line, slice text,
                       const verdict *found) {
    const cursor start = {text_start(text), {line, 1}};
    cursor at = start; /* errors come mostly in order, so the text is counted about once */
    for (size_t i = 0; i < found->error_count; i++) {
        const schemac_error *error = &found->errors[i];
        at = move_on(error->offset < at.offset ? start : at, text, error->offset);
        buffer_printf(out,
                      style->colour ? "\033[1m%s:%zu:%zu:\033[0m " : "%s:%zu:%zu: ", style->file,
                      at.place.line, at.place.column);
        if (error->instance_location_size) {
            quote_for_terminal(out,
                               (slice){error->instance_location, error->instance_location_size});
            buffer_puts(out, ": ");
        }
        quote_for_terminal(out, slice_of(error->message));
        buffer_putc(out, '\n');
    }
    if (found->incomplete) {
        buffer_printf(out, "%s:%zu: further errors are not shown\n", style->file, line);
    }
}

void results_write(buffer *out, const result_style *style, size_t line, slice text,
                   const verdict *found) {
    if (style->form == OUTPUT_JSON) {
        results_begin_json(out, style, line, found);
        buffer_puts(out, "}\n");
    } else if (!found->valid) {
        write_text(out, style, line, text, found);
    }
}

void results_write_valid(buffer *out, const result_style *style) {
    if (style->form == OUTPUT_TEXT) {
        buffer_printf(out, "%s: valid\n", style->file);
    }
}

void results_write_tally(buffer *out, const result_style *style, const char *passed, tally count) {
    if (style->form == OUTPUT_TEXT) {
        buffer_printf(out, "%s: %zu %s, %zu failed\n", style->file, count.documents - count.failed,
                      passed, count.failed);
    }
}
