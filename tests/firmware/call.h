/* The call that is measured: invoice_decode with DECODE defined, else invoice_validate. */
#ifndef CALL_H
#define CALL_H

#include "invoice.h"

#ifdef DECODE
static invoice_document decoded;
#define CALL(json, size, context) invoice_decode(json, size, &decoded, context)
#else
#define CALL(json, size, context) invoice_validate(json, size, context)
#endif

/* With ERRORS defined, the context asks for the first error. */
static inline schemac_context *measured_context(void) {
#ifdef ERRORS
    static schemac_context context;
    static schemac_error error;
    static char text[256];
    schemac_keep_errors(&context, &error, 1, text, sizeof text);
    return &context;
#else
    return NULL;
#endif
}

#endif
