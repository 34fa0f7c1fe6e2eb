/* Unions and conditions: which of their shapes apply to a container. */
#ifndef SCHEMAC_ENRICH_CHOICES_H
#define SCHEMAC_ENRICH_CHOICES_H

#include <schemac/enrich/run.h>

/* Enriches a container by `shapes` and by those that their choices add. Gives the place after it.
 */
const char *schemac_enrich_by_choice(schemac_source *from, const schemac_part *part,
                                     schemac_set shapes);

/* `shapes`, and those of each branch that the container may belong to once it is complete. */
schemac_set schemac_possible_shapes(schemac_source *from, const schemac_part *part,
                                    schemac_set shapes);

#endif
