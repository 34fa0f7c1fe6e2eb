/* An MCP server on standard input and output, one JSON-RPC message to a line. The dispatcher
 * answers tool calls and faulty messages; the protocol's other requests are answered here. */
#include "invoices.h"

#include <schemac/walk.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 1 << 20 };

/* Newest first. 2025-03-26 is left out, since it demands batches. */
static const char *const protocol_versions[] = {"2025-11-25", "2025-06-18", "2024-11-05"};

static bool says(schemac_span text, const char *words) {
    return schemac_text_compare(text, schemac_span_of(words, strlen(words))) == 0;
}

static bool is_string(schemac_span json, const char *words) {
    return *json.begin == '"' && says(schemac_unquoted(json.begin, json.end), words);
}

/* The client's version if this server speaks it, else the newest. NULL if the client names none. */
static const char *agree_on_version(schemac_span params) {
    if (!params.begin || *params.begin != '{') {
        return NULL;
    }
    schemac_walk member = schemac_walk_into(params.begin, params.end);
    while (schemac_walk_next(&member)) {
        if (says(member.key, "protocolVersion")) {
            for (size_t i = 0; i < sizeof protocol_versions / sizeof *protocol_versions; i++) {
                if (is_string(member.value, protocol_versions[i])) {
                    return protocol_versions[i];
                }
            }
            return *member.value.begin == '"' ? protocol_versions[0] : NULL;
        }
    }
    return NULL;
}

static void begin_response(schemac_span id) {
    printf("{\"jsonrpc\":\"2.0\",\"id\":%.*s,", (int)schemac_span_size(id), id.begin);
}

static void initialize(const schemac_call *call) {
    const char *version = agree_on_version(call->request.params);
    begin_response(call->request.id);
    if (version) {
        printf("\"result\":{\"protocolVersion\":\"%s\",\"capabilities\":{\"tools\":{}},"
               "\"serverInfo\":{\"name\":\"billing\",\"version\":\"1.0.0\"}}}\n",
               version);
    } else {
        puts("\"error\":{\"code\":-32602,\"message\":\"protocolVersion must be a string\"}}");
    }
}

/* False for a method that this server lacks. */
static bool answer_request(const schemac_call *call) {
    if (is_string(call->request.method, "initialize")) {
        initialize(call);
    } else if (is_string(call->request.method, "ping")) {
        begin_response(call->request.id);
        puts("\"result\":{}}");
    } else if (is_string(call->request.method, "tools/list")) {
        begin_response(call->request.id);
        printf("\"result\":{\"tools\":%s}}\n", billing_definitions);
    } else {
        return false;
    }
    return true;
}

static void answer(const char *message, size_t size, schemac_call *call) {
    const schemac_outcome outcome = billing_dispatch(&invoice_handlers, message, size, call);
    if (!call->reply_size) { /* a notification or a response */
        return;
    }
    if (outcome != SCHEMAC_CALL_OTHER || !answer_request(call)) {
        puts(call->reply);
    }
}

/* Sets `*size` to the whole line's, less any blanks before it. False at the end of the input. */
static bool read_line(char line[LONGEST_MESSAGE], size_t *size) {
    int byte = getchar();
    while (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n') {
        byte = getchar();
    }
    for (*size = 0; byte != EOF && byte != '\n'; byte = getchar(), ++*size) {
        if (*size < LONGEST_MESSAGE) {
            line[*size] = (char)byte;
        }
    }
    return *size;
}

int main(void) {
    static char line[LONGEST_MESSAGE];
    static char memory[3 * LONGEST_MESSAGE];
    static char reply[LONGEST_MESSAGE + 4096]; /* it repeats the id, however long */
    customer customers[] = {{"CLI-00042", 500000, 0}, {"CLI-00107", 20000, 15000}};
    ledger books = {customers, sizeof customers / sizeof *customers, 0};
    schemac_call call = {.vendor = SCHEMAC_MCP,
                         .reply = reply,
                         .reply_capacity = sizeof reply,
                         .memory = memory,
                         .memory_size = sizeof memory,
                         .user = &books};
    size_t size;
    while (read_line(line, &size)) {
        if (size <= LONGEST_MESSAGE) {
            answer(line, size, &call);
        } else {
            begin_response(SCHEMAC_SPAN("null"));
            puts("\"error\":{\"code\":-32600,\"message\":\"The message is longer than 1 MiB\"}}");
        }
        if (fflush(stdout) != 0) {
            return 1;
        }
    }
    return ferror(stdin) ? 1 : 0;
}
