/* Hands each document of the command line's files to a command: whole files, YAML, or lines. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "cli/results.h"
#include "load/document.h"

typedef struct {
    const result_style *style;
    size_t line;          /* that the text starts on */
    slice text;           /* as it stands in the file */
    slice json;           /* what the text means */
    bool is_line;         /* one of many */
    const document *yaml; /* or NULL */
    const verdict *fault; /* of YAML that cannot be read, or NULL */
} record;

/* What a command has to say, held until it is that record's turn. */
typedef struct {
    buffer results; /* for standard output */
    buffer reports; /* for standard error */
} outbox;

typedef struct {
    const void *common; /* to all threads */
    /* Makes what one thread needs for its records. */
    void *(*open)(arena *memory, const void *common);
    exit_status (*handle)(void *opened, const record *each, outbox *out);
    /* Ends a file of lines. */
    void (*sum_up)(const result_style *style, tally count, outbox *out);
    bool is_slow; /* lines are then handled by one thread, and each is written at once */
} record_handler;

/* Goes on past the records and the files that fail. */
exit_status records_handle(const request *asked, const record_handler *handler);

/* Makes errors that were found in the record's JSON point into its text. */
void record_place_errors(const record *each, const verdict *found);

outbox outbox_new(arena *memory);
void outbox_send(outbox *out);

#endif
