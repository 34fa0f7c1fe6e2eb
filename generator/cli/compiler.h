/* The user's C compiler. */
#ifndef CLI_COMPILER_H
#define CLI_COMPILER_H

#include "cli/files.h"

/* CC, else cc, with the flags for a shared object. */
const char *compiler_command(arena *memory);

/* Compiles the first of `files`, with the rest beside it. Reports and gives false if it cannot. */
bool compiler_build(arena *memory, output_files files, slice *object);

#endif
