/* Faults are gathered while the stages run and shown together, each with its line and a caret. */
#ifndef LOAD_DIAGNOSTICS_H
#define LOAD_DIAGNOSTICS_H

#include "load/document.h"

#include <stdio.h>

typedef enum {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR, /* the schema is at fault: status 1 for `check` and `compile` */
    SEVERITY_FATAL  /* the job could not be done, as with a file that cannot be read: status 2 */
} severity;

typedef struct {
    severity severity;
    const document *document; /* NULL for a fault that has no place */
    size_t offset;
    const char *message;
    const char *hint; /* or NULL */
    unsigned rule;    /* 1 to 8, or 0 */
} diagnostic;

typedef LIST(diagnostic *) diagnostic_list;

diagnostics *diagnostics_new(arena *memory);

/* Reports at a value, which may be NULL. The caller may add a hint or a rule to the result.
 * The same message at the same place is kept once. */
diagnostic *report(job *work, severity level, const place *at, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Reports at a member's key. */
diagnostic *report_key(job *work, severity level, const place *at, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Reports at a byte of a file's text. */
diagnostic *report_offset(job *work, severity level, const document *file, size_t offset,
                          const char *format, ...) __attribute__((format(printf, 5, 6)));

/* A name or a value for a message's %s, with any NUL in it written as \u0000. */
const char *shown(arena *memory, slice text);

/* "note", "warning" or "error". */
const char *severity_name(severity level);

/* In the order of reporting. */
diagnostic_list diagnostics_list(const diagnostics *all);
size_t diagnostics_count(const diagnostics *all, severity at_least);
void diagnostics_print(const diagnostics *all, FILE *to, bool colour);

#endif
