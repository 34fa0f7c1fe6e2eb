/* Reads `$schema`: a standard draft, or a custom meta-schema with its `$vocabulary`. */
#ifndef RESOLVE_DECLARATION_H
#define RESOLVE_DECLARATION_H

#include "resolve/dialect.h"

/* `outer` as changed by `declaration`, the value of a $schema in a file that was found at the URI
 * `location`. One that is unknown gets a warning and changes nothing. */
dialect declared_dialect(job *work, dialect outer, const place *declaration, const char *location);

#endif
