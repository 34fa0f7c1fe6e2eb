/* A call to schemas/tools.yaml, read in each vendor's shape, with ample room and with little. */
#include "fuzz.h"

#include "tools.h"

#include <string.h>

static void store(const tools_store_document *arguments, schemac_call *call) {
    ++*(int *)call->user;
    REQUIRE(arguments->id >= 1);
    if (arguments->has_note) {
        schemac_reply_bytes(call, arguments->note.text, arguments->note.size);
    } else {
        schemac_reply_refusal(call, "no note");
    }
}

static void echo(const char *json, size_t size, schemac_call *call) {
    ++*(int *)call->user;
    REQUIRE(tools_echo_validate(json, size, NULL) == SCHEMAC_OK);
    schemac_reply_json(call, json, size);
}

static schemac_call answer(arena *memory, slice input, schemac_call call) {
    static const tools_handlers handlers = {.on_store = store, .otherwise = echo};
    int handled = 0;
    call.user = &handled;
    call.reply = fuzz_room(memory, call.reply_capacity);
    call.memory = fuzz_room(memory, call.memory_size);
    const schemac_outcome outcome = tools_dispatch(&handlers, input.data, input.size, &call);
    REQUIRE(handled == (outcome == SCHEMAC_CALL_DONE || outcome == SCHEMAC_CALL_REFUSED));
    REQUIRE(!handled || fuzz_is_json(input));
    if (call.reply_size) {
        REQUIRE(strlen(call.reply) == call.reply_size || call.vendor == SCHEMAC_PLAIN);
        REQUIRE(fuzz_is_json((slice){call.reply, call.reply_size}) || call.vendor == SCHEMAC_PLAIN);
    }
    return call;
}

void fuzz(arena *memory, slice input) {
    static const schemac_vendor vendors[] = {SCHEMAC_PLAIN,     SCHEMAC_OPENAI, SCHEMAC_OPENAI_CHAT,
                                             SCHEMAC_ANTHROPIC, SCHEMAC_GEMINI, SCHEMAC_MCP};
    for (size_t i = 0; i < sizeof vendors / sizeof *vendors; i++) {
        schemac_call call = {.vendor = vendors[i],
                             .reply_capacity = 4096 + 16 * input.size,
                             .memory_size = 1024 + 32 * input.size};
        const schemac_call ample = answer(memory, input, call);
        call.reply_capacity = ample.reply_size - ample.reply_size * (input.size % 4) / 8;
        call.memory_size = input.size % 2 ? call.memory_size : input.size;
        answer(memory, input, call);
    }
}
