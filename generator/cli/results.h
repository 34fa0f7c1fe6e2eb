/* Writes a document's verdict for people or as a line of JSON. */
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include "cli/judge.h"
#include "cli/request.h"

/* What the results of one file share. */
typedef struct {
    output_form form;
    const char *file; /* quoted for the form */
    bool colour;
} result_style;

result_style results_style(arena *memory, output_form form, const char *file);

/* For the document `text`, which starts on `line`. As text, a valid one has nothing to show. */
void results_write(buffer *out, const result_style *style, size_t line, slice text,
                   const verdict *found);

typedef struct {
    size_t documents;
    size_t failed;
} tally;

/* What ends a file's results in the text form. */
void results_write_valid(buffer *out, const result_style *style);
void results_write_tally(buffer *out, const result_style *style, tally count);

#endif
