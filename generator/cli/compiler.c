#include "cli/compiler.h"

#include "cli/console.h"
#include "cli/process.h"

#include <schemac/schemac.h>

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

static const char *setting(const char *variable, const char *otherwise) {
    const char *value = getenv(variable);
    return value && value[strspn(value, " \t")] ? value : otherwise;
}

const char *compiler_command(arena *memory) {
    return arena_printf(memory,
                        "%s -std=c99 -O2 -fPIC -fno-plt -fno-semantic-interposition -shared -s "
                        "-DSCHEMAC_MAX_DEPTH=%d",
                        setting("CC", "cc"), SCHEMAC_MAX_DEPTH);
}

static bool run_words(char *const *words) {
    int status;
    const int error = process_run(words, &status);
    if (error) {
        console_error("cannot run the C compiler '%s': %s\n"
                      "Validating needs a C compiler: install gcc or clang, or name one in CC.",
                      words[0], strerror(error));
        return false;
    }
    if (status != 0) {
        console_error("the C compiler '%s' failed", words[0]);
    }
    return status == 0;
}

static bool run_compiler(arena *memory, const char *folder, const char *source,
                         const char *object) {
    wordexp_t command;
    if (wordexp(compiler_command(memory), &command, WRDE_NOCMD) != 0) {
        console_error("CC must be a C compiler and its arguments, with no shell commands");
        return false;
    }
    LIST(char *) words = {0};
    for (size_t i = 0; i < command.we_wordc; i++) {
        LIST_PUSH(memory, words, command.we_wordv[i]);
    }
    const char *const more[] = {"-I", folder, "-o", object, source};
    for (size_t i = 0; i < sizeof more / sizeof *more; i++) {
        buffer word = buffer_new(memory);
        buffer_puts(&word, more[i]);
        LIST_PUSH(memory, words, word.data);
    }
    LIST_PUSH(memory, words, NULL);
    const bool compiled = run_words(words.items);
    wordfree(&command);
    return compiled;
}

static bool read_object(arena *memory, const char *path, slice *object) {
    const int file = open(path, O_RDONLY);
    if (file < 0) {
        return false;
    }
    const bool read = read_all(memory, file, object);
    close(file);
    return read;
}

static bool build_in(arena *memory, const char *folder, output_files files, slice *object) {
    files_move_into(memory, &files, folder);
    const char *culprit;
    if (!replace_files(memory, files, S_IRWXU, &culprit)) {
        return console_cannot("write", culprit);
    }
    const char *path = arena_printf(memory, "%s/validator.so", folder);
    return run_compiler(memory, folder, files.items[0].path, path) &&
           (read_object(memory, path, object) || console_cannot("read", "the C compiler's output"));
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *where) {
    (void)facts;
    (void)kind;
    (void)where;
    return remove(path);
}

bool compiler_build(arena *memory, output_files files, slice *object) {
    enum { OPEN_FOLDERS = 4 };
    const char *temporaries = setting("TMPDIR", P_tmpdir);
    buffer folder = buffer_new(memory);
    buffer_printf(&folder, "%s/schemac-XXXXXX", temporaries);
    const sigset_t before = signals_hold();
    bool built = false;
    if (mkdtemp(folder.data)) {
        built = build_in(memory, folder.data, files, object);
        nftw(folder.data, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    } else {
        console_cannot("make a folder in", temporaries);
    }
    signals_restore(&before);
    return built;
}
