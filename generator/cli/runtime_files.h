/* The parts of the embedded runtime that generated code leads to. */
#ifndef CLI_RUNTIME_FILES_H
#define CLI_RUNTIME_FILES_H

#include "cli/files.h"

typedef enum { RUNTIME_HEADERS, RUNTIME_HEADERS_AND_SOURCES } runtime_extent;

/* Adds what the includes of `files` lead to. The header <schemac/X.h> becomes schemac/X.h, and
 * its source, if it has one, schemac-X.c: no NAME holds a hyphen. */
void runtime_files_add(arena *memory, output_files *files, runtime_extent extent);

#endif
