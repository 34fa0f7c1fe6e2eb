/* Where the tests place their calls. Texts are written with ' for ". */
#ifndef COUNTER_H
#define COUNTER_H

#include "shop.h"
#include "testing.h"

enum { ROOM = 4096 };

typedef struct {
    schemac_call call;
    char reply[ROOM];
    char memory[ROOM];
    int runs; /* of handlers */
} counter;

/* The call's `user` is the counter. */
void open_counter(counter *desk, schemac_vendor vendor);

/* Replies with the arguments. */
void echo(const char *json, size_t size, schemac_call *call);

/* Each hands over the text in a block of exactly its size, for the sanitizers to guard. */
schemac_outcome send_bytes(counter *desk, const schemac_tools *tools, const void *handlers,
                           const char *bytes, size_t size);
schemac_outcome send(counter *desk, const shop_handlers *handlers, const char *text);
schemac_outcome send_apart(counter *desk, const schemac_tools *tools, const void *handlers,
                           const char *name, const char *arguments);

/* With " for '. The caller frees it. */
char *requoted(const char *text);

void assert_reply(const counter *desk, const char *text);
void assert_reply_has(const counter *desk, const char *part);
/* By jansson: JSON, or for SCHEMAC_PLAIN, UTF-8. */
void assert_well_formed(const counter *desk);

#endif
