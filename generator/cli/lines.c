/* Each worker takes a chunk, splits it, numbers its lines, judges them and writes the results.
 * Numbering and writing go by turns, in the order of the chunks. */
#include "cli/lines.h"

#include "cli/chunks.h"
#include "cli/console.h"
#include "cli/process.h"
#include "load/position.h"

#include <errno.h>
#include <sched.h>
#include <string.h>

enum { WORKER_STACK_SIZE = 64 * 1024 * 1024, MOST_RESULTS_HELD = 4 * 1024 * 1024 };

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t moved;
    size_t number; /* of the chunk whose turn it is */
} turns;

static void turn_await(turns *queue, size_t number) {
    pthread_mutex_lock(&queue->lock);
    while (queue->number != number) {
        pthread_cond_wait(&queue->moved, &queue->lock);
    }
    pthread_mutex_unlock(&queue->lock);
}

static void turn_pass(turns *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->number++;
    pthread_cond_broadcast(&queue->moved);
    pthread_mutex_unlock(&queue->lock);
}

typedef struct {
    chunk_source *source;
    validator *validate;
    const result_style *style;
    size_t cores;
    turns numbering;
    size_t next_line; /* changed in a turn of numbering */
    turns writing;
    tally count; /* this and the error are changed in a turn of writing */
    int error;
} crew;

typedef struct {
    crew *shared;
    judge *bench;
    chunk part;
    slice_list lines;
    buffer results;
} worker;

static void split_lines(worker *self) {
    self->lines.count = 0;
    const char *end = self->part.bytes.items + self->part.bytes.count;
    for (const char *at = self->part.bytes.items; at < end;) {
        const char *found = memchr(at, '\n', (size_t)(end - at));
        const size_t size = (size_t)((found ? found : end) - at);
        LIST_PUSH(self->part.memory, self->lines,
                  (slice){at, size - (size && at[size - 1] == '\r')});
        at += size + (found != NULL);
    }
}

static size_t number_lines(worker *self) {
    turn_await(&self->shared->numbering, self->part.number);
    const size_t first = self->shared->next_line;
    self->shared->next_line += self->lines.count;
    turn_pass(&self->shared->numbering);
    return first;
}

static bool is_blank(slice line) {
    size_t at = text_start(line);
    while (at < line.size &&
           (line.data[at] == ' ' || line.data[at] == '\t' || line.data[at] == '\r')) {
        at++;
    }
    return at == line.size;
}

static void write_results(worker *self) {
    turn_await(&self->shared->writing, self->part.number);
    console_write(buffer_slice(&self->results));
    self->results.size = 0;
}

static void judge_chunk(worker *self) {
    crew *shared = self->shared;
    split_lines(self);
    const size_t first = number_lines(self);
    tally count = {0};
    for (size_t i = 0; i < self->lines.count; i++) {
        const slice line = self->lines.items[i];
        if (is_blank(line)) {
            continue;
        }
        const verdict found = judge_json(self->bench, line);
        count.documents++;
        count.failed += !found.valid;
        results_write(&self->results, shared->style, first + i, line, &found);
        if (self->results.size > MOST_RESULTS_HELD) {
            write_results(self);
        }
    }
    write_results(self);
    shared->count.documents += count.documents;
    shared->count.failed += count.failed;
    shared->error = shared->error ? shared->error : self->part.error;
    turn_pass(&shared->writing);
}

/* Each of the first chunks starts one more worker, so that a short input costs no threads. */
static void *work(void *argument) {
    crew *shared = argument;
    arena *memory = arena_new();
    worker self = {.shared = shared,
                   .bench = judge_new(memory, shared->validate),
                   .part = {.memory = memory},
                   .results = buffer_new(memory)};
    LIST(pthread_t) started = {0};
    while (chunks_next(shared->source, &self.part)) {
        pthread_t thread;
        if (!self.part.last && self.part.number + 1 < shared->cores &&
            thread_start(&thread, WORKER_STACK_SIZE, work, shared) == 0) {
            LIST_PUSH(memory, started, thread);
        }
        judge_chunk(&self);
    }
    for (size_t i = 0; i < started.count; i++) {
        pthread_join(started.items[i], NULL);
    }
    arena_free(memory);
    return NULL;
}

static size_t usable_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
}

bool lines_judge(arena *memory, int file, validator *validate, const result_style *style,
                 tally *count) {
    crew shared = {.source = chunks_open(memory, file),
                   .validate = validate,
                   .style = style,
                   .cores = usable_cores(),
                   .numbering = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0},
                   .next_line = 1,
                   .writing = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0}};
    work(&shared);
    *count = shared.count;
    errno = shared.error;
    return !shared.error;
}
