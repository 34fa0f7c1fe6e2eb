#include "counter.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void open_counter(counter *desk, schemac_vendor vendor) {
    desk->runs = 0;
    desk->call = (schemac_call){.vendor = vendor,
                                .reply = desk->reply,
                                .reply_capacity = ROOM,
                                .memory = desk->memory,
                                .memory_size = ROOM,
                                .user = desk};
}

void echo(const char *json, size_t size, schemac_call *call) {
    ((counter *)call->user)->runs++;
    schemac_reply_bytes(call, json, size);
}

char *requoted(const char *text) {
    char *copy = strdup(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

static char *exact_copy(const char *bytes, size_t size) {
    return size ? memcpy(malloc(size), bytes, size) : NULL;
}

schemac_outcome send_bytes(counter *desk, const schemac_tools *tools, const void *handlers,
                           const char *bytes, size_t size) {
    char *copy = exact_copy(bytes, size);
    const schemac_outcome outcome = schemac_dispatch(tools, handlers, copy, size, &desk->call);
    free(copy);
    return outcome;
}

schemac_outcome send(counter *desk, const shop_handlers *handlers, const char *text) {
    char *json = requoted(text);
    const schemac_outcome outcome =
        send_bytes(desk, &shop_dispatcher, handlers, json, strlen(json));
    free(json);
    return outcome;
}

schemac_outcome send_apart(counter *desk, const schemac_tools *tools, const void *handlers,
                           const char *name, const char *arguments) {
    char *json = requoted(arguments);
    char *name_copy = exact_copy(name, strlen(name));
    char *json_copy = exact_copy(json, strlen(json));
    const schemac_outcome outcome = schemac_call_tool(tools, handlers, name_copy, strlen(name),
                                                      json_copy, strlen(json), &desk->call);
    free(json_copy);
    free(name_copy);
    free(json);
    return outcome;
}

void assert_reply(const counter *desk, const char *text) {
    char *expected = requoted(text);
    assert_string_equal(desk->call.reply, expected);
    assert_int_equal(desk->call.reply_size, strlen(expected));
    free(expected);
}

void assert_reply_has(const counter *desk, const char *part) {
    char *expected = requoted(part);
    const bool found = strstr(desk->call.reply, expected);
    free(expected);
    if (!found) {
        fail_msg("%s lacks %s", desk->call.reply, part);
    }
}

void assert_well_formed(const counter *desk) {
    const schemac_call *call = &desk->call;
    json_t *value = call->vendor == SCHEMAC_PLAIN
                        ? json_stringn(call->reply, call->reply_size)
                        : json_loadb(call->reply, call->reply_size,
                                     JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    if (!value) {
        fail_msg("%s is not well formed", call->reply);
    }
    json_decref(value);
    assert_true(call->reply_size < call->reply_capacity);
    assert_int_equal(call->reply[call->reply_size], '\0');
}
