/* Joins parts into NAME.h and NAME.c. */
#ifndef EMIT_FILES_H
#define EMIT_FILES_H

#include "load/document.h"

/* A piece of both files, such as one validator. Each text starts with a blank line. */
typedef struct {
    slice header;
    slice source;
    slice_list header_includes; /* such as "schemac/schemac.h" */
    slice_list source_includes;
    const char *root_reader;  /* a validator's schemac_read_function for the whole document */
    const char *root_decoder; /* and its decoder's, or NULL */
} code_part;

typedef LIST(code_part) code_parts;

typedef struct {
    slice header;
    slice source;
} generated_code;

generated_code emit_files(arena *memory, const char *name, const document *schema,
                          code_parts parts);

#endif
