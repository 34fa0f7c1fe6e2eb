/* Writes a reply: a head that names the call, then text in a frame that tells how it went. */
#ifndef SCHEMAC_DISPATCH_REPLY_H
#define SCHEMAC_DISPATCH_REPLY_H

#include <schemac/dispatch.h>

/* MCP has an error code for each of the later ones. Elsewhere they are all failures. */
typedef enum {
    SCHEMAC_SUCCESS,
    SCHEMAC_FAILURE,
    SCHEMAC_PARSE_ERROR,
    SCHEMAC_INVALID_REQUEST,
    SCHEMAC_METHOD_NOT_FOUND,
    SCHEMAC_INVALID_PARAMS
} schemac_reply_kind;

/* What a reply repeats of its call. `begin` is NULL for what is unknown. */
typedef struct {
    schemac_span id;
    schemac_span name;
    bool as_json; /* or else as plain text */
} schemac_address;

void schemac_begin_reply(schemac_call *call, const schemac_address *address);
/* Starts the text, or starts it again. */
void schemac_begin_text(schemac_call *call, schemac_reply_kind kind);

/* Whether a reply can be written, whatever a handler does. */
static inline bool schemac_reply_has_room(const schemac_call *call) {
    return call->writing.least_capacity <= call->reply_capacity;
}

bool schemac_reply_has_failed(const schemac_call *call);

/* Gives `outcome`, or SCHEMAC_CALL_NO_ROOM. */
schemac_outcome schemac_end_reply(schemac_call *call, schemac_outcome outcome);
void schemac_drop_reply(schemac_call *call);

#endif
