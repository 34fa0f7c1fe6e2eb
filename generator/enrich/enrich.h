/* The tables behind NAME_enrich and NAME_merge. */
#ifndef ENRICH_ENRICH_H
#define ENRICH_ENRICH_H

#include "emit/emit.h"
#include "lower/lowered.h"

typedef struct enrichment enrichment;

/* Appends to `entries` the terms that it wants readers for. */
const enrichment *enrich_plan(job *work, const checked_schema *schema, simplified *terms,
                              term_list *entries);
void enrich_emit(emitter *file, const enrichment *planned);

#endif
