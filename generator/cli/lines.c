/* Each worker takes a chunk, splits it, numbers its lines, handles them and writes the results.
 * Numbering and writing go by turns, in the order of the chunks. */
#include "cli/lines.h"

#include "cli/chunks.h"
#include "cli/process.h"
#include "load/json_lines.h"

#include <errno.h>
#include <sched.h>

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
    const record_handler *handler;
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
    void *opened;
    chunk part;
    slice_list lines;
    outbox out;
} worker;

static void split_lines(worker *self) {
    self->lines.count = 0;
    for (slice rest = {self->part.bytes.items, self->part.bytes.count}; rest.size;) {
        LIST_PUSH(self->part.memory, self->lines, line_take(&rest));
    }
}

static size_t number_lines(worker *self) {
    turn_await(&self->shared->numbering, self->part.number);
    const size_t first = self->shared->next_line;
    self->shared->next_line += self->lines.count;
    turn_pass(&self->shared->numbering);
    return first;
}

static void write_results(worker *self) {
    turn_await(&self->shared->writing, self->part.number);
    outbox_send(&self->out);
}

static void handle_chunk(worker *self) {
    crew *shared = self->shared;
    const size_t most_held = shared->handler->is_slow ? 0 : MOST_RESULTS_HELD;
    split_lines(self);
    record each = {.style = shared->style, .line = number_lines(self), .is_line = true};
    tally count = {0};
    for (size_t i = 0; i < self->lines.count; i++, each.line++) {
        each.json = each.text = self->lines.items[i];
        if (line_is_blank(each.text)) {
            continue;
        }
        const exit_status status = shared->handler->handle(self->opened, &each, &self->out);
        count.documents++;
        count.failed += status != STATUS_OK;
        count.worst = status_worse(count.worst, status);
        if (self->out.results.size + self->out.reports.size > most_held) {
            write_results(self);
        }
    }
    write_results(self);
    shared->count.documents += count.documents;
    shared->count.failed += count.failed;
    shared->count.worst = status_worse(shared->count.worst, count.worst);
    shared->error = shared->error ? shared->error : self->part.error;
    turn_pass(&shared->writing);
}

/* Each of the first chunks starts one more worker, so that a short input costs no threads. */
static void *work(void *argument) {
    crew *shared = argument;
    arena *memory = arena_new();
    worker self = {.shared = shared,
                   .opened = shared->handler->open(memory, shared->handler->common),
                   .part = {.memory = memory},
                   .out = outbox_new(memory)};
    LIST(pthread_t) started = {0};
    while (chunks_next(shared->source, &self.part)) {
        pthread_t thread;
        if (!self.part.last && self.part.number + 1 < shared->cores &&
            thread_start(&thread, WORKER_STACK_SIZE, work, shared) == 0) {
            LIST_PUSH(memory, started, thread);
        }
        handle_chunk(&self);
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

bool lines_handle(arena *memory, int file, const record_handler *handler, const result_style *style,
                  tally *count) {
    crew shared = {.source = chunks_open(memory, file),
                   .handler = handler,
                   .style = style,
                   .cores = handler->is_slow ? 1 : usable_cores(),
                   .numbering = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0},
                   .next_line = 1,
                   .writing = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0}};
    work(&shared);
    *count = shared.count;
    errno = shared.error;
    return !shared.error;
}
