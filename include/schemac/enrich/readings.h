/* The lossless readings of a scalar that is invalid as it stands. */
#ifndef SCHEMAC_ENRICH_READINGS_H
#define SCHEMAC_ENRICH_READINGS_H

#include <schemac/enrich/run.h>

/* Converts the value if exactly one reading fits, and gives whether it did. */
bool schemac_convert(schemac_source *from, const schemac_part *part, schemac_span value);

/* The array or object in a string, without white space, if its kind is among `types`. `begin` is
 * NULL if there is none. It lies in borrowed room. */
schemac_span schemac_unpack(schemac_run *run, schemac_span string, unsigned types,
                            size_t depth_left, char small[SCHEMAC_SMALL_ROOM]);

#endif
