#include "cli/runtime_files.h"

#include "base/embedded.h"

#include <string.h>

static bool is_listed(const output_files *files, const embedded_file *file) {
    for (size_t i = 0; i < files->count; i++) {
        if (files->items[i].text.data == file->text.data) {
            return true;
        }
    }
    return false;
}

static const char *flat_source_name(arena *memory, const char *module) {
    buffer name = buffer_new(memory);
    buffer_printf(&name, "schemac-%s.c", module);
    for (char *slash = strchr(name.data, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '-';
    }
    return name.data;
}

static void add_module(arena *memory, output_files *files, const char *module,
                       runtime_extent extent) {
    const char *path = arena_printf(memory, "schemac/%s.h", module);
    const embedded_file *header = embedded_find(arena_printf(memory, "include/%s", path));
    if (!header || is_listed(files, header)) {
        return;
    }
    LIST_PUSH(memory, *files, (output_file){path, header->text});
    const embedded_file *source = embedded_find(arena_printf(memory, "runtime/%s.c", module));
    if (source && extent == RUNTIME_HEADERS_AND_SOURCES) {
        LIST_PUSH(memory, *files, (output_file){flat_source_name(memory, module), source->text});
    }
}

void runtime_files_add(arena *memory, output_files *files, runtime_extent extent) {
    const slice opening = slice_of("\n#include <schemac/");
    for (size_t i = 0; i < files->count; i++) { /* the list grows meanwhile */
        const char *at = files->items[i].text.data;
        const char *end = at + files->items[i].text.size;
        while ((at = memmem(at, (size_t)(end - at), opening.data, opening.size))) {
            at += opening.size;
            const slice module = {at, strcspn(at, ".")};
            add_module(memory, files, slice_copy(memory, module).data, extent);
        }
    }
}
