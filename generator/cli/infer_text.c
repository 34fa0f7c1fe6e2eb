/* A large file is mapped, and so is a large pipe's copy in a temporary file. */
#include "cli/infer_text.h"

#include "cli/files.h"

#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGE = 2 << 20, READ_SIZE = 64 << 10 };

/* The system's calls take an address without const. */
typedef union {
    const char *text;
    void *pages;
} address;

static void release_pages(slice start) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    (void)madvise((address){start.data}.pages, start.size / page * page, MADV_DONTNEED);
}

static void unmap(void *resource) {
    const slice *text = resource;
    munmap((address){text->data}.pages, text->size);
}

static bool map_file(arena *memory, int file, size_t size, sample_text *into) {
    slice *text = ARENA_NEW(memory, slice);
    *text = (slice){mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0), size};
    if (text->data == MAP_FAILED) {
        return false;
    }
    arena_adopt(memory, text, unmap);
    *into = (sample_text){*text, release_pages};
    return true;
}

static void close_stream(void *stream) {
    (void)fclose(stream);
}

/* `start` has been read from the pipe already. */
static bool map_copy(arena *memory, int pipe, buffer start, sample_text *into) {
    FILE *copy = tmpfile();
    if (!copy) {
        return false;
    }
    arena_adopt(memory, copy, close_stream);
    size_t total = 0;
    ssize_t size = (ssize_t)start.size;
    for (; size > 0; size = read(pipe, start.data, start.capacity)) {
        if (!write_all(fileno(copy), (slice){start.data, (size_t)size})) {
            return false;
        }
        total += (size_t)size;
    }
    return size == 0 && map_file(memory, fileno(copy), total, into);
}

bool sample_text_read(arena *memory, int file, sample_text *into) {
    struct stat facts;
    if (fstat(file, &facts) == 0 && facts.st_size >= LARGE && lseek(file, 0, SEEK_CUR) == 0) {
        return map_file(memory, file, (size_t)facts.st_size, into);
    }
    buffer text = buffer_new(memory);
    char part[READ_SIZE];
    ssize_t size = 0;
    while (text.size < LARGE && (size = read(file, part, sizeof part)) > 0) {
        buffer_append(&text, (slice){part, (size_t)size});
    }
    *into = (sample_text){buffer_slice(&text), NULL};
    return size > 0 ? map_copy(memory, file, text, into) : size == 0;
}
