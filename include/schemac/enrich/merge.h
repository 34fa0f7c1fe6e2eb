/* Splices one domain's answer into the gaps of a record. What it takes is judged afterwards, when
 * the result is enriched. */
#ifndef SCHEMAC_ENRICH_MERGE_H
#define SCHEMAC_ENRICH_MERGE_H

#include <schemac/enrich/run.h>

typedef struct {
    schemac_span json;   /* one well-formed value */
    schemac_span record; /* set to the record's value */
    const char *refusal; /* set to why the answer cannot be used */
} schemac_answer;

/* A schemac_visitor for the record. The run's `answered` is the domain. */
const char *schemac_splice_answer(schemac_source *from, const schemac_part *part, void *answer);

/* Whether `merged` has each value of `known` but its nulls, as it is spelled. */
bool schemac_keeps_values(schemac_span known, schemac_span merged);

#endif
