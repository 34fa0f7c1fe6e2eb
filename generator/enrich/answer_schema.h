/* Writes subschemas as plain JSON Schema for a model: without references, defaults and the
 * enrichment keywords, and with one domain's properties only. */
#ifndef ENRICH_ANSWER_SCHEMA_H
#define ENRICH_ANSWER_SCHEMA_H

#include "enrich/annotations.h"

typedef struct {
    arena *memory;
    annotator *annotations;
    slice domain;
    size_t written; /* subschemas, which are limited */
    bool has_list;  /* set when one with items is written */
    map *open;      /* the subschemas that are being written */
} answer_writer;

/* One schema for all of `schemas`. `inherits` says that the domain is that of the value around. */
void write_answer_schema(answer_writer *writer, buffer *out, constraint_list schemas,
                         bool inherits);

/* What any of `schemas` says. */
annotations joint_annotations(annotator *known, constraint_list schemas);

#endif
