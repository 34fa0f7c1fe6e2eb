/* Reads what a vendor wraps around a tool's name and arguments. */
#ifndef SCHEMAC_DISPATCH_ENVELOPE_H
#define SCHEMAC_DISPATCH_ENVELOPE_H

#include <schemac/dispatch/tools.h>

typedef enum {
    SCHEMAC_PART_NONE,
    SCHEMAC_PART_ID,
    SCHEMAC_PART_NAME,
    SCHEMAC_PART_ARGUMENTS,
    SCHEMAC_PART_INNER, /* an object that holds the name and the arguments */
    SCHEMAC_PART_KIND,  /* of message: its type, or its method */
    SCHEMAC_PART_VERSION,
    SCHEMAC_PART_RESPONSE,
    SCHEMAC_PART_COUNT
} schemac_part;

typedef struct {
    schemac_reader in; /* first, since a read function is given nothing else */
    const schemac_tools *tools;
    const schemac_call *call;
    bool may_check;

    unsigned found;                         /* a bit for each part that was read whole */
    schemac_span parts[SCHEMAC_PART_COUNT]; /* as JSON text */
    bool repeats;                           /* a part occurs twice */
    const schemac_tool *tool;               /* NULL unless the name is a tool's */
    bool checked;                           /* the arguments have passed the tool's `read` */
    const void *decoded;                    /* their struct, if it made one */
} schemac_envelope;

/* `envelope->in` says whether all was JSON. If not, the parts before the fault are still there. */
void schemac_read_envelope(schemac_envelope *envelope, const schemac_tools *tools, const char *json,
                           size_t size, const schemac_call *call);

/* `begin` is NULL if the part is absent. */
static inline schemac_span schemac_part_of(const schemac_envelope *envelope, schemac_part part) {
    const schemac_span absent = {NULL, NULL};
    return envelope->found >> part & 1 ? envelope->parts[part] : absent;
}

static inline bool schemac_has_string(const schemac_envelope *envelope, schemac_part part) {
    const char *const value = schemac_part_of(envelope, part).begin;
    return value && *value == '"';
}

/* Whether the part is that string, however it is spelled. */
bool schemac_part_is(const schemac_envelope *envelope, schemac_part part, schemac_span string);

#endif
