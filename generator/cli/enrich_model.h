/* `enrich --model`: asks each domain for its gaps, and merges the answers. */
#ifndef CLI_ENRICH_MODEL_H
#define CLI_ENRICH_MODEL_H

#include "cli/enricher.h"
#include "cli/records.h"

typedef struct consultation consultation;

/* Reports and gives NULL if no model can be asked. */
consultation *consultation_open(job *work, const request *asked);

/* Takes `result` from a sound record whose defaults are held back to the last one, in `memory`.
 * Reports the domains that gave no answer, and gives the status for those. */
exit_status consult(consultation *models, arena *memory, enricher *caller, const record *each,
                    enriched *result);

#endif
