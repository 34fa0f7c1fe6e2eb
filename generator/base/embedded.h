/* Files built into the program: templates, and the runtime's sources and headers. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include "base/text.h"

typedef struct {
    const char *path; /* from the project's root, such as "templates/validator.h.in" */
    slice text;       /* followed by a NUL */
} embedded_file;

/* Sorted by path. */
extern const embedded_file embedded_files[];
extern const size_t embedded_file_count;

/* NULL if there is no such file. */
const embedded_file *embedded_find(const char *path);

#endif
