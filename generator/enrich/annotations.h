/* What a subschema says of its field besides what is valid, through references and allOf. Of a
 * union it has what all the branches have, but for those that only allow null. */
#ifndef ENRICH_ANNOTATIONS_H
#define ENRICH_ANNOTATIONS_H

#include "lower/lowered.h"

typedef struct {
    const place *fallback;       /* the nearest `default`, or NULL */
    const constraint *its_owner; /* the subschema that the default stands in */
    const place *expertise;      /* a string, or NULL */
    bool preserved;
    bool is_key;
} annotations;

typedef struct annotator annotator;

annotator *annotator_new(arena *memory, const checked_schema *schema);

/* Of a value that two subschemas apply to. */
annotations annotations_joined(annotations near, annotations far);

/* `schema` stands for a whole subschema. */
annotations annotations_of(annotator *known, const constraint *schema);

#endif
