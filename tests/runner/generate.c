/* Lays each group's files in a folder and runs `schemac compile` on them. */
#include "build_settings.h"
#include "stages.h"
#include "system.h"

#include <string.h>

static const char *lay_file(arena *memory, const group *of, named_text file) {
    const char *path = arena_printf(memory, "%s/%s", of->folder, file.name);
    write_file(path, file.text);
    return path;
}

static word_list compile_command(arena *memory, const test_run *run, const group *of,
                                 const char *path) {
    word_list command = {0};
    ADD_WORDS(memory, &command, "timeout", "120", BUILD_SCHEMAC, "compile",
              of->place ? arena_printf(memory, "%s#%s", path, of->place) : path, "-o", of->folder,
              "--name", of->name);
    add_all(memory, &command, run->options.items, run->options.count);
    add_all(memory, &command, of->options.items, of->options.count);
    return command;
}

/* Diagnostics quote the schema under their first line, where expected text must not be found. */
static const char *without_quoted_lines(arena *memory, const char *log) {
    buffer kept = buffer_new(memory);
    while (*log) {
        const size_t size = strcspn(log, "\n");
        if (log[strspn(log, " 0123456789")] != '|') {
            buffer_printf(&kept, "%.*s\n", (int)size, log);
        }
        log += size + (log[size] == '\n');
    }
    return kept.data;
}

static const char *compile_miss(arena *memory, const group *of, int status, const char *log) {
    if (status > 1 || strstr(log, "Sanitizer") || strstr(log, "runtime error:")) {
        return arena_printf(memory, "schemac ended with status %d: %s", status, log);
    }
    if (of->refusal && status == 0) {
        return "the schema was not refused";
    }
    const char *wanted = of->refusal ? of->refusal : of->warning;
    if (wanted && (*wanted ? !strstr(log, wanted) : status == 0 && *log)) {
        return arena_printf(memory, "expected the message \"%s\", got: %s", wanted, log);
    }
    return NULL;
}

static void generate(arena *memory, size_t index, void *shared) {
    const test_run *run = shared;
    group *each = &run->groups.items[index];
    each->name = arena_printf(memory, "case%zu", index);
    each->folder = arena_printf(memory, "%s/%s", run->folder, each->name);
    make_folder(each->folder);
    for (size_t i = 0; i < each->files.count; i++) {
        lay_file(memory, each, each->files.items[i]);
    }
    const char *schema = lay_file(memory, each, each->schema);
    const char *log_path = arena_printf(memory, "%s/log", each->folder);
    const int status = run_program(memory, compile_command(memory, run, each, schema), log_path);
    const char *log = without_quoted_lines(memory, read_file(memory, log_path).data);

    each->miss = compile_miss(memory, each, status, log);
    if (each->miss || each->refusal) {
        return;
    }
    if (status == 0) {
        const char *source = arena_printf(memory, "%s/%s.c", each->folder, each->name);
        each->code_size = read_file(memory, source).size;
    } else {
        const char *error = strstr(log, "error");
        each->refused = true;
        each->miss = arena_printf(memory, "refused: %s", error ? error : log);
    }
}

void generate_all(test_run *run) {
    run_in_parallel(run->memory, run->groups.count, generate, run);
}
