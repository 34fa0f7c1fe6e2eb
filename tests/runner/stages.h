/* What happens to the groups, in order: generate, compile and judge, report. */
#ifndef RUNNER_STAGES_H
#define RUNNER_STAGES_H

#include "cases.h"

typedef struct {
    arena *memory;
    const char *folder; /* for all that the run writes */
    group_list groups;
    word_list options;        /* for every `schemac compile` */
    const char *compiler;     /* NULL for the build's compiler, flags and runtime library */
    word_list flags;          /* for the compiler */
    const char *emulator;     /* runs the programs of a cross compiler, or NULL */
    const char *known_misses; /* a file, or NULL */
    bool structs;             /* whether documents are decoded and encoded too */
    double may_refuse;        /* in percent of the schemas */
    size_t shown;             /* the most misses to print */
} test_run;

typedef LIST(group *) batch;

/* Runs `schemac compile` for each group. */
void generate_all(test_run *run);

/* Compiles the generated code in batches, and has each judged. */
void compile_and_judge_all(test_run *run);

/* Runs a batch's program on its documents, and records the misses. */
void judge_batch(arena *memory, const test_run *run, batch members, const char *program);

/* Prints misses and counts. True if the run has passed. */
bool report_all(const test_run *run);

#endif
