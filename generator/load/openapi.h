/* Schemas inside an OpenAPI document. */
#ifndef LOAD_OPENAPI_H
#define LOAD_OPENAPI_H

#include "load/subject.h"

/* Swagger 2.0 counts as 3.0, and any later version as 3.1: their schemas mean the same. */
openapi_version openapi_version_of(const document *file);

/* Whether `value`, in an OpenAPI document, is a schema. If not, reports the ones there are. */
bool openapi_expect_schema(job *work, const place *value);

#endif
