/* What a model is asked about one domain's gaps in one record. */
#ifndef ENRICH_QUESTION_H
#define ENRICH_QUESTION_H

#include "lower/lowered.h"

#include <schemac/enrich.h>

typedef struct {
    slice instructions;
    slice text; /* with what identifies the entity, and no other preserved value */
    slice answer_schema;
    map *gaps;            /* their paths */
    slice_list new_lists; /* the paths of the gaps whose answers may hold lists */
} domain_question;

typedef struct questioner questioner;

questioner *questioner_new(arena *memory, const checked_schema *schema);

/* `findings` are those of `record`. */
domain_question question_for(questioner *asker, arena *memory, const place *record,
                             const schemac_findings *findings, const char *domain);

/* Whether a JSON Pointer leads to one of the gaps, or into one. */
bool question_covers(const domain_question *question, slice pointer);

#endif
