#include "cli/enrich_report.h"

#include "cli/quote.h"

static void write_json_change(buffer *out, const schemac_change *change) {
    buffer_puts(out, "{\"path\":");
    quote_as_json(out, (slice){change->path, change->path_size});
    buffer_puts(out, ",\"inferred\":\"");
    buffer_puts(out, change->inferred);
    buffer_puts(out, "\",\"action\":\"");
    buffer_puts(out, schemac_action_name(change->action));
    buffer_puts(out, "\"}");
}

static void write_json_gap(buffer *out, const schemac_gap *gap) {
    buffer_puts(out, "{\"path\":");
    quote_as_json(out, (slice){gap->path, gap->path_size});
    buffer_puts(out, ",\"domain\":");
    if (gap->domain) {
        quote_as_json(out, slice_of(gap->domain));
    } else {
        buffer_puts(out, "null");
    }
    buffer_puts(out, gap->required ? ",\"required\":true" : ",\"required\":false");
    buffer_puts(out, gap->preserved ? ",\"preserved\":true}" : ",\"preserved\":false}");
}

static void write_json(buffer *out, const record *each, const enriched *result) {
    const schemac_findings *findings = &result->findings;
    results_begin_json(out, each->style, each->line, &result->found);
    buffer_puts(out, ",\"changes\":[");
    for (size_t i = 0; i < findings->change_count; i++) {
        buffer_puts(out, i ? "," : "");
        write_json_change(out, &findings->changes[i]);
    }
    buffer_puts(out, "],\"gaps\":[");
    for (size_t i = 0; i < findings->gap_count; i++) {
        buffer_puts(out, i ? "," : "");
        write_json_gap(out, &findings->gaps[i]);
    }
    buffer_puts(out, findings->out_of_room ? "],\"cut\":true}\n" : "]}\n");
}

static void begin_entry(buffer *out, const record *each, slice path) {
    if (each->is_line) {
        results_write_place(out, each->style, each->line);
    } else {
        buffer_printf(out, "%s: ", each->style->file);
    }
    if (path.size) {
        quote_for_terminal(out, path);
        buffer_puts(out, ": ");
    }
}

static void write_gap(buffer *out, const record *each, const schemac_gap *gap) {
    begin_entry(out, each, (slice){gap->path, gap->path_size});
    buffer_puts(out, gap->required ? "required gap" : "gap");
    if (gap->domain) {
        buffer_puts(out, " for ");
        quote_for_terminal(out, slice_of(gap->domain));
    }
    buffer_puts(out, gap->preserved ? ", preserved\n" : "\n");
}

static void write_text(buffer *out, const record *each, const enriched *result) {
    const schemac_findings *findings = &result->findings;
    for (size_t i = 0; i < findings->change_count; i++) {
        const schemac_change *change = &findings->changes[i];
        begin_entry(out, each, (slice){change->path, change->path_size});
        buffer_puts(out, change->inferred);
        buffer_putc(out, ' ');
        buffer_puts(out, schemac_action_name(change->action));
        buffer_putc(out, '\n');
    }
    for (size_t i = 0; i < findings->gap_count; i++) {
        write_gap(out, each, &findings->gaps[i]);
    }
    if (findings->out_of_room) {
        begin_entry(out, each, (slice){0});
        buffer_puts(out, "further changes and gaps are not shown\n");
    }
    results_write(out, each->style, each->line, each->text, &result->found);
}

void enrich_report(buffer *out, const record *each, const enriched *result) {
    const schemac_findings *findings = &result->findings;
    if (each->style->form == OUTPUT_JSON) {
        write_json(out, each, result);
    } else if (findings->change_count || findings->gap_count || !result->found.valid) {
        write_text(out, each, result);
    }
}
