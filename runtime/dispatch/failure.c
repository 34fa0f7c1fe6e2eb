#include <schemac/dispatch/failure.h>

#include <schemac/syntax.h>
#include <schemac/walk.h>

enum { LONGEST_SHOWN_NAME = 128, MOST_SUGGESTED = 8, PAIR_WORDS = 8 };

static void word_errors(schemac_call *call, const schemac_context *context, bool with_offsets) {
    for (size_t i = 0; i < context->error_count; i++) {
        const schemac_error *const error = &context->errors[i];
        schemac_reply(call, "\n- ");
        schemac_reply_bytes(call, error->instance_location, error->instance_location_size);
        schemac_reply(call, error->instance_location_size ? ": " : "");
        if (with_offsets) {
            schemac_reply(call, "at byte ");
            schemac_reply_integer(call, (int64_t)error->offset);
            schemac_reply(call, ": ");
        }
        schemac_reply(call, error->message);
    }
    schemac_reply(call, context->out_of_room ? "\n- and more" : "");
}

schemac_outcome schemac_word_arguments(schemac_call *call, schemac_status status,
                                       const schemac_context *context) {
    static const struct {
        schemac_outcome outcome;
        const char *fault;
        const char *remedy;
    } wordings[] = {
        [SCHEMAC_INVALID] = {SCHEMAC_CALL_INVALID, " are invalid",
                             "\nCorrect them and call the tool again."},
        [SCHEMAC_MALFORMED] = {SCHEMAC_CALL_MALFORMED, " are not valid JSON",
                               "\nCall the tool again with one complete JSON object."},
        [SCHEMAC_LIMIT] = {SCHEMAC_CALL_LIMIT, " are too large for this program",
                           "\nCall the tool again with less."},
    };
    schemac_reply_refusal(call, "The arguments of ");
    schemac_reply(call, call->tool);
    schemac_reply(call, wordings[status].fault);
    schemac_reply(call, context->error_count ? ":" : ".");
    word_errors(call, context, status == SCHEMAC_MALFORMED);
    schemac_reply(call, wordings[status].remedy);
    return wordings[status].outcome;
}

/* The pairs of neighbouring letters in a name, whatever their case and the order of its words. */
typedef struct {
    uint64_t bits[PAIR_WORDS];
} pair_set;

static size_t pair_at(const char *at) {
    const size_t first = (unsigned char)at[0] | 0x20U;
    return (first * 31 + ((unsigned char)at[1] | 0x20U)) % ((size_t)64 * PAIR_WORDS);
}

static pair_set pairs_of(schemac_span name) {
    pair_set pairs = {{0}};
    for (const char *at = name.begin; name.end - at > 1; at++) {
        pairs.bits[pair_at(at) / 64] |= UINT64_C(1) << pair_at(at) % 64;
    }
    return pairs;
}

typedef struct {
    const schemac_tool *tool;
    size_t likeness;
} suggestion;

static suggestion suggest(const schemac_tool *tool, const pair_set *pairs, size_t name_size) {
    size_t shared = 0;
    for (size_t i = 0; i + 1 < tool->name_size; i++) {
        const size_t pair = pair_at(tool->name + i);
        shared += (size_t)(pairs->bits[pair / 64] >> pair % 64 & 1);
    }
    const suggestion made = {tool, shared * 1024 / (tool->name_size + name_size + 1)};
    return made;
}

/* Names the tools that have a handler, those most like `name` first. */
static void word_choices(schemac_call *call, const schemac_tools *tools, const void *handlers,
                         schemac_span name) {
    const pair_set pairs = pairs_of(name);
    suggestion best[MOST_SUGGESTED + 1];
    size_t count = 0;
    for (const schemac_tool *tool = tools->list; tool < tools->list + tools->count; tool++) {
        if (schemac_handler_of(tool, handlers) || schemac_fallback_of(handlers)) {
            const suggestion next = suggest(tool, &pairs, schemac_span_size(name));
            size_t place = count < MOST_SUGGESTED ? count : MOST_SUGGESTED;
            for (; place && best[place - 1].likeness < next.likeness; place--) {
                best[place] = best[place - 1];
            }
            best[place] = next;
            count++;
        }
    }
    const char *const lead = count > MOST_SUGGESTED ? " The closest are: " : " The tools are: ";
    for (size_t i = 0; i < count && i < MOST_SUGGESTED; i++) {
        schemac_reply(call, i ? ", " : lead);
        schemac_reply(call, best[i].tool->name);
    }
    schemac_reply(call, count ? "." : "");
}

/* The start of the name as plain text, in `room` if it had to be unescaped. */
static schemac_span shown_name(const schemac_address *address, char room[LONGEST_SHOWN_NAME]) {
    if (!address->as_json) {
        const size_t size = schemac_span_size(address->name);
        return schemac_span_of(address->name.begin,
                               size < LONGEST_SHOWN_NAME ? size : LONGEST_SHOWN_NAME);
    }
    schemac_span rest = schemac_unquoted(address->name.begin, address->name.end);
    size_t size = 0;
    while (rest.begin < rest.end && size + 4 <= LONGEST_SHOWN_NAME) {
        size += schemac_utf8_encode(schemac_text_next(&rest.begin), room + size);
    }
    return schemac_span_of(room, size);
}

schemac_outcome schemac_word_missing_tool(schemac_call *call, const schemac_tools *tools,
                                          const void *handlers, const schemac_address *address) {
    char room[LONGEST_SHOWN_NAME];
    const schemac_span name = shown_name(address, room);
    schemac_begin_text(call, call->tool ? SCHEMAC_FAILURE : SCHEMAC_INVALID_PARAMS);
    schemac_reply(call, call->tool ? "The tool \"" : "Unknown tool \"");
    schemac_reply_bytes(call, name.begin, schemac_span_size(name));
    schemac_reply(call, call->tool ? "\" is not available here." : "\".");
    word_choices(call, tools, handlers, name);
    return call->tool ? SCHEMAC_CALL_NO_HANDLER : SCHEMAC_CALL_UNKNOWN_TOOL;
}

schemac_outcome schemac_word_unreadable(schemac_call *call, const schemac_reader *in,
                                        const char *json, size_t size) {
    if (in->cause == SCHEMAC_TOO_DEEP) {
        schemac_begin_text(call, SCHEMAC_INVALID_REQUEST);
        schemac_reply(call, "The call is nested too deeply. Send it again with fewer levels.");
        return SCHEMAC_CALL_LIMIT;
    }
    const size_t offset = size ? (size_t)(in->stopped_at - json) : 0;
    schemac_begin_text(call, SCHEMAC_PARSE_ERROR);
    schemac_reply(call, "The call is not valid JSON:\n- at byte ");
    schemac_reply_integer(call, (int64_t)offset);
    schemac_reply(call, ": ");
    schemac_reply(call, schemac_syntax_message(json, size, offset));
    schemac_reply(call, "\nSend it again as one complete JSON object.");
    return SCHEMAC_CALL_MALFORMED;
}
