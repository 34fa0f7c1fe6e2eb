/* The walk over a record. A value is first given to its reader; only one that fails, or that may
 * hold defaults or gaps, is looked into. */
#ifndef SCHEMAC_ENRICH_VALUES_H
#define SCHEMAC_ENRICH_VALUES_H

#include <schemac/enrich/run.h>

/* Each gives the place after the value. */

const char *schemac_enrich_value(schemac_source *from, const schemac_part *part, void *unused);

/* The parts of a container, by shapes whose choices are settled. */
const char *schemac_enrich_parts(schemac_source *from, const schemac_part *part,
                                 schemac_set shapes);

/* Writes `json`, enriched, in place of a value of the source. */
void schemac_enrich_text(const schemac_source *from, const schemac_part *part, schemac_span json);

#endif
