/* What NAME_enrich and NAME_merge call. */
#ifndef SCHEMAC_ENRICH_PASSES_H
#define SCHEMAC_ENRICH_PASSES_H

#include <schemac/enrich.h>
#include <schemac/enrich/tables.h>

schemac_status schemac_enrich(const schemac_tables *tables, const char *json, size_t size,
                              schemac_enrichment *result, schemac_context *context);

schemac_status schemac_merge(const schemac_tables *tables, const char *json, size_t size,
                             const char *domain, const char *answer, size_t answer_size,
                             schemac_enrichment *result, schemac_context *context);

#endif
