/* Files, programs and threads. */
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <pthread.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

void give_up(const char *format, ...) {
    buffer message = buffer_new(arena_new());
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "run_cases: %s\n", message.data);
    _Exit(2);
}

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

void make_folder(const char *path) {
    if (mkdir(path, 0700) != 0) {
        give_up("cannot make %s: %s", path, strerror(errno));
    }
}

word_list files_in(arena *memory, const char *folder, const char *pattern) {
    word_list paths = {0};
    glob_t found = {0};
    (void)glob(arena_printf(memory, "%s/%s", folder, pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        LIST_PUSH(memory, paths, arena_printf(memory, "%s", found.gl_pathv[i]));
    }
    globfree(&found);
    return paths;
}

slice read_file(arena *memory, const char *path) {
    struct stat about;
    FILE *file = fopen(path, "rbe");
    if (!file || fstat(fileno(file), &about) != 0) {
        give_up("cannot read %s: %s", path, strerror(errno));
    }
    char *text = ARENA_ARRAY(memory, char, (size_t)about.st_size + 1);
    const size_t size = fread(text, 1, (size_t)about.st_size, file);
    (void)fclose(file);
    return (slice){text, size};
}

void write_file(const char *path, slice text) {
    FILE *file = fopen(path, "wbe");
    if (!file || fwrite(text.data, 1, text.size, file) != text.size || fclose(file) != 0) {
        give_up("cannot write %s: %s", path, strerror(errno));
    }
}

void add_all(arena *memory, word_list *words, const char *const *more, size_t count) {
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(memory, *words, more[i]);
    }
}

int run_program(arena *memory, word_list command, const char *log) {
    char **arguments = ARENA_ARRAY(memory, char *, command.count + 1);
    memcpy(arguments, command.items, command.count * sizeof *arguments);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int fault = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    if (fault || waitpid(child, &status, 0) < 0) {
        give_up("cannot run %s: %s", arguments[0], strerror(fault ? fault : errno));
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

typedef struct {
    atomic_size_t next;
    size_t count;
    void (*work)(arena *, size_t, void *);
    void *shared;
} work_queue;

typedef struct {
    pthread_t thread;
    arena *memory;
    work_queue *queue;
} worker;

static void *take_work(void *argument) {
    const worker *self = argument;
    work_queue *queue = self->queue;
    for (size_t index = queue->next++; index < queue->count; index = queue->next++) {
        queue->work(self->memory, index, queue->shared);
    }
    return NULL;
}

static void free_arena(void *memory) {
    arena_free(memory);
}

void run_in_parallel(arena *memory, size_t count, void (*work)(arena *, size_t, void *),
                     void *shared) {
    work_queue queue = {0, count, work, shared};
    const size_t cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
    worker *workers = ARENA_ARRAY(memory, worker, cores);
    for (size_t i = 0; i < cores; i++) {
        workers[i] = (worker){.memory = arena_new(), .queue = &queue};
        arena_adopt(memory, workers[i].memory, free_arena);
        if (pthread_create(&workers[i].thread, NULL, take_work, &workers[i]) != 0) {
            give_up("cannot start a thread");
        }
    }
    for (size_t i = 0; i < cores; i++) {
        pthread_join(workers[i].thread, NULL);
    }
}
