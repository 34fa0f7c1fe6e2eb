/* Both a file's name and a pointer may hold '#', so the file system says where one ends. */
#include "load/locate.h"

#include "load/diagnostics.h"
#include "load/outline.h"

#include <string.h>
#include <sys/stat.h>
#include <uriparser/Uri.h>

static bool is_file(arena *memory, slice path) {
    struct stat status;
    return stat(slice_copy(memory, path).data, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* The longest start of the argument that is a file, or else the one that is likely meant. */
static size_t path_size(arena *memory, const char *argument) {
    const size_t whole = strlen(argument);
    for (size_t size = whole; size; size--) {
        if ((size == whole || argument[size] == '#') && is_file(memory, (slice){argument, size})) {
            return size;
        }
    }
    const char *fragment = strstr(argument, "#/");
    return fragment ? (size_t)(fragment - argument) : whole;
}

static slice percent_decoded(arena *memory, const char *fragment) {
    buffer text = buffer_new(memory);
    buffer_puts(&text, fragment);
    return (slice){text.data, (size_t)(uriUnescapeInPlaceA(text.data) - text.data)};
}

/* Names what the pointer could go on with, from the last value that it reaches. */
static const char *pointer_hint(arena *memory, const place *root, slice pointer) {
    if (pointer.data[0] != '/') {
        return "a place is a JSON Pointer, which starts with '/'";
    }
    const place *reached = NULL;
    while (!reached) {
        pointer.size--;
        reached = pointer.data[pointer.size] == '/' ? place_follow(root, pointer) : NULL;
    }
    if (!json_object_size(reached->json)) {
        return NULL;
    }
    slice_list keys = {0};
    for (size_t i = 0; i < reached->children.count; i++) {
        LIST_PUSH(memory, keys, reached->children.items[i]->key);
    }
    return arena_printf(memory, "#%s holds: %s", shown(memory, pointer), list_names(memory, keys));
}

const place *locate(job *work, const char *argument) {
    const slice path = {argument, path_size(work->memory, argument)};
    const document *file = load_file(work, slice_copy(work->memory, path).data, NULL);
    if (!file) {
        return NULL;
    }
    const char *fragment = argument[path.size] ? argument + path.size + 1 : "";
    const slice pointer = percent_decoded(work->memory, fragment);
    const place *found = place_follow(file->root, pointer);
    found = found ? found : place_follow(file->root, slice_of(fragment));
    if (!found) {
        report(work, SEVERITY_FATAL, NULL, "%s has nothing at #%s", file->path, fragment)->hint =
            pointer_hint(work->memory, file->root, pointer);
    }
    return found;
}
