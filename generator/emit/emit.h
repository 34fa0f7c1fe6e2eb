/* Writes a plan as C. */
#ifndef EMIT_EMIT_H
#define EMIT_EMIT_H

#include "plan/plan.h"

typedef struct emitter emitter;

typedef struct {
    slice header; /* NAME.h */
    slice source; /* NAME.c */
} generated_code;

/* Writes the readers and NAME_validate. What --with asks for is added to the result. */
emitter *emit_validator(const plan *readers, constraint_graph graph, const char *name);
generated_code emit_files(emitter *file);

#endif
