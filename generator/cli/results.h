/* Writes a document's verdict for people or as a line of JSON. */
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "cli/judge.h"
#include "cli/request.h"

/* What the results of one file share. */
typedef struct {
    arena *memory; /* the file's: not for the threads that handle lines */
    output_form form;
    const char *file; /* quoted for the form */
    bool colour;
} result_style;

result_style results_style(arena *memory, output_form form, const char *file);

/* For the document `text`, which starts on `line`. As text, a valid one has nothing to show. */
void results_write(buffer *out, const result_style *style, size_t line, slice text,
                   const verdict *found);

/* The same in parts, for a result that says more. As JSON, the members up to the errors. */
void results_begin_json(buffer *out, const result_style *style, size_t line, const verdict *found);
/* "FILE:LINE: " */
void results_write_place(buffer *out, const result_style *style, size_t line);

typedef struct {
    size_t documents;
    size_t failed;
    exit_status worst;
} tally;

/* What ends a file's results in the text form. */
void results_write_valid(buffer *out, const result_style *style);
void results_write_tally(buffer *out, const result_style *style, const char *passed, tally count);

#endif
