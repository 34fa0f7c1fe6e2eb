/* The shared object holds the generated code alone, and calls this program's copy of the runtime.
 */
#include "cli/validator.h"

#include "cli/cache.h"
#include "cli/compiler.h"
#include "cli/console.h"
#include "cli/generate.h"
#include "cli/runtime_files.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/utsname.h>

#define NAME "document"

/* All that the shared object depends on. A home folder may serve several kinds of machine. */
static slice recipe_for(arena *memory, output_files files) {
    struct utsname system;
    uname(&system);
    buffer recipe = buffer_new(memory);
    buffer_printf(&recipe, "%s\n%s\n", system.machine, compiler_command(memory));
    for (size_t i = 0; i < files.count; i++) {
        buffer_printf(&recipe, "%s %zu\n", files.items[i].path, files.items[i].text.size);
        buffer_append(&recipe, files.items[i].text);
    }
    return buffer_slice(&recipe);
}

/* Loads from memory: what runs is the very bytes that were checked, whatever happens to the cache
 * meanwhile, and on whatever kind of file system it lies. Gives NULL and sets `*fault` if not. */
static void *link_object(arena *memory, slice object, const char **fault) {
    const int file = memfd_create("validator", MFD_CLOEXEC);
    if (file < 0 || !write_all(file, object)) {
        *fault = strerror(errno);
        return NULL;
    }
    /* The file stays open, since the loader knows objects by their paths. */
    void *library = dlopen(arena_printf(memory, "/proc/self/fd/%d", file), RTLD_NOW);
    *fault = dlerror();
    return library;
}

compiled_function *compiled_symbol(void *library, const char *name) {
    char full_name[64];
    (void)snprintf(full_name, sizeof full_name, NAME "_%s", name);
    const union {
        void *address;
        compiled_function *function;
    } symbol = {dlsym(library, full_name)};
    return symbol.function;
}

void *compiled_open(job *work) {
    const generation made = generate(work, NAME);
    if (made.status != STATUS_OK) {
        return NULL;
    }
    output_files files = generation_files(work->memory, &made);
    runtime_files_add(work->memory, &files, RUNTIME_HEADERS);
    const slice recipe = recipe_for(work->memory, files);

    slice object;
    const bool cached = cache_fetch(work->memory, recipe, &object);
    if (!cached && !compiler_build(work->memory, files, &object)) {
        return NULL;
    }
    const char *fault;
    void *library = link_object(work->memory, object, &fault);
    if (!library) {
        console_error("cannot load the compiled validator: %s", fault);
    } else if (!cached) {
        cache_store(work->memory, recipe, object);
    }
    return library;
}

validator *validator_load(job *work) {
    void *library = compiled_open(work);
    return library ? (validator *)compiled_symbol(library, "validate") : NULL;
}
