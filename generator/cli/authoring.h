/* Has a model write a schema, and holds each answer to all that `schemac check` asks. */
#ifndef CLI_AUTHORING_H
#define CLI_AUTHORING_H

#include "cli/request.h"
#include "load/document.h"

typedef struct {
    settings settings;   /* that an answer is checked under */
    slice samples;       /* JSON Lines, or empty */
    const job *original; /* for an edit: the job that read the schema, */
    const place *edited; /* and the value that an answer replaces */
    bool needs_shape;    /* an answer must say what its instances look like */
} commission;

/* `task` is a file of templates/. Prints the schema that passed, or else the last errors. */
exit_status author_schema(arena *memory, const request *asked, const commission *wanted,
                          const char *task, slice question);

#endif
