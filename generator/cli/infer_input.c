#include "cli/infer_input.h"

#include "cli/chunks.h"
#include "cli/console.h"
#include "cli/infer_text.h"
#include "cli/quote.h"
#include "load/diagnostics.h"
#include "load/json_lines.h"

#include <schemac/syntax.h>

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { MOST_FAULTS_SHOWN = 20, FAMILIAR_BYTES_KEPT = 1 << 20 };

typedef struct {
    inference *all;
    kept_samples *kept;
    size_t samples;
    size_t faults;
    /* The file being read, and memory that lasts as long. */
    const char *path;
    int file;
    arena *memory;
} sampling;

/* A line break in JSON stands outside strings, and so does the white space after it. */
static void append_on_one_line(buffer *out, slice json) {
    bool in_break = false;
    for (size_t at = text_start(json); at < json.size && out->size <= MAX_FILE_SIZE; at++) {
        const char byte = json.data[at];
        in_break = byte == '\n' || byte == '\r' || (in_break && (byte == ' ' || byte == '\t'));
        if (!in_break) {
            buffer_putc(out, byte);
        }
    }
    buffer_putc(out, '\n');
}

static void keep(kept_samples *kept, slice json, sample_outcome outcome) {
    if (outcome == SAMPLE_NOVEL) {
        append_on_one_line(&kept->novel, json);
    } else if (kept->familiar.size + json.size <= FAMILIAR_BYTES_KEPT) {
        append_on_one_line(&kept->familiar, json);
    }
}

static const char *fault_in(arena *memory, slice json, size_t *offset) {
    if (schemac_check_syntax(json.data, json.size, 0, offset) == SCHEMAC_LIMIT) {
        return arena_printf(memory, "nested deeper than the limit of %d", SCHEMAC_MAX_DEPTH);
    }
    slice rest = {json.data, *offset};
    const slice first = rest.size ? line_take(&rest) : rest;
    size_t ignored;
    const bool has_lines = first.size < *offset &&
                           schemac_check_syntax(first.data, first.size, 0, &ignored) == SCHEMAC_OK;
    return arena_printf(memory, "not valid JSON: %s%s",
                        schemac_syntax_message(json.data, json.size, *offset),
                        has_lines ? " (give --lines to take each line as a sample)" : "");
}

static void report_malformed(const sampling *run, slice json, size_t lines_before) {
    size_t offset;
    const char *cause = fault_in(run->memory, json, &offset);
    const document text = {.text = json, .milestones = position_milestones(run->memory, json)};
    const position at = document_position(&text, offset);
    buffer name = buffer_new(run->memory);
    quote_for_terminal(&name, slice_of(run->path));
    (void)fprintf(stderr, "%s:%zu:%zu: error: %s\n", name.data, lines_before + at.line, at.column,
                  cause);
}

static void take(sampling *run, slice json, size_t lines_before, void (*passed)(slice start)) {
    const sample_outcome outcome = inference_add(run->all, json, passed);
    run->samples++;
    if (outcome != SAMPLE_MALFORMED) {
        if (run->kept) {
            keep(run->kept, json, outcome);
        }
    } else if (run->faults++ < MOST_FAULTS_SHOWN) {
        report_malformed(run, json, lines_before);
    }
}

static void take_yaml(sampling *run, slice yaml) {
    job reading = {.memory = run->memory, .diagnostics = diagnostics_new(run->memory)};
    const document *file = load_text(&reading, run->path, yaml);
    if (file) {
        buffer json = buffer_new(run->memory);
        place_write_json(&json, file->root);
        take(run, buffer_slice(&json), 0, NULL);
    } else {
        run->samples++;
        run->faults++;
    }
    diagnostics_print(reading.diagnostics, stderr, console_has_colour(stderr));
}

/* This and the next give false, with the reason in errno, if the file cannot be read. */
static bool take_whole(sampling *run) {
    sample_text whole;
    if (!sample_text_read(run->memory, run->file, &whole)) {
        return false;
    }
    if (path_is_yaml(run->path)) {
        take_yaml(run, whole.text);
    } else {
        take(run, whole.text, 0, whole.release);
    }
    return true;
}

static bool take_lines(sampling *run) {
    chunk_source *source = chunks_open(run->memory, run->file);
    chunk part = {.memory = run->memory};
    size_t passed = 0;
    while (chunks_next(source, &part) && !part.error) {
        for (slice rest = {part.bytes.items, part.bytes.count}; rest.size; passed++) {
            const slice line = line_take(&rest);
            if (!line_is_blank(line)) {
                take(run, line, passed, NULL);
            }
        }
    }
    errno = part.error;
    return !part.error;
}

static bool take_path(sampling *run, const char *path, bool lines) {
    const bool by_lines = (lines || path_is_lines(path)) && !path_is_yaml(path);
    run->memory = arena_new();
    run->path = path;
    run->file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    const bool well = run->file >= 0 && (by_lines ? take_lines : take_whole)(run);
    if (!well) {
        console_cannot("read", path);
    }
    if (run->file >= 0) {
        close(run->file);
    }
    arena_free(run->memory);
    return well;
}

exit_status read_samples(const request *asked, inference *all, kept_samples *kept) {
    sampling run = {.all = all, .kept = kept};
    bool well = asked->files.count || take_path(&run, "-", asked->lines);
    for (size_t i = 0; i < asked->files.count; i++) {
        well &= take_path(&run, asked->files.items[i], asked->lines);
    }
    if (!well) {
        return STATUS_TROUBLE;
    }
    if (!run.samples) {
        console_error("there is no sample to infer a schema from");
    } else if (run.faults && run.samples > 1) {
        console_error("no schema is written, as %zu of %zu samples cannot be read", run.faults,
                      run.samples);
    }
    return run.samples && !run.faults ? STATUS_OK : STATUS_FAILED;
}
