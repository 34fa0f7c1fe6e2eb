/* The tables for schemac_drop_nulls. */
#ifndef DISPATCH_NULLS_H
#define DISPATCH_NULLS_H

#include "emit/emitter.h"
#include "vendors/vendors.h"

/* Adds them to the file's constants. Gives the name of an array that starts with the first map. */
const char *emit_null_maps(emitter *file, null_maps maps);

#endif
