/* One chat completion, with the retries that OpenAI's own client makes. */
#ifndef MODEL_SERVICE_H
#define MODEL_SERVICE_H

#include "model/chat.h"
#include "model/reply.h"

#include <stdatomic.h>

struct chat_model {
    http_client *client;
    slice name;
    slice key;
    atomic_bool lacks_response_format; /* the service has turned it down */
};

/* `messages` is the inside of a JSON array. Only a whole reply's text may still hold the key. */
reply service_complete(chat_model *model, arena *memory, slice messages, slice answer_schema);

#endif
