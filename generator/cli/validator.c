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
#include <sys/stat.h>
#include <sys/utsname.h>

#define NAME "document"

static void add_ingredient(buffer *recipe, slice text) {
    buffer_printf(recipe, "%zu ", text.size);
    buffer_append(recipe, text);
}

/* All that the shared object depends on: this program, the compiler, the settings and the files. */
static slice recipe_for(const job *work) {
    const settings *chosen = &work->settings;
    const char *first_path = work->documents.items[0]->path;
    struct stat program = {0};
    struct utsname system;
    (void)stat("/proc/self/exe", &program);
    uname(&system);
    buffer recipe = buffer_new(work->memory);
    buffer_printf(&recipe, "%s %s %jd %jd.%ld\n%s\n%u %u %u %u %d\n", SCHEMAC_VERSION,
                  system.machine, (intmax_t)program.st_size, (intmax_t)program.st_mtim.tv_sec,
                  program.st_mtim.tv_nsec, compiler_command(work->memory), chosen->draft,
                  chosen->kind, chosen->formats, chosen->with, path_is_yaml(first_path));
    add_ingredient(&recipe, slice_of(chosen->schema + strlen(first_path)));
    add_ingredient(&recipe, slice_of(chosen->tool ? chosen->tool : ""));
    for (size_t i = 0; i < chosen->folders.count; i++) {
        add_ingredient(&recipe, slice_of(chosen->folders.items[i].key));
        add_ingredient(&recipe, slice_of(chosen->folders.items[i].value));
    }
    for (size_t i = 0; i < work->documents.count; i++) {
        /* Paths decide which file a reference means. */
        add_ingredient(&recipe,
                       slice_of(work->documents.count > 1 ? work->documents.items[i]->path : ""));
        add_ingredient(&recipe, work->documents.items[i]->text);
    }
    return buffer_slice(&recipe);
}

/* A product in the cache is the shared object, and a byte that says whether generating warns. */
typedef struct {
    slice recipe;
    slice product;
    bool found;
} lookup;

static bool needs_generating(job *work, void *state) {
    lookup *cached = state;
    cached->recipe = recipe_for(work);
    cached->found = cache_fetch(work->memory, cached->recipe, &cached->product);
    return !cached->found || cached->product.data[cached->product.size - 1];
}

static bool build(job *work, const generation *made, slice *product) {
    output_files files = generation_files(work->memory, made);
    runtime_files_add(work->memory, &files, RUNTIME_HEADERS);
    slice object;
    if (!compiler_build(work->memory, files, &object)) {
        return false;
    }
    buffer whole = buffer_new(work->memory);
    buffer_append(&whole, object);
    buffer_putc(&whole, (char)made->code_has_warnings);
    *product = buffer_slice(&whole);
    return true;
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
    lookup cached = {0};
    const generation made = generate(work, NAME, needs_generating, &cached);
    if (made.status != STATUS_OK || (!cached.found && !build(work, &made, &cached.product))) {
        return NULL;
    }
    const char *fault;
    void *library =
        link_object(work->memory, (slice){cached.product.data, cached.product.size - 1}, &fault);
    if (!library) {
        console_error("cannot load the compiled validator: %s", fault);
    } else if (!cached.found) {
        cache_store(work->memory, cached.recipe, cached.product);
    }
    return library;
}

validator *validator_load(job *work) {
    void *library = compiled_open(work);
    return library ? (validator *)compiled_symbol(library, "validate") : NULL;
}
