/* A schema's generated code as a function that this program can call. */
#ifndef CLI_VALIDATOR_H
#define CLI_VALIDATOR_H

#include "job.h"

#include <schemac/schemac.h>

typedef schemac_status validator(const char *json, size_t size, schemac_context *context);

typedef void compiled_function(void);

/* The code that the job's settings ask for, from the cache or else through the C compiler. Reports
 * and gives NULL if it cannot. */
void *compiled_open(job *work);
/* NAME_name, to be cast to its type. */
compiled_function *compiled_symbol(void *library, const char *name);

/* Both steps, for NAME_validate. */
validator *validator_load(job *work);

#endif
