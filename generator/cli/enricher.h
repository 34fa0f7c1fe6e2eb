/* Calls NAME_enrich and NAME_merge with all the room that they ask for. One enricher serves one
 * thread. */
#ifndef CLI_ENRICHER_H
#define CLI_ENRICHER_H

#include "base/text.h"
#include "cli/judge.h"

#include <schemac/enrich.h>

typedef schemac_status enrich_function(const char *json, size_t size, schemac_enrichment *result,
                                       schemac_context *context);
typedef schemac_status merge_function(const char *json, size_t size, const char *domain,
                                      const char *answer, size_t answer_size,
                                      schemac_enrichment *result, schemac_context *context);

typedef struct {
    enrich_function *enrich;
    merge_function *merge;
} enrichment_code;

/* It lasts until the enricher's next call. */
typedef struct {
    verdict found;
    bool is_sound; /* it is valid, or lacks nothing but required fields */
    slice text;
    schemac_findings findings;
} enriched;

typedef struct enricher enricher;

enricher *enricher_new(arena *memory, enrichment_code code);

/* The text is written just past the end of `room`, which is left as long as it was. */
const enriched *enricher_enrich(enricher *own, buffer *room, slice json, bool await_answers);
const enriched *enricher_merge(enricher *own, buffer *room, slice json, const char *domain,
                               slice answer);

/* One that lasts as long as `memory`. */
enriched enriched_copy(arena *memory, const enriched *source);

#endif
