#include "resolve/locate.h"

#include "resolve/uri.h"

#include <string.h>
#include <sys/stat.h>

static located existing(arena *memory, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        return (located){.path = path};
    }
    return (located){.hint = arena_printf(memory, "there is no file '%s'", path)};
}

/* A URI in normal form has no dot segments, but its escapes may hide some. */
static located within_folder(arena *memory, const char *folder, const char *rest) {
    const slice path = uri_decode(memory, slice_of(rest));
    if (strlen(path.data) != path.size || strstr(arena_printf(memory, "/%s/", path.data), "/../")) {
        return (located){
            .hint = arena_printf(memory, "a reference cannot lead out of the folder '%s'", folder)};
    }
    const size_t size = strlen(folder);
    const bool joined = !path.size || path.data[0] == '/' || !size || folder[size - 1] == '/';
    return existing(memory, arena_printf(memory, "%s%s%s", folder, joined ? "" : "/", path.data));
}

static located never_fetched(arena *memory, const char *uri) {
    const char *slash = strrchr(uri, '/');
    const size_t size = slash ? (size_t)(slash + 1 - uri) : strlen(uri);
    return (located){
        .hint = arena_printf(memory,
                             "schemas are never fetched: save a copy and pass --resolve %.*s=%s",
                             (int)size, uri, slash ? "DIR" : "FILE")};
}

located locate_file(const job *work, const char *uri, const char *from) {
    arena *memory = work->memory;
    const char *folder = NULL;
    const char *shortest_rest = NULL;
    for (size_t i = 0; i < work->settings.folders.count; i++) {
        const assignment *each = &work->settings.folders.items[i];
        const char *prefix = uri_resolve(memory, uri_of_path(memory, "."), slice_of(each->key));
        const char *rest = prefix ? text_after(uri, prefix) : NULL;
        if (rest && (!shortest_rest || rest > shortest_rest)) {
            folder = each->value;
            shortest_rest = rest;
        }
    }
    if (folder) {
        return within_folder(memory, folder, shortest_rest);
    }
    const char *path = text_after(from, "file:") ? uri_to_path(memory, uri) : NULL;
    return path ? existing(memory, path) : never_fetched(memory, uri);
}
