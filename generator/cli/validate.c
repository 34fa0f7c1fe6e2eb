/* `schemac validate`: judges each file in turn, and goes on past those that fail. */
#include "cli/console.h"
#include "cli/files.h"
#include "cli/lines.h"
#include "cli/yaml_input.h"
#include "load/document.h"

#include <schemac/syntax.h>

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const request *asked;
    validator *validate;
    judge *bench;
} validation;

/* An open file, and memory that lasts as long. */
typedef struct {
    const char *path;
    int file;
    arena *memory;
    result_style style;
    buffer results;
    tally count;
} input;

/* Whether the fault at `offset` starts a line, after a first line that is a whole document. */
static bool looks_like_lines(slice text, size_t offset) {
    const char *line_end = memchr(text.data, '\n', offset);
    size_t ignored;
    return line_end &&
           schemac_check_syntax(text.data, (size_t)(line_end - text.data), 0, &ignored) ==
               SCHEMAC_OK &&
           schemac_check_syntax(text.data, text.size, 0, &ignored) == SCHEMAC_MALFORMED;
}

static verdict judge_whole_json(const validation *run, const input *in, slice text) {
    const verdict found = judge_json(run->bench, text);
    if (found.error_count == 1 && looks_like_lines(text, found.errors->offset)) {
        found.errors->message =
            arena_printf(in->memory, "%s (give --lines to judge each line)", found.errors->message);
    }
    return found;
}

/* This and the next give false, with the reason in errno, if the file cannot be read. */
static bool judge_whole(const validation *run, input *in) {
    slice text;
    if (!read_all(in->memory, in->file, &text)) {
        return false;
    }
    const verdict found = path_is_yaml(in->path)
                              ? judge_yaml(in->memory, run->bench, in->path, text)
                              : judge_whole_json(run, in, text);
    in->count = (tally){1, !found.valid};
    results_write(&in->results, &in->style, 1, text, &found);
    if (found.valid) {
        results_write_valid(&in->results, &in->style);
    }
    return true;
}

static bool judge_by_lines(const validation *run, input *in) {
    if (!lines_judge(in->memory, in->file, run->validate, &in->style, &in->count)) {
        return false;
    }
    results_write_tally(&in->results, &in->style, in->count);
    return true;
}

static exit_status judge_file(const validation *run, const char *path, int file) {
    arena *memory = arena_new();
    input in = {.path = path,
                .file = file,
                .memory = memory,
                .style = results_style(memory, run->asked->output, path),
                .results = buffer_new(memory)};
    const bool by_lines = run->asked->lines && !path_is_yaml(path);
    exit_status status = STATUS_TROUBLE;
    if ((by_lines ? judge_by_lines : judge_whole)(run, &in)) {
        console_write(buffer_slice(&in.results));
        status = in.count.failed ? STATUS_FAILED : STATUS_OK;
    } else {
        console_cannot("read", path);
    }
    arena_free(memory);
    return status;
}

static exit_status judge_path(const validation *run, const char *path) {
    if (strcmp(path, "-") == 0) {
        return judge_file(run, path, STDIN_FILENO);
    }
    const int file = open(path, O_RDONLY);
    if (file < 0) {
        console_cannot("read", path);
        return STATUS_TROUBLE;
    }
    const exit_status status = judge_file(run, path, file);
    close(file);
    return status;
}

exit_status run_validate(job *work, const request *asked) {
    validator *validate = validator_load(work);
    if (!validate) {
        return STATUS_TROUBLE;
    }
    const validation run = {asked, validate, judge_new(work->memory, validate)};
    exit_status status = asked->files.count ? STATUS_OK : judge_path(&run, "-");
    for (size_t i = 0; i < asked->files.count; i++) {
        status = status_worse(status, judge_path(&run, asked->files.items[i]));
    }
    return status;
}
