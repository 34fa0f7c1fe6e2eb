/* Compiles many validators as one translation unit, and links each such batch with driver.c. */
#include "build_settings.h"
#include "stages.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

/* Enough code that starting the compiler costs little, and little enough to keep all cores busy. */
enum { BATCH_BYTES = 200 * 1024 };

typedef struct {
    const test_run *run;
    word_list compiler; /* with the flags that linking needs too */
    word_list sources;  /* what every batch links, still to be compiled */
    word_list objects;  /* the same, compiled */
    LIST(batch) batches;
} build;

/* The compiler's complaint, or NULL. */
static const char *run_compiler(arena *memory, word_list command, const char *output) {
    const char *log_path = arena_printf(memory, "%s.log", output);
    ADD_WORDS(memory, &command, "-o", output);
    if (run_program(memory, command, log_path) == 0) {
        return NULL;
    }
    const char *log = read_file(memory, log_path).data;
    const char *error = strstr(log, "error");
    return error ? error : log;
}

static const char *compile(arena *memory, const build *plan, const char *source,
                           const char *object) {
    word_list command = {0};
    add_all(memory, &command, plan->compiler.items, plan->compiler.count);
    ADD_WORDS(memory, &command, "-O2", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion",
              "-Werror", "-I", BUILD_INCLUDE, "-I", BUILD_RUNNER, "-c", source);
    add_all(memory, &command, plan->run->flags.items, plan->run->flags.count);
    return run_compiler(memory, command, object);
}

static const char *link_program(arena *memory, const build *plan, const char *object,
                                const char *program) {
    word_list command = {0};
    add_all(memory, &command, plan->compiler.items, plan->compiler.count);
    LIST_PUSH(memory, command, object);
    add_all(memory, &command, plan->objects.items, plan->objects.count);
    return run_compiler(memory, command, program);
}

static slice batch_source(arena *memory, batch members, bool structs) {
    buffer source = buffer_new(memory);
    buffer_puts(&source, "#include \"driver.h\"\n");
    for (size_t i = 0; i < members.count; i++) {
        const char *name = members.items[i]->name;
        buffer_printf(&source, "#include \"../%s/%s.c\"\n", name, name);
        if (structs) {
            buffer_printf(&source, "DEFINE_CODEC(%s)\n", name);
        }
    }
    buffer_puts(&source, "validator *const validators[] = {\n");
    for (size_t i = 0; i < members.count; i++) {
        buffer_printf(&source, "    %s_validate,\n", members.items[i]->name);
    }
    buffer_puts(&source, "};\nconst codec codecs[] = {\n");
    for (size_t i = 0; i < members.count; i++) {
        const char *name = members.items[i]->name;
        buffer_puts(&source,
                    structs
                        ? arena_printf(memory, "    {sizeof(%s_document), decode_%s, encode_%s},\n",
                                       name, name, name)
                        : "    {0, NULL, NULL},\n");
    }
    buffer_puts(&source, "};\n");
    return buffer_slice(&source);
}

/* A batch that does not build is halved until the groups at fault stand alone. */
static void build_and_judge(arena *memory, const build *plan, batch members) {
    const char *program = arena_printf(memory, "%s/batch", members.items[0]->folder);
    const char *source = arena_printf(memory, "%s.c", program);
    const char *object = arena_printf(memory, "%s.o", program);
    write_file(source, batch_source(memory, members, plan->run->structs));
    const char *complaint = compile(memory, plan, source, object);
    if (!complaint) {
        complaint = link_program(memory, plan, object, program);
    }
    if (!complaint) {
        judge_batch(memory, plan->run, members, program);
    } else if (members.count == 1) {
        members.items[0]->miss = arena_printf(memory, "the C compiler says: %s", complaint);
    } else {
        const size_t half = members.count / 2;
        build_and_judge(memory, plan, (batch){members.items, half, 0});
        build_and_judge(memory, plan, (batch){members.items + half, members.count - half, 0});
    }
}

static void work_on_batch(arena *memory, size_t index, void *shared) {
    const build *plan = shared;
    build_and_judge(memory, plan, plan->batches.items[index]);
}

static void work_on_shared_source(arena *memory, size_t index, void *shared) {
    const build *plan = shared;
    const char *source = plan->sources.items[index];
    const char *complaint = compile(memory, plan, source, plan->objects.items[index]);
    if (complaint) {
        give_up("%s: %s", source, complaint);
    }
}

static void add_sources(build *plan, const char *folder, const char *pattern) {
    arena *memory = plan->run->memory;
    const word_list sources = files_in(memory, folder, pattern);
    for (size_t i = 0; i < sources.count; i++) {
        LIST_PUSH(memory, plan->objects,
                  arena_printf(memory, "%s/%zu.o", plan->run->folder, plan->sources.count));
        LIST_PUSH(memory, plan->sources, sources.items[i]);
    }
}

static void choose_toolchain(build *plan) {
    const test_run *run = plan->run;
    add_sources(plan, BUILD_RUNNER, "driver.c");
    add_sources(plan, BUILD_RUNNER, "round_trip.c");
    if (run->compiler) {
        LIST_PUSH(run->memory, plan->compiler, run->compiler);
        add_all(run->memory, &plan->compiler, run->flags.items, run->flags.count);
        add_sources(plan, BUILD_RUNTIME, "*.c");
        add_sources(plan, BUILD_RUNTIME, "*/*.c");
        add_sources(plan, BUILD_RUNTIME, "*/*/*.c");
    } else {
        ADD_WORDS(run->memory, &plan->compiler, BUILD_COMPILER_AND_FLAGS);
        LIST_PUSH(run->memory, plan->objects, BUILD_RUNTIME_LIBRARY);
    }
}

static int larger_first(const void *a, const void *b) {
    const group *first = *(group *const *)a;
    const group *second = *(group *const *)b;
    if (first->code_size != second->code_size) {
        return first->code_size > second->code_size ? -1 : 1;
    }
    return (first > second) - (first < second);
}

/* The largest validators go first, so that no core is left alone with one at the end. */
static void form_batches(build *plan) {
    arena *memory = plan->run->memory;
    const group_list groups = plan->run->groups;
    group **sorted = ARENA_ARRAY(memory, group *, groups.count);
    for (size_t i = 0; i < groups.count; i++) {
        sorted[i] = &groups.items[i];
    }
    qsort(sorted, groups.count, sizeof *sorted, larger_first);

    size_t bytes = BATCH_BYTES;
    for (size_t i = 0; i < groups.count && sorted[i]->code_size > 0; i++) {
        if (bytes >= BATCH_BYTES) {
            LIST_PUSH(memory, plan->batches, (batch){sorted + i, 0, 0});
            bytes = 0;
        }
        plan->batches.items[plan->batches.count - 1].count++;
        bytes += sorted[i]->code_size;
    }
}

void compile_and_judge_all(test_run *run) {
    build plan = {.run = run};
    choose_toolchain(&plan);
    form_batches(&plan);
    run_in_parallel(run->memory, plan.sources.count, work_on_shared_source, &plan);
    run_in_parallel(run->memory, plan.batches.count, work_on_batch, &plan);
}
