/* Reads what a service sends back. */
#ifndef MODEL_REPLY_H
#define MODEL_REPLY_H

#include "model/http.h"

typedef enum { REPLY_WHOLE, REPLY_CUT_OFF, REPLY_REFUSED, REPLY_NONE } reply_kind;

typedef struct {
    reply_kind kind;
    slice text;    /* what the model said, or for REPLY_NONE why there is none; then a NUL */
    bool may_pass; /* whether another try could bring one */
} reply;

reply reply_of(arena *memory, const http_response *response);

/* The part of a model's text that is meant as JSON: all of it, or what its code fence holds. */
slice reply_json(arena *memory, slice text);

/* Why the text is not JSON, or NULL. */
const char *reply_syntax_fault(slice text);

#endif
