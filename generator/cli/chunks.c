#include "cli/chunks.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A chunk stays in the processor's cache from being read to being judged. */
enum { CHUNK_SIZE = 256 * 1024, PROBE_SIZE = 4096 };

struct chunk_source {
    int file;
    bool seekable;
    pthread_mutex_t lock; /* guards what follows */
    size_t dealt;
    bool finished;
    off_t offset;     /* in a file: of the next chunk */
    buffer part_line; /* from a pipe: read, but not yet dealt */
};

chunk_source *chunks_open(arena *memory, int file) {
    struct stat facts;
    chunk_source *source = ARENA_NEW(memory, chunk_source);
    *source = (chunk_source){.file = file,
                             .seekable = fstat(file, &facts) == 0 && S_ISREG(facts.st_mode),
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .offset = lseek(file, 0, SEEK_CUR),
                             .part_line = buffer_new(memory)};
    return source;
}

/* Where `more` bytes can be added. */
static char *room_in(chunk *into, size_t more) {
    into->bytes.items = arena_grow(into->memory, into->bytes.items, into->bytes.count + more,
                                   &into->bytes.capacity, 1);
    return into->bytes.items + into->bytes.count;
}

/* Whether a read gave `size` bytes. If not, the input ends with this chunk. */
static bool goes_on(chunk *into, ssize_t size) {
    if (size <= 0) {
        into->last = true;
        into->error = size < 0 ? errno : into->error;
    }
    return size > 0;
}

static void read_pipe(chunk_source *source, chunk *into) {
    memcpy(room_in(into, source->part_line.size), source->part_line.data, source->part_line.size);
    into->bytes.count = source->part_line.size;
    source->part_line.size = 0;
    for (;;) {
        char *room = room_in(into, CHUNK_SIZE);
        const ssize_t size = read(source->file, room, CHUNK_SIZE);
        if (!goes_on(into, size)) {
            return;
        }
        const char *line_end = memrchr(room, '\n', (size_t)size);
        into->bytes.count += (size_t)size;
        if (line_end) {
            const slice rest = {line_end + 1, (size_t)(room + size - line_end - 1)};
            buffer_append(&source->part_line, rest);
            into->bytes.count -= rest.size;
            return;
        }
    }
}

/* Of a file, only a chunk's end is found under the lock, so that threads read at the same time. */
static off_t find_end(int file, off_t start, chunk *into) {
    for (off_t end = start + CHUNK_SIZE;;) {
        char probe[PROBE_SIZE];
        const ssize_t size = pread(file, probe, sizeof probe, end);
        if (!goes_on(into, size)) {
            return end;
        }
        const char *line_end = memchr(probe, '\n', (size_t)size);
        if (line_end) {
            return end + (line_end + 1 - probe);
        }
        end += size;
    }
}

static void read_range(int file, off_t start, off_t end, chunk *into) {
    while (start < end) {
        const size_t wanted = (size_t)(end - start);
        const ssize_t size = pread(file, room_in(into, wanted), wanted, start);
        if (!goes_on(into, size)) {
            return;
        }
        into->bytes.count += (size_t)size;
        start += size;
    }
}

bool chunks_next(chunk_source *source, chunk *into) {
    pthread_mutex_lock(&source->lock);
    if (source->finished) {
        pthread_mutex_unlock(&source->lock);
        return false;
    }
    into->number = source->dealt++;
    into->bytes.count = 0;
    const off_t start = source->offset;
    if (source->seekable) {
        source->offset = find_end(source->file, start, into);
    } else {
        read_pipe(source, into);
    }
    const off_t end = source->offset;
    source->finished = into->last;
    pthread_mutex_unlock(&source->lock);

    read_range(source->file, start, end, into);
    return true;
}
