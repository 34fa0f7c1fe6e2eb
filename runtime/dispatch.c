/* The way of a call: its envelope, its tool, its arguments, its handler. */
#include <schemac/dispatch.h>

#include <schemac/dispatch/failure.h>
#include <schemac/report.h>

enum { MOST_ERRORS = 8, ERROR_TEXT_SIZE = 1536 };

/* A call whose tool has been looked up. */
typedef struct {
    const schemac_tools *tools;
    const void *handlers;
    const schemac_tool *tool; /* NULL if it is unknown */
    schemac_address address;
    schemac_span arguments;
    bool passed;         /* the arguments are known to be valid */
    const void *decoded; /* their struct, if they have passed and the tool has one */
} order;

static schemac_outcome outcome_of_handler(const schemac_call *call) {
    return schemac_reply_has_failed(call) ? SCHEMAC_CALL_REFUSED : SCHEMAC_CALL_DONE;
}

/* `handler` is NULL where the tool's own is typed. */
static schemac_status check_and_run(const order *given, schemac_handler *handler,
                                    schemac_arguments *arguments, schemac_call *call) {
    const schemac_tool *const tool = given->tool;
    schemac_status status = schemac_unwrap_arguments(arguments, given->address.as_json);
    if (status == SCHEMAC_OK && tool->prepare) {
        status = tool->prepare(arguments);
    }
    if (status != SCHEMAC_OK) {
        return status;
    }
    if (!handler) {
        return tool->run(given->handlers, arguments, call);
    }
    status = tool->validate(arguments->json, arguments->size, &arguments->context);
    if (status == SCHEMAC_OK) {
        handler(arguments->json, arguments->size, call);
    }
    return status;
}

SCHEMAC_NOINLINE static schemac_outcome run_if_valid(const order *given, schemac_handler *handler,
                                                     schemac_call *call) {
    static const schemac_context defaults = {0};
    schemac_error errors[MOST_ERRORS];
    char text[ERROR_TEXT_SIZE];
    schemac_arguments arguments;
    arguments.json = given->arguments.begin;
    arguments.size = schemac_span_size(given->arguments);
    SCHEMAC_MEMCPY(&arguments.context, call->context ? call->context : &defaults, sizeof defaults);
    arguments.context.arena = call->memory;
    arguments.context.arena_size = call->memory_size;
    const bool errors_wanted = call->context && call->context->explain;
    if (!errors_wanted) {
        schemac_keep_errors(&arguments.context, errors, MOST_ERRORS, text, sizeof text);
    }
    const schemac_status status = check_and_run(given, handler, &arguments, call);
    if (SCHEMAC_LIKELY(status == SCHEMAC_OK)) {
        return outcome_of_handler(call);
    }
    if (errors_wanted) {
        call->context->error_count = arguments.context.error_count;
        call->context->out_of_room = arguments.context.out_of_room;
    }
    return schemac_word_arguments(call, status, &arguments.context);
}

SCHEMAC_INLINE schemac_outcome carry_out(const order *given, schemac_call *call) {
    const schemac_tool *const tool = given->tool;
    schemac_handler *const own = tool ? schemac_handler_of(tool, given->handlers) : NULL;
    schemac_handler *const handler = own || !tool ? own : schemac_fallback_of(given->handlers);
    call->tool = tool ? tool->name : NULL;
    if (SCHEMAC_UNLIKELY(!handler)) {
        return schemac_word_missing_tool(call, given->tools, given->handlers, &given->address);
    }
    schemac_begin_text(call, SCHEMAC_SUCCESS);
    /* What a handler does cannot be undone, so none runs that could not be answered for. */
    if (SCHEMAC_UNLIKELY(!schemac_reply_has_room(call))) {
        return SCHEMAC_CALL_NO_ROOM;
    }
    const bool typed = own && tool->run;
    if (!given->passed) {
        return run_if_valid(given, typed ? NULL : handler, call);
    }
    if (typed) {
        tool->handle(given->handlers, given->decoded, call);
    } else {
        handler(given->arguments.begin, schemac_span_size(given->arguments), call);
    }
    return outcome_of_handler(call);
}

SCHEMAC_INLINE void begin_call(schemac_call *call, const schemac_address *address) {
    call->tool = NULL;
    if (call->context) {
        call->context->error_count = 0;
        call->context->out_of_room = false;
    }
    schemac_begin_reply(call, address);
}

schemac_outcome schemac_call_tool(const schemac_tools *tools, const void *handlers,
                                  const char *name, size_t name_size, const char *arguments,
                                  size_t arguments_size, schemac_call *call) {
    const schemac_span wanted = schemac_span_of(name_size ? name : "", name_size);
    order given = {.tools = tools,
                   .handlers = handlers,
                   .tool = schemac_find_tool(tools, wanted),
                   .address.name = wanted,
                   .arguments = schemac_span_of(arguments_size ? arguments : "", arguments_size)};
    if (call->id) {
        given.address.id = schemac_span_of_string(call->id);
    }
    begin_call(call, &given.address);
    return schemac_end_reply(call, carry_out(&given, call));
}

/* JSON-RPC's ids may be numbers, and are not taken from a message that does not parse. */
static bool has_id(const schemac_envelope *envelope) {
    const schemac_span id = schemac_part_of(envelope, SCHEMAC_PART_ID);
    if (envelope->call->vendor != SCHEMAC_MCP || !id.begin) {
        return schemac_has_string(envelope, SCHEMAC_PART_ID);
    }
    return envelope->in.cause != SCHEMAC_REFUSED &&
           (*id.begin == '"' || *id.begin == '-' || schemac_is_digit(*id.begin));
}

SCHEMAC_COLD static schemac_outcome misshapen(schemac_call *call, schemac_reply_kind kind,
                                              const char *fault) {
    schemac_begin_text(call, kind);
    schemac_reply(call, fault);
    return SCHEMAC_CALL_MISSHAPEN;
}

SCHEMAC_COLD static schemac_outcome other(schemac_call *call, const schemac_envelope *envelope) {
    call->request.id = schemac_part_of(envelope, SCHEMAC_PART_ID);
    call->request.method = schemac_part_of(envelope, SCHEMAC_PART_KIND);
    call->request.params = schemac_part_of(envelope, SCHEMAC_PART_INNER);
    schemac_begin_text(call, SCHEMAC_METHOD_NOT_FOUND);
    schemac_reply(call, call->vendor == SCHEMAC_MCP ? "Method not found" : "This is no tool call.");
    return SCHEMAC_CALL_OTHER;
}

/* Each of these two gives SCHEMAC_CALL_DONE for a tool call, and words anything else. */
static schemac_outcome admit_request(schemac_call *call, const schemac_envelope *envelope) {
    const bool has_method = schemac_has_string(envelope, SCHEMAC_PART_KIND);
    const bool expects_reply = schemac_part_of(envelope, SCHEMAC_PART_ID).begin;
    if (!has_method && schemac_part_of(envelope, SCHEMAC_PART_RESPONSE).begin) {
        (void)other(call, envelope);
        call->request.method.begin = NULL;
        return SCHEMAC_CALL_OTHER;
    }
    if (!has_method || !schemac_part_is(envelope, SCHEMAC_PART_VERSION, SCHEMAC_SPAN("2.0")) ||
        (expects_reply && !has_id(envelope))) {
        return misshapen(call, SCHEMAC_INVALID_REQUEST,
                         "A request is an object with \"jsonrpc\": \"2.0\", a method, and an id "
                         "that is a string or a number.");
    }
    return expects_reply && schemac_part_is(envelope, SCHEMAC_PART_KIND, SCHEMAC_SPAN("tools/call"))
               ? SCHEMAC_CALL_DONE
               : other(call, envelope);
}

static schemac_outcome admit_block(schemac_call *call, const schemac_envelope *envelope) {
    const schemac_span type = call->vendor == SCHEMAC_ANTHROPIC ? SCHEMAC_SPAN("tool_use")
                              : call->vendor == SCHEMAC_OPENAI  ? SCHEMAC_SPAN("function_call")
                                                                : SCHEMAC_SPAN("function");
    return !schemac_has_string(envelope, SCHEMAC_PART_KIND) ||
                   schemac_part_is(envelope, SCHEMAC_PART_KIND, type)
               ? SCHEMAC_CALL_DONE
               : other(call, envelope);
}

static schemac_outcome admit(schemac_call *call, const schemac_envelope *envelope) {
    if (envelope->repeats) {
        return misshapen(call, SCHEMAC_INVALID_REQUEST, "A key occurs twice in the call.");
    }
    const schemac_outcome outcome =
        call->vendor == SCHEMAC_MCP ? admit_request(call, envelope) : admit_block(call, envelope);
    if (outcome == SCHEMAC_CALL_DONE && !schemac_has_string(envelope, SCHEMAC_PART_NAME)) {
        return misshapen(call, SCHEMAC_INVALID_PARAMS, "The call does not name a tool.");
    }
    return outcome;
}

/* JSON-RPC answers neither a notification nor a response. */
static bool goes_unanswered(const schemac_call *call, schemac_outcome outcome) {
    return outcome == SCHEMAC_CALL_OTHER && call->vendor == SCHEMAC_MCP &&
           !(call->request.id.begin && call->request.method.begin);
}

schemac_outcome schemac_dispatch(const schemac_tools *tools, const void *handlers, const char *json,
                                 size_t size, schemac_call *call) {
    schemac_envelope envelope;
    schemac_read_envelope(&envelope, tools, json, size, call);
    const schemac_span arguments = schemac_part_of(&envelope, SCHEMAC_PART_ARGUMENTS);
    const order given = {
        tools,
        handlers,
        envelope.tool,
        {schemac_part_of(&envelope, has_id(&envelope) ? SCHEMAC_PART_ID : SCHEMAC_PART_NONE),
         schemac_part_of(&envelope, schemac_has_string(&envelope, SCHEMAC_PART_NAME)
                                        ? SCHEMAC_PART_NAME
                                        : SCHEMAC_PART_NONE),
         true},
        arguments.begin ? arguments : SCHEMAC_SPAN("{}"),
        envelope.checked,
        envelope.decoded};
    begin_call(call, &given.address);
    schemac_outcome outcome = SCHEMAC_UNLIKELY(envelope.in.cause)
                                  ? schemac_word_unreadable(call, &envelope.in, json, size)
                                  : admit(call, &envelope);
    if (SCHEMAC_LIKELY(outcome == SCHEMAC_CALL_DONE)) {
        outcome = carry_out(&given, call);
    } else if (goes_unanswered(call, outcome)) {
        schemac_drop_reply(call);
        return outcome;
    }
    return schemac_end_reply(call, outcome);
}

const char *schemac_outcome_name(schemac_outcome outcome) {
    static const char *const names[] = {
        [SCHEMAC_CALL_DONE] = "done",
        [SCHEMAC_CALL_REFUSED] = "refused",
        [SCHEMAC_CALL_INVALID] = "invalid",
        [SCHEMAC_CALL_MALFORMED] = "malformed",
        [SCHEMAC_CALL_LIMIT] = "past a limit",
        [SCHEMAC_CALL_UNKNOWN_TOOL] = "unknown tool",
        [SCHEMAC_CALL_NO_HANDLER] = "no handler",
        [SCHEMAC_CALL_MISSHAPEN] = "misshapen",
        [SCHEMAC_CALL_OTHER] = "no tool call",
        [SCHEMAC_CALL_NO_ROOM] = "no room",
    };
    return names[outcome];
}
