/* A schema's generated code as a function that this program can call. */
#ifndef CLI_VALIDATOR_H
#define CLI_VALIDATOR_H

#include "job.h"

#include <schemac/schemac.h>

typedef schemac_status validator(const char *json, size_t size, schemac_context *context);

/* From the cache, or else through the C compiler. Reports and gives NULL if it cannot. */
validator *validator_load(job *work);

#endif
