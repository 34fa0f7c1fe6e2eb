/* Writes a record's changes, gaps and errors for people or as a line of JSON. */
#ifndef CLI_ENRICH_REPORT_H
#define CLI_ENRICH_REPORT_H

#include "cli/enricher.h"
#include "cli/records.h"

void enrich_report(buffer *out, const record *each, const enriched *result);

#endif
