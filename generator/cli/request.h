/* What the user asked for, and the commands that carry it out. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "job.h"

/* From best to worst. */
typedef enum {
    STATUS_OK,
    STATUS_FAILED, /* the thing examined failed */
    STATUS_TROUBLE /* the job could not be done */
} exit_status;

static inline exit_status status_worse(exit_status a, exit_status b) {
    return a > b ? a : b;
}

typedef enum { OUTPUT_TEXT, OUTPUT_JSON } output_form;

/* The command line, but for the job's settings. A string is NULL unless given. */
typedef struct {
    LIST(const char *) files; /* the operands, less the schema */
    const char *folder;
    const char *name;
    const char *depfile;
    const char *model; /* this and the endpoint come together */
    const char *endpoint;
    unsigned timeout_seconds; /* 0 unless given */
    bool standalone;
    bool lines;
    output_form output;
} request;

exit_status run_compile(job *work, const request *asked);
exit_status run_check(job *work, const request *asked);
exit_status run_validate(job *work, const request *asked);
exit_status run_enrich(job *work, const request *asked);
exit_status run_infer(job *work, const request *asked);
exit_status run_edit(job *work, const request *asked);
exit_status run_convert(job *work, const request *asked);

#endif
