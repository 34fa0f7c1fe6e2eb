/* Gemini's `parameters` are in a dialect of their own. */
#ifndef LOAD_GEMINI_H
#define LOAD_GEMINI_H

#include "load/document.h"

/* A copy in JSON Schema that stands at the same place in the file. */
const place *gemini_to_json_schema(job *work, const place *parameters);

#endif
