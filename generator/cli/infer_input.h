/* Reads the samples of `schemac infer`, one at a time. */
#ifndef CLI_INFER_INPUT_H
#define CLI_INFER_INPUT_H

#include "cli/request.h"
#include "infer/infer.h"

/* The samples that a model is shown and its schema is checked with, as JSON Lines. */
typedef struct {
    buffer novel;    /* each that brought a new key or type */
    buffer familiar; /* the first of the others */
} kept_samples;

/* Adds each sample that the command line names, and reports all that are faulty. `kept` may be
 * NULL. */
exit_status read_samples(const request *asked, inference *all, kept_samples *kept);

#endif
