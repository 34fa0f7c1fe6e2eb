/* Errors are found in the enriched text, but their offsets are to point into what the caller gave.
 */
#ifndef SCHEMAC_ENRICH_OFFSETS_H
#define SCHEMAC_ENRICH_OFFSETS_H

#include <schemac/schemac.h>
#include <schemac/text.h>

/* Moves each error from `judged` to the value of `given` at its location, or to the nearest one
 * above that. Both are well formed. */
void schemac_move_errors(schemac_context *context, schemac_span judged, schemac_span given);

#endif
