#include "model/reply.h"

#include <ctype.h>
#include <jansson.h>
#include <schemac/syntax.h>
#include <string.h>

enum {
    HTTP_OK = 200,
    HTTP_REQUEST_TIMEOUT = 408,
    HTTP_CONFLICT = 409,
    HTTP_TOO_MANY_REQUESTS = 429,
    HTTP_SERVER_ERROR = 500
};

/* Empty for anything but a string. */
static slice string_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return (slice){json_is_string(value) ? json_string_value(value) : "",
                   json_string_length(value)};
}

/* Some services send the content as a list of parts. */
static slice content_of(arena *memory, const json_t *message) {
    buffer text = buffer_new(memory);
    buffer_append(&text, string_at(message, "content"));
    const json_t *parts = json_object_get(message, "content");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        buffer_append(&text, string_at(json_array_get(parts, i), "text"));
    }
    return buffer_slice(&text);
}

static reply completion_of(arena *memory, const json_t *choice) {
    const json_t *message = json_object_get(choice, "message");
    const slice refusal = string_at(message, "refusal");
    const slice ending = string_at(choice, "finish_reason");
    if (refusal.size) {
        return (reply){.kind = REPLY_REFUSED, .text = slice_copy(memory, refusal)};
    }
    if (slice_is(ending, "content_filter")) {
        return (reply){.kind = REPLY_REFUSED,
                       .text = slice_of("the service's content filter stopped the reply")};
    }
    return (reply){.kind = slice_is(ending, "length") ? REPLY_CUT_OFF : REPLY_WHOLE,
                   .text = content_of(memory, message)};
}

static const char *explanation_of(arena *memory, const http_response *response,
                                  const json_t *body) {
    if (response->redirect) {
        return arena_printf(memory, "it redirects to %s, and redirects are not followed",
                            response->redirect);
    }
    const slice message = string_at(json_object_get(body, "error"), "message");
    const slice bare = string_at(body, "error");
    if (message.size || bare.size) {
        return message.size ? message.data : bare.data;
    }
    return arena_printf(memory, "not a chat completion: '%s'", response->body.data);
}

static bool may_pass(long status, const json_t *error) {
    if (status == HTTP_TOO_MANY_REQUESTS) {
        return !slice_is(string_at(error, "type"), "insufficient_quota") &&
               !slice_is(string_at(error, "code"), "insufficient_quota");
    }
    return status == HTTP_REQUEST_TIMEOUT || status == HTTP_CONFLICT || status >= HTTP_SERVER_ERROR;
}

reply reply_of(arena *memory, const http_response *response) {
    if (!response->status) {
        const char *cause =
            arena_printf(memory, "no reply from the endpoint: %s", response->failure);
        return (reply){REPLY_NONE, slice_of(cause), response->may_pass};
    }
    json_auto_t *body = json_loadb(response->body.data, response->body.size,
                                   JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *choice = json_array_get(json_object_get(body, "choices"), 0);
    if (response->status == HTTP_OK && json_is_object(choice)) {
        return completion_of(memory, choice);
    }
    const char *cause = arena_printf(memory, "the endpoint answered HTTP %ld: %s", response->status,
                                     explanation_of(memory, response, body));
    return (reply){REPLY_NONE, slice_of(cause),
                   may_pass(response->status, json_object_get(body, "error"))};
}

const char *reply_syntax_fault(slice text) {
    size_t offset;
    switch (schemac_check_syntax(text.data, text.size, SCHEMAC_MAX_DEPTH, &offset)) {
    case SCHEMAC_OK:
        return NULL;
    case SCHEMAC_LIMIT:
        return "it is nested too deeply";
    default:
        return schemac_syntax_message(text.data, text.size, offset);
    }
}

static slice rest_from(slice text, const char *at) {
    return (slice){at, text.size - (size_t)(at - text.data)};
}

/* Reasoning models on local services put their thoughts first. */
static slice after_thoughts(slice text) {
    static const char closing[] = "</think>";
    const char *found = strstr(text.data, closing);
    return found ? rest_from(text, found + strlen(closing)) : text;
}

/* Up to the last fence, since the JSON's own strings may hold one. */
static slice inside_fence(slice text) {
    static const char fence[] = "```";
    const char *start = strstr(text.data, fence);
    if (!start) {
        return text;
    }
    while (*start == '`' || isalnum((unsigned char)*start)) {
        start++;
    }
    slice inside = rest_from(text, start);
    for (const char *at = start; (at = strstr(at, fence)); at += strspn(at, "`")) {
        inside.size = (size_t)(at - start);
    }
    return inside;
}

slice reply_json(arena *memory, slice text) {
    text = reply_syntax_fault(text) ? after_thoughts(text) : text;
    return reply_syntax_fault(text) ? slice_copy(memory, inside_fence(text)) : text;
}
