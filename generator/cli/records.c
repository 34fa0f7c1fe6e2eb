#include "cli/records.h"

#include "cli/console.h"
#include "cli/files.h"
#include "cli/lines.h"
#include "cli/yaml_input.h"

#include <schemac/syntax.h>

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* An open file, and memory that lasts as long. */
typedef struct {
    const char *path;
    int file;
    arena *memory;
    result_style style;
    outbox out;
    exit_status status;
} input;

outbox outbox_new(arena *memory) {
    return (outbox){buffer_new(memory), buffer_new(memory)};
}

void outbox_send(outbox *out) {
    console_write(buffer_slice(&out->results));
    (void)write_all(STDERR_FILENO, buffer_slice(&out->reports));
    out->results.size = out->reports.size = 0;
}

/* Whether the fault at `offset` starts a line, after a first line that is a whole document. */
static bool looks_like_lines(slice text, size_t offset) {
    const char *line_end = memchr(text.data, '\n', offset);
    size_t ignored;
    return line_end &&
           schemac_check_syntax(text.data, (size_t)(line_end - text.data), 0, &ignored) ==
               SCHEMAC_OK &&
           schemac_check_syntax(text.data, text.size, 0, &ignored) == SCHEMAC_MALFORMED;
}

void record_place_errors(const record *each, const verdict *found) {
    if (each->yaml) {
        yaml_place_errors(each->yaml, each->json, found);
    } else if (found->error_count == 1 && looks_like_lines(each->text, found->errors->offset)) {
        found->errors->message = arena_printf(
            each->style->memory, "%s (give --lines to judge each line)", found->errors->message);
    }
}

/* This and the next give false, with the reason in errno, if the file cannot be read. */
static bool handle_whole(const record_handler *handler, void *opened, input *in) {
    record whole = {.style = &in->style, .line = 1};
    if (!read_all(in->memory, in->file, &whole.text)) {
        return false;
    }
    whole.json = whole.text;
    if (path_is_yaml(in->path)) {
        yaml_read(in->memory, in->path, &whole);
    }
    in->status = handler->handle(opened, &whole, &in->out);
    return true;
}

static bool handle_by_lines(const record_handler *handler, input *in) {
    tally count = {0};
    if (!lines_handle(in->memory, in->file, handler, &in->style, &count)) {
        return false;
    }
    in->status = count.worst;
    handler->sum_up(&in->style, count, &in->out);
    return true;
}

static exit_status handle_path(const request *asked, const record_handler *handler, void *opened,
                               const char *path) {
    const bool is_standard = strcmp(path, "-") == 0;
    const int file = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (file < 0) {
        console_cannot("read", path);
        return STATUS_TROUBLE;
    }
    arena *memory = arena_new();
    input in = {
        path,          file, memory, results_style(memory, asked->output, path), outbox_new(memory),
        STATUS_TROUBLE};
    const bool by_lines = asked->lines && !path_is_yaml(path);
    if (by_lines ? handle_by_lines(handler, &in) : handle_whole(handler, opened, &in)) {
        outbox_send(&in.out);
    } else {
        console_cannot("read", path);
    }
    arena_free(memory);
    if (!is_standard) {
        close(file);
    }
    return in.status;
}

exit_status records_handle(const request *asked, const record_handler *handler) {
    arena *memory = arena_new();
    void *opened = handler->open(memory, handler->common);
    exit_status status = asked->files.count ? STATUS_OK : handle_path(asked, handler, opened, "-");
    for (size_t i = 0; i < asked->files.count; i++) {
        status = status_worse(status, handle_path(asked, handler, opened, asked->files.items[i]));
    }
    arena_free(memory);
    return status;
}
