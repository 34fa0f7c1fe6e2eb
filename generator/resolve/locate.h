/* Finds the file that stands for a URI: on this machine, or in a --resolve folder. */
#ifndef RESOLVE_LOCATE_H
#define RESOLVE_LOCATE_H

#include "job.h"

typedef struct {
    const char *path; /* of a file that exists, or NULL */
    const char *hint; /* why there is none */
} located;

/* `from` is the URI at which the referring file was found. Only a local file may name others by
 * their file: URI, so that nothing in a --resolve folder leads out of it. */
located locate_file(const job *work, const char *uri, const char *from);

#endif
