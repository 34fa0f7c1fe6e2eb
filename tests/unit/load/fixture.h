/* A job in a folder of its own, for tests that load files. */
#ifndef LOAD_FIXTURE_H
#define LOAD_FIXTURE_H

#include "load/diagnostics.h"
#include "testing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define JOB_TEST(test) cmocka_unit_test_setup_teardown(test, enter_job, leave_job)

/* Forgets the files, settings and diagnostics so far. */
static inline job *restart(job *work) {
    *work = (job){.memory = work->memory, .diagnostics = diagnostics_new(work->memory)};
    return work;
}

static inline int enter_job(void **state) {
    arena *memory = arena_new();
    job *work = ARENA_NEW(memory, job);
    work->memory = memory;
    *state = restart(work);
    char folder[] = P_tmpdir "/schemac-test-XXXXXX";
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static inline int leave_job(void **state) {
    arena_free(((job *)*state)->memory);
    DIR *files = opendir(".");
    for (const struct dirent *file; (file = readdir(files));) {
        unlink(file->d_name);
    }
    closedir(files);
    char *folder = getcwd(NULL, 0);
    const int failed = chdir("/") || rmdir(folder);
    free(folder);
    return failed;
}

static inline const char *write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

static inline const char *json_text(const job *work, const place *value) {
    buffer text = buffer_new(work->memory);
    place_write_json(&text, value);
    return text.data;
}

static inline const char *repeated(const job *work, const char *part, size_t times) {
    buffer text = buffer_new(work->memory);
    while (times--) {
        buffer_puts(&text, part);
    }
    return text.data;
}

static inline void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        fail_msg("expected '%s' in: %s", part, text ? text : "(nothing)");
    }
}

/* The one diagnostic that there must be. */
static inline const diagnostic *only_diagnostic(const job *work, severity level, const char *part) {
    const diagnostic_list all = diagnostics_list(work->diagnostics);
    if (all.count != 1) {
        diagnostics_print(work->diagnostics, stderr, false);
        fail_msg("expected one diagnostic with '%s', got %zu", part, all.count);
    }
    assert_contains(all.items[0]->message, part);
    assert_int_equal(all.items[0]->severity, level);
    return all.items[0];
}

static inline void assert_position(const document *file, size_t offset, size_t line,
                                   size_t column) {
    const position at = document_position(file, offset);
    assert_int_equal(at.line, line);
    assert_int_equal(at.column, column);
}

#endif
