/* What a program that calls a generated dispatcher needs: the call, and the words of its reply. */
#ifndef SCHEMAC_DISPATCH_H
#define SCHEMAC_DISPATCH_H

#include <schemac/schemac.h>
#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shape of calls and replies. */
typedef enum {
    SCHEMAC_PLAIN,  /* {"name", "arguments"}, answered with bare text */
    SCHEMAC_OPENAI, /* the Responses API */
    SCHEMAC_OPENAI_CHAT,
    SCHEMAC_ANTHROPIC,
    SCHEMAC_GEMINI,
    SCHEMAC_MCP,
    SCHEMAC_XAI = SCHEMAC_OPENAI
} schemac_vendor;

/* A handler has run only in the first two cases. */
typedef enum {
    SCHEMAC_CALL_DONE = 0,
    SCHEMAC_CALL_REFUSED,   /* by the handler */
    SCHEMAC_CALL_INVALID,   /* the schema refuses the arguments */
    SCHEMAC_CALL_MALFORMED, /* the call or its arguments are not JSON */
    SCHEMAC_CALL_LIMIT,     /* too deep, or too large for the memory */
    SCHEMAC_CALL_UNKNOWN_TOOL,
    SCHEMAC_CALL_NO_HANDLER,
    SCHEMAC_CALL_MISSHAPEN, /* JSON, but not in the vendor's shape */
    SCHEMAC_CALL_OTHER,     /* a message of the vendor's that is no tool call */
    SCHEMAC_CALL_NO_ROOM    /* not even a cut reply fits, so there is none */
} schemac_outcome;

/* Start from all zeros. One of these serves any dispatcher, one call at a time. */
typedef struct {
    schemac_vendor vendor;
    char *reply;
    size_t reply_capacity;
    void *memory; /* for arguments that are unescaped, repaired or decoded */
    size_t memory_size;
    void *user;               /* for the handlers */
    const char *id;           /* for NAME_call's reply to repeat; may be NULL */
    schemac_context *context; /* for limits, scratch memory and errors; may be NULL */

    /* Set by each call. */
    const char *tool;    /* its name, or NULL if no tool was found */
    size_t reply_size;   /* without the NUL that follows; 0 if there is nothing to send */
    size_t reply_needed; /* the capacity for the whole reply: if more, its text was cut */

    /* Set for SCHEMAC_CALL_OTHER, as JSON text. `begin` is NULL for what a message lacks. */
    struct {
        schemac_span id;
        schemac_span method;
        schemac_span params;
    } request;

    /* The dispatcher's own. */
    struct {
        const struct schemac_frame *frame;
        size_t head_size;
        size_t least_capacity;
    } writing;
} schemac_call;

/* `json` has passed the tool's schema. It has no NUL after it, and lasts until the return. */
typedef void schemac_handler(const char *json, size_t size, schemac_call *call);

/* --- For handlers. Text is escaped as the vendor needs, and what is not UTF-8 becomes U+FFFD. */

/* Each adds to the reply's text. */
void schemac_reply(schemac_call *call, const char *text);
void schemac_reply_bytes(schemac_call *call, const char *text, size_t size);
void schemac_reply_integer(schemac_call *call, int64_t value);

/* Makes `json` the whole text. For MCP an object is also the result's structuredContent. */
void schemac_reply_json(schemac_call *call, const char *json, size_t size);

/* Makes the reply a failure, and starts its text again with `reason`. */
void schemac_reply_refusal(schemac_call *call, const char *reason);

/* Such as "done", "refused" or "unknown tool". */
const char *schemac_outcome_name(schemac_outcome outcome);

/* --- Behind NAME_dispatch and NAME_call --- */

typedef struct schemac_tools schemac_tools;

schemac_outcome schemac_dispatch(const schemac_tools *tools, const void *handlers, const char *json,
                                 size_t size, schemac_call *call);
schemac_outcome schemac_call_tool(const schemac_tools *tools, const void *handlers,
                                  const char *name, size_t name_size, const char *arguments,
                                  size_t arguments_size, schemac_call *call);

#ifdef __cplusplus
}
#endif

#endif
