/* Writes a plan as C. */
#ifndef EMIT_EMIT_H
#define EMIT_EMIT_H

#include "emit/files.h"
#include "plan/plan.h"

typedef struct emitter emitter;

/* Takes the names that every validator with this prefix may have. */
void emit_reserve_names(job *work, const char *prefix);

/* Writes the readers and NAME_validate. What --with asks for is added to the result. */
emitter *emit_validator(job *work, const plan *readers, constraint_graph graph, const char *name);
/* Adds the types, and NAME_decode and NAME_encode as `with` asks. */
void emit_structs(emitter *file, type_graph *types, unsigned with);
code_part emit_part(emitter *file);

#endif
