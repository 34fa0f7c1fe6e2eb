#include "cli/files.h"

#include "cli/process.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024, WORTH_MAPPING = 1024 * 1024 };

void files_move_into(arena *memory, output_files *files, const char *folder) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (size_t i = 0; i < files->count; i++) {
        files->items[i].path = arena_printf(memory, "%s%s%s", folder, slash, files->items[i].path);
    }
}

bool write_all(int file, slice text) {
    for (size_t done = 0; done < text.size;) {
        const ssize_t written = write(file, text.data + done, text.size - done);
        if (written < 0) {
            return false;
        }
        done += (size_t)written;
    }
    return true;
}

typedef struct {
    void *start;
    size_t size;
} mapping;

static void unmap(void *resource) {
    const mapping *mapped = resource;
    munmap(mapped->start, mapped->size);
}

static bool map_all(arena *memory, int file, size_t size, slice *text) {
    mapping *mapped = ARENA_NEW(memory, mapping);
    *mapped = (mapping){mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0), size};
    if (mapped->start == MAP_FAILED) {
        return false;
    }
    arena_adopt(memory, mapped, unmap);
    *text = (slice){mapped->start, size};
    return true;
}

bool read_all(arena *memory, int file, slice *text) {
    struct stat facts;
    if (fstat(file, &facts) != 0) {
        return false;
    }
    if (S_ISREG(facts.st_mode) && facts.st_size >= WORTH_MAPPING && lseek(file, 0, SEEK_CUR) == 0) {
        return map_all(memory, file, (size_t)facts.st_size, text);
    }
    buffer all = buffer_new(memory);
    char part[READ_SIZE];
    ssize_t size;
    while ((size = read(file, part, sizeof part)) > 0) {
        buffer_append(&all, (slice){part, (size_t)size});
    }
    *text = buffer_slice(&all);
    return size == 0;
}

typedef struct {
    const char *temporary;
    const char *destination;
} move;

typedef struct {
    arena *memory;
    mode_t folder_mode;
    LIST(const char *) made; /* folders and temporary files, oldest first */
    LIST(move) moves;
} replacement;

static const char *folder_of(arena *memory, const char *path) {
    buffer copy = buffer_new(memory);
    buffer_puts(&copy, path);
    return dirname(copy.data);
}

static bool make_folder(replacement *change, const char *path) {
    if (access(path, F_OK) == 0) {
        return true;
    }
    if (errno != ENOENT || !make_folder(change, folder_of(change->memory, path))) {
        return false;
    }
    if (mkdir(path, change->folder_mode) != 0) {
        return errno == EEXIST; /* a parallel build was quicker */
    }
    LIST_PUSH(change->memory, change->made, path);
    return true;
}

/* Where a link leads, so that the link stays. NULL for a folder or a device. */
static const char *destination_of(arena *memory, const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return errno == ENOENT ? path : NULL;
    }
    if (!S_ISREG(facts.st_mode)) {
        errno = S_ISDIR(facts.st_mode) ? EISDIR : ENOTSUP;
        return NULL;
    }
    return realpath(path, ARENA_ARRAY(memory, char, PATH_MAX));
}

static mode_t permitted(mode_t mode) {
    const mode_t mask = umask(0);
    umask(mask);
    return mode & ~mask;
}

static bool write_temporary(replacement *change, output_file file) {
    const char *destination = destination_of(change->memory, file.path);
    if (!destination) {
        return false;
    }
    const char *folder = folder_of(change->memory, destination);
    buffer name = buffer_new(change->memory);
    buffer_printf(&name, "%s/.schemac-XXXXXX", folder);
    const int temporary = make_folder(change, folder) ? mkstemp(name.data) : -1;
    if (temporary < 0) {
        return false;
    }
    LIST_PUSH(change->memory, change->made, name.data);
    LIST_PUSH(change->memory, change->moves, (move){name.data, destination});
    const bool written = fchmod(temporary, permitted(change->folder_mode & DEFFILEMODE)) == 0 &&
                         write_all(temporary, file.text);
    return close(temporary) == 0 && written;
}

static void take_back(const replacement *change) {
    const int reason = errno;
    for (size_t i = change->made.count; i-- > 0;) {
        (void)remove(change->made.items[i]);
    }
    errno = reason;
}

bool replace_files(arena *memory, output_files files, mode_t folder_mode, const char **culprit) {
    replacement change = {.memory = memory, .folder_mode = folder_mode};
    const sigset_t before = signals_hold();
    bool well = true;
    for (size_t i = 0; well && i < files.count; i++) {
        *culprit = files.items[i].path;
        well = write_temporary(&change, files.items[i]);
    }
    for (size_t i = 0; well && i < change.moves.count; i++) {
        *culprit = files.items[i].path;
        well = rename(change.moves.items[i].temporary, change.moves.items[i].destination) == 0;
    }
    if (!well) {
        take_back(&change);
    }
    signals_restore(&before);
    return well;
}
