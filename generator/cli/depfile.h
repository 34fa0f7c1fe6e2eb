/* Dependencies in the form that Make, Ninja and CMake read. */
#ifndef CLI_DEPFILE_H
#define CLI_DEPFILE_H

#include "job.h"

/* Says that `source` and `header` depend on each file that the job read. Reports and gives false
 * if a path cannot be spelled. */
bool depfile_write(buffer *out, const job *work, const char *source, const char *header);

#endif
