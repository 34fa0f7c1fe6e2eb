/* Writes a plan as C. */
#ifndef EMIT_EMIT_H
#define EMIT_EMIT_H

#include "plan/plan.h"

slice emit_header(arena *memory, const constraint *root, const char *name);
slice emit_source(const plan *readers, constraint_graph graph, const char *name);

#endif
