/* Finds the errors of a document that a reader has refused. It walks the schema as it was written,
 * where the reader has merged and folded it. It never decides a verdict. */
#ifndef SCHEMAC_EXPLAIN_H
#define SCHEMAC_EXPLAIN_H

#include <schemac/validate.h>

void schemac_explain(schemac_context *context, const schemac_refusal *refusal);

#endif
