/* The step of a dispatcher that was compiled --with enrich. */
#ifndef SCHEMAC_DISPATCH_REPAIR_H
#define SCHEMAC_DISPATCH_REPAIR_H

#include <schemac/dispatch/arguments.h>
#include <schemac/enrich.h>

typedef schemac_status schemac_enricher(const char *json, size_t size, schemac_enrichment *result,
                                        schemac_context *context);

schemac_status schemac_repair_arguments(schemac_arguments *arguments, schemac_enricher *enrich);

#endif
