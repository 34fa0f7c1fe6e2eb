/* What a YAML scalar means under the core schema of YAML 1.2. */
#ifndef LOAD_YAML_SCALAR_H
#define LOAD_YAML_SCALAR_H

#include "load/document.h"

typedef struct {
    json_type type;
    slice text;        /* as place.text has it */
    const char *fault; /* why JSON cannot hold it, or NULL */
} yaml_scalar;

/* For a scalar with neither quotes nor tag. `text` is followed by a NUL, and outlives the job. */
yaml_scalar yaml_plain_scalar(arena *memory, slice text);
/* For a scalar with a tag, given in full as libyaml gives it. */
yaml_scalar yaml_tagged_scalar(arena *memory, slice text, const char *tag);

/* The message for a tag that is unknown, or that does not fit its value. */
const char *yaml_tag_fault(arena *memory, const char *tag);

#endif
