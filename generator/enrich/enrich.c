/* PLACEHOLDER */
#include "enrich/enrich.h"

const enrichment *enrich_plan(job *work, const checked_schema *schema, simplified *terms,
                              term_list *entries) {
    (void)work, (void)schema, (void)terms, (void)entries;
    return NULL;
}

void enrich_emit(emitter *file, const enrichment *planned) {
    (void)file, (void)planned;
}
