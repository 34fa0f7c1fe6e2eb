/* Files, programs and threads. A failure of the machine ends the run with status 2. */
#ifndef RUNNER_SYSTEM_H
#define RUNNER_SYSTEM_H

#include "cases.h"

_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

bool is_folder(const char *path);
void make_folder(const char *path);
/* Sorted paths that match a glob(3) pattern inside `folder`. */
word_list files_in(arena *memory, const char *folder, const char *pattern);
/* The text is followed by a NUL. */
slice read_file(arena *memory, const char *path);
void write_file(const char *path, slice text);

void add_all(arena *memory, word_list *words, const char *const *more, size_t count);
#define ADD_WORDS(memory, words, ...)                                                              \
    add_all(memory, words, (const char *const[]){__VA_ARGS__},                                     \
            sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))

/* Runs a program with both its outputs in the file `log`. Gives its status as a shell would. */
int run_program(arena *memory, word_list command, const char *log);

/* Calls `work` for each index below `count`, on all cores. What it allocates from the arena that
 * it is given lives as long as `memory`. */
void run_in_parallel(arena *memory, size_t count, void (*work)(arena *, size_t, void *),
                     void *shared);

#endif
