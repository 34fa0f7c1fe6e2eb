/* Follows the SCHEMA argument, a file or FILE#POINTER, to the value that it names. */
#ifndef LOAD_LOCATE_H
#define LOAD_LOCATE_H

#include "load/document.h"

/* Reports and gives NULL if it names none. */
const place *locate(job *work, const char *argument);

#endif
