/* NAME, as in NAME.h and NAME_validate. */
#ifndef CLI_NAME_H
#define CLI_NAME_H

#include "load/subject.h"

bool name_is_identifier(const char *name);

/* Whether names that start with it could be the runtime's own. */
bool name_is_reserved(const char *name);

/* From the tool or the place that was picked, or else from the file's name. */
const char *name_by_default(job *work, const subject_set *input);

/* Whether NAME.h, once on the include path, would be taken for a header of the C library. */
bool name_hides_header(const char *name);

#endif
