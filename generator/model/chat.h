/* Asks a language model for JSON, and sends its faults back until an answer passes. The service is
 * any that speaks OpenAI's chat completions. Nothing here prints. */
#ifndef MODEL_CHAT_H
#define MODEL_CHAT_H

#include "base/text.h"

enum { CHAT_MAX_ATTEMPTS = 6 };

typedef struct chat_model chat_model;

/* Sends nothing yet. The key is SCHEMAC_API_KEY, and a `timeout_seconds` of 0 means the default.
 * Gives NULL and a `*problem` if no question could be asked. Call it before starting threads. */
chat_model *chat_open(arena *memory, const char *endpoint, const char *name,
                      unsigned timeout_seconds, const char **problem);

/* Gives what is wrong with an answer, in sentences that a model can act on; none accepts it. The
 * answer is well-formed JSON, out of its code fence and followed by a NUL. Both live in `memory`.
 */
typedef slice_list chat_check(void *context, arena *memory, slice answer);

/* All text is UTF-8. */
typedef struct {
    slice instructions; /* the system message */
    slice text;
    /* JSON, or empty for any object. It is sent as response_format and is added to the
     * instructions, since not every service shows it to the model. */
    slice answer_schema;
    chat_check *check;
    void *context;
} chat_question;

typedef enum {
    CHAT_ACCEPTED,
    CHAT_FAILED,     /* no attempt passed, or the model keeps refusing */
    CHAT_UNAVAILABLE /* the service gave no reply, even after retries */
} chat_outcome;

typedef struct {
    chat_outcome outcome;
    slice answer;      /* if accepted */
    slice_list faults; /* else the last ones: never the key, but not yet safe for a terminal */
    unsigned attempts;
} chat_result;

/* One conversation. Threads may share a model, each with `memory` of its own. */
chat_result chat_ask(chat_model *model, arena *memory, const chat_question *question);

#endif
