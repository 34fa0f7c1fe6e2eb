/* An entry is a checksum of the product, the recipe, and the product. Its name is a checksum of
 * the recipe, but the recipe itself is compared, so that a collision is only a miss. */
#include "cli/cache.h"

#include "cli/console.h"
#include "cli/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DISK_BLOCK = 4096 };

static uint64_t checksum(slice bytes) {
    uint64_t sum = bytes.size;
    for (size_t at = 0; at < bytes.size; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, bytes.data + at,
               bytes.size - at < sizeof word ? bytes.size - at : sizeof word);
        sum = (sum ^ word) * 0x9E3779B97F4A7C15U;
        sum ^= sum >> 32;
    }
    return sum;
}

static const char *entry_name(arena *memory, slice recipe) {
    return arena_printf(memory, "%016" PRIx64, checksum(recipe));
}

/* As the XDG Base Directory Specification says. NULL if the user has no home. */
static const char *folder_path(arena *memory) {
    const char *caches = getenv("XDG_CACHE_HOME");
    if (caches && *caches == '/') {
        return arena_printf(memory, "%s/schemac", caches);
    }
    const char *home = getenv("HOME");
    return home && *home == '/' ? arena_printf(memory, "%s/.cache/schemac", home) : NULL;
}

/* Opens what only this user can have written. Otherwise -1, with EPERM if others can. */
static int open_private(int folder, const char *name, int flags) {
    const int file = openat(folder, name, flags | O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return -1;
    }
    struct stat facts;
    if (fstat(file, &facts) != 0 || facts.st_uid != geteuid() ||
        (facts.st_mode & (S_IWGRP | S_IWOTH))) {
        close(file);
        errno = EPERM;
        return -1;
    }
    return file;
}

static bool read_entry(arena *memory, const char *path, const char *name, slice *entry) {
    const int folder = open_private(AT_FDCWD, path, O_DIRECTORY);
    if (folder < 0) {
        return false;
    }
    const int file = open_private(folder, name, O_NOFOLLOW);
    close(folder);
    if (file < 0) {
        return false;
    }
    const bool found = read_all(memory, file, entry);
    futimens(file, NULL); /* marks it as used */
    close(file);
    return found;
}

bool cache_fetch(arena *memory, slice recipe, slice *product) {
    const char *path = folder_path(memory);
    slice entry;
    uint64_t sum;
    if (!path || !read_entry(memory, path, entry_name(memory, recipe), &entry) ||
        entry.size <= sizeof sum + recipe.size) {
        return false;
    }
    memcpy(&sum, entry.data, sizeof sum);
    const slice stored_recipe = {entry.data + sizeof sum, recipe.size};
    *product = (slice){stored_recipe.data + recipe.size, entry.size - sizeof sum - recipe.size};
    return slice_equals(stored_recipe, recipe) && checksum(*product) == sum;
}

typedef struct {
    const char *name;
    time_t used;
    size_t size;
} listed_entry;

static int newest_first(const void *a, const void *b) {
    const time_t first = ((const listed_entry *)a)->used;
    const time_t second = ((const listed_entry *)b)->used;
    return (first < second) - (first > second);
}

/* Deletes entries until `needed` more bytes fit. */
static void make_room(arena *memory, DIR *folder, size_t needed) {
    LIST(listed_entry) entries = {0};
    for (const struct dirent *each; (each = readdir(folder));) {
        struct stat facts;
        if (fstatat(dirfd(folder), each->d_name, &facts, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(facts.st_mode)) {
            LIST_PUSH(memory, entries,
                      (listed_entry){slice_copy(memory, slice_of(each->d_name)).data,
                                     facts.st_mtime, (size_t)facts.st_size});
        }
    }
    if (entries.count) {
        qsort(entries.items, entries.count, sizeof *entries.items, newest_first);
    }
    for (size_t i = 0; i < entries.count; i++) {
        needed += entries.items[i].size + DISK_BLOCK;
        if (needed > CACHE_CAPACITY) {
            unlinkat(dirfd(folder), entries.items[i].name, 0);
        }
    }
}

/* False if the folder is there but cannot be used. */
static bool clear_place(arena *memory, const char *path, const char *name, size_t size) {
    const int opened = open_private(AT_FDCWD, path, O_DIRECTORY);
    DIR *folder = opened < 0 ? NULL : fdopendir(opened);
    if (!folder) {
        return errno == ENOENT;
    }
    unlinkat(dirfd(folder), name, 0); /* whatever stands there, such as a link */
    make_room(memory, folder, size);
    closedir(folder);
    return true;
}

void cache_store(arena *memory, slice recipe, slice product) {
    const char *path = folder_path(memory);
    if (!path) {
        console_warning("no cache, so each run compiles again: set HOME or XDG_CACHE_HOME");
        return;
    }
    const uint64_t sum = checksum(product);
    buffer entry = buffer_new(memory);
    buffer_append(&entry, (slice){(const char *)&sum, sizeof sum});
    buffer_append(&entry, recipe);
    buffer_append(&entry, product);

    const char *name = entry_name(memory, recipe);
    output_files files = {0};
    LIST_PUSH(memory, files, (output_file){name, buffer_slice(&entry)});
    files_move_into(memory, &files, path);
    const char *culprit;
    if (!clear_place(memory, path, name, entry.size) ||
        !replace_files(memory, files, S_IRWXU, &culprit)) {
        console_warning("cannot use the cache %s, so each run compiles again: %s", path,
                        errno == EPERM ? "it is not private to this user" : strerror(errno));
    }
}
