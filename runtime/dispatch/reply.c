/* The reply is written as if there were room, and `reply_needed` counts it. If it turns out too
 * long, its text is cut between two characters and its frame is closed there. */
#include <schemac/dispatch/reply.h>

#include <schemac/escape.h>
#include <schemac/report.h>
#include <schemac/syntax.h>

typedef struct {
    const char *text;
    size_t size;
} piece;

#define PIECE(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

typedef struct schemac_frame {
    piece opening;
    piece closing;
    bool failed;
} frame;

#define SUCCESS(opening, closing)                                                                  \
    { PIECE(opening), PIECE(closing), false }
#define FAILURE(opening, closing)                                                                  \
    { PIECE(opening), PIECE(closing), true }
#define RPC_ERROR(code) FAILURE(",\"error\":{\"code\":" #code ",\"message\":\"", "\"}}")
#define MCP_TEXT ",\"result\":{\"content\":[{\"type\":\"text\",\"text\":\""

typedef struct {
    piece head; /* the id follows; for Gemini, the name */
    frame success;
    frame failure;
} reply_form;

/* Where a vendor has no mark for a failure, the text says so. */
static const reply_form forms[] = {
    [SCHEMAC_PLAIN] = {PIECE(""), SUCCESS("", ""), FAILURE("", "")},
    [SCHEMAC_OPENAI] = {PIECE("{\"type\":\"function_call_output\",\"call_id\":"),
                        SUCCESS(",\"output\":\"", "\"}"), FAILURE(",\"output\":\"Error: ", "\"}")},
    [SCHEMAC_OPENAI_CHAT] = {PIECE("{\"role\":\"tool\",\"tool_call_id\":"),
                             SUCCESS(",\"content\":\"", "\"}"),
                             FAILURE(",\"content\":\"Error: ", "\"}")},
    [SCHEMAC_ANTHROPIC] = {PIECE("{\"type\":\"tool_result\",\"tool_use_id\":"),
                           SUCCESS(",\"content\":\"", "\",\"is_error\":false}"),
                           FAILURE(",\"content\":\"", "\",\"is_error\":true}")},
    [SCHEMAC_GEMINI] = {PIECE("{\"functionResponse\":{\"name\":"),
                        SUCCESS(",\"response\":{\"output\":\"", "\"}}}"),
                        FAILURE(",\"response\":{\"error\":\"", "\"}}}")},
    [SCHEMAC_MCP] = {PIECE("{\"jsonrpc\":\"2.0\",\"id\":"),
                     SUCCESS(MCP_TEXT, "\"}],\"isError\":false}}"),
                     FAILURE(MCP_TEXT, "\"}],\"isError\":true}}")},
};

/* From SCHEMAC_PARSE_ERROR on. */
static const frame rpc_errors[] = {RPC_ERROR(-32700), RPC_ERROR(-32600), RPC_ERROR(-32601),
                                   RPC_ERROR(-32602)};

/* Its text is closed already. */
static const frame structured = SUCCESS(MCP_TEXT, ",\"isError\":false}}");

static const piece cut_mark = PIECE(" [cut off]");

static inline void put(schemac_call *call, const char *bytes, size_t size) {
    const size_t at = call->reply_needed;
    call->reply_needed = at + size;
    if (SCHEMAC_LIKELY(at < call->reply_capacity)) {
        const size_t room = call->reply_capacity - at;
        SCHEMAC_MEMCPY(call->reply + at, bytes, size < room ? size : room);
    }
}

SCHEMAC_INLINE void put_piece(schemac_call *call, piece words) {
    put(call, words.text, words.size);
}

SCHEMAC_INLINE void put_span(schemac_call *call, schemac_span text) {
    put(call, text.begin, schemac_span_size(text));
}

/* For a quote, a backslash or a control character. */
static void put_escape(schemac_call *call, char byte) {
    if (byte >= ' ' || byte == '\n') {
        const char escape[] = {'\\', (char)(byte == '\n' ? 'n' : byte)};
        put(call, escape, sizeof escape);
    } else {
        static const char digits[] = "0123456789abcdef";
        const char escape[] = {'\\', 'u', '0', '0', digits[byte >> 4], digits[byte & 15]};
        put(call, escape, sizeof escape);
    }
}

/* The first byte that cannot be copied as it is, or `end`. */
SCHEMAC_INLINE const char *end_of_run(const char *at, const char *end, bool escaping) {
    for (;;) {
        at = schemac_after_plain_words(at, end);
        while (at < end && (unsigned char)*at < 0x80 && !schemac_needs_escape(*at)) {
            at++;
        }
        if (at == end) {
            return at;
        }
        const size_t size = (unsigned char)*at >= 0x80 ? schemac_utf8_size(at, end) : !escaping;
        if (!size) {
            return at;
        }
        at += size;
    }
}

static void put_text(schemac_call *call, schemac_span text) {
    while (text.begin < text.end) {
        const schemac_span run = {text.begin,
                                  end_of_run(text.begin, text.end, call->vendor != SCHEMAC_PLAIN)};
        put_span(call, run);
        if (run.end == text.end) {
            return;
        }
        if ((unsigned char)*run.end < 0x80) {
            put_escape(call, *run.end);
        } else {
            put_span(call, SCHEMAC_SPAN("\xEF\xBF\xBD"));
        }
        text.begin = run.end + 1;
    }
}

SCHEMAC_INLINE void put_label(schemac_call *call, schemac_span label, bool as_json) {
    if (SCHEMAC_UNLIKELY(!label.begin)) {
        put_span(call, call->vendor == SCHEMAC_MCP ? SCHEMAC_SPAN("null") : SCHEMAC_SPAN("\"\""));
    } else if (as_json) {
        put_span(call, label);
    } else {
        put(call, "\"", 1);
        put_text(call, label);
        put(call, "\"", 1);
    }
}

/* For the head, the vendor's longest frame, the mark of a cut and a NUL. */
static size_t least_capacity(const schemac_call *call) {
    const reply_form *const form = &forms[call->vendor];
    const size_t success = form->success.opening.size + form->success.closing.size;
    const size_t failure = form->failure.opening.size + form->failure.closing.size;
    return call->writing.head_size + (success > failure ? success : failure) + cut_mark.size + 1;
}

void schemac_begin_reply(schemac_call *call, const schemac_address *address) {
    const bool named = call->vendor == SCHEMAC_GEMINI;
    call->reply_needed = 0;
    if (call->vendor != SCHEMAC_PLAIN) {
        put_piece(call, forms[call->vendor].head);
        put_label(call, named ? address->name : address->id, address->as_json);
    }
    if (named && address->id.begin) {
        put_span(call, SCHEMAC_SPAN(",\"id\":"));
        put_label(call, address->id, address->as_json);
    }
    call->writing.head_size = call->reply_needed;
    call->writing.least_capacity = least_capacity(call);
}

static void open_frame(schemac_call *call, const frame *around) {
    call->writing.frame = around;
    call->reply_needed = call->writing.head_size;
    put_piece(call, around->opening);
}

void schemac_begin_text(schemac_call *call, schemac_reply_kind kind) {
    const reply_form *const form = &forms[call->vendor];
    if (kind == SCHEMAC_SUCCESS) {
        open_frame(call, &form->success);
    } else if (kind == SCHEMAC_FAILURE || call->vendor != SCHEMAC_MCP) {
        open_frame(call, &form->failure);
    } else {
        open_frame(call, &rpc_errors[kind - SCHEMAC_PARSE_ERROR]);
    }
}

bool schemac_reply_has_failed(const schemac_call *call) {
    return call->writing.frame->failed;
}

/* The last place between two characters of the text that is not past `limit`. A character that
 * starts there is whole in the buffer, since the mark of a cut is longer than any escape. */
static const char *cutting_place(const schemac_call *call, const char *text, const char *limit) {
    if (call->vendor == SCHEMAC_PLAIN) {
        while (((unsigned char)*limit & 0xC0) == 0x80) {
            limit--;
        }
        return limit;
    }
    for (const char *next = text; *text != '"'; text = next) {
        (void)schemac_text_next(&next);
        if (next > limit) {
            break;
        }
    }
    return text;
}

SCHEMAC_COLD static void cut_reply(schemac_call *call) {
    const frame *const around =
        call->writing.frame == &structured ? &forms[SCHEMAC_MCP].success : call->writing.frame;
    const char *const text = call->reply + call->writing.head_size + around->opening.size;
    const char *const limit =
        call->reply + call->reply_capacity - 1 - around->closing.size - cut_mark.size;
    call->reply_needed = (size_t)(cutting_place(call, text, limit) - call->reply);
    put_piece(call, cut_mark);
    put_piece(call, around->closing);
}

static void terminate(schemac_call *call, size_t size) {
    call->reply_size = size;
    if (SCHEMAC_LIKELY(call->reply_capacity)) {
        call->reply[size] = '\0';
    }
}

void schemac_drop_reply(schemac_call *call) {
    call->reply_needed = 0;
    terminate(call, 0);
}

schemac_outcome schemac_end_reply(schemac_call *call, schemac_outcome outcome) {
    put_piece(call, call->writing.frame->closing);
    const size_t whole = call->reply_needed + 1;
    const size_t least = call->writing.least_capacity;
    if (SCHEMAC_UNLIKELY(least > call->reply_capacity)) {
        call->reply_needed = 0;
        outcome = SCHEMAC_CALL_NO_ROOM;
    } else if (SCHEMAC_UNLIKELY(whole > call->reply_capacity)) {
        cut_reply(call);
    }
    terminate(call, call->reply_needed);
    call->reply_needed = whole > least ? whole : least;
    return outcome;
}

void schemac_reply_bytes(schemac_call *call, const char *text, size_t size) {
    if (size && call->writing.frame != &structured) {
        put_text(call, schemac_span_of(text, size));
    }
}

void schemac_reply(schemac_call *call, const char *text) {
    schemac_reply_bytes(call, text, schemac_span_size(schemac_span_of_string(text)));
}

void schemac_reply_integer(schemac_call *call, int64_t value) {
    char digits[sizeof "-9223372036854775808"];
    schemac_report words = {.next = digits, .left = sizeof digits};
    schemac_say(&words, value < 0 ? "-" : "");
    schemac_say_count(&words, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
    schemac_reply_bytes(call, digits, sizeof digits - words.left);
}

/* In JSON a line break can only be white space, and MCP's messages are lines. */
static void put_on_one_line(schemac_call *call, const char *at, const char *end) {
    for (; at < end; at++) {
        put(call, *at == '\n' || *at == '\r' ? " " : at, 1);
    }
}

void schemac_reply_json(schemac_call *call, const char *json, size_t size) {
    const bool failed = schemac_reply_has_failed(call);
    size_t start;
    schemac_begin_text(call, failed ? SCHEMAC_FAILURE : SCHEMAC_SUCCESS);
    schemac_reply_bytes(call, json, size);
    if (call->vendor == SCHEMAC_MCP && !failed &&
        schemac_check_syntax(json, size, 0, &start) == SCHEMAC_OK && json[start] == '{') {
        put_span(call, SCHEMAC_SPAN("\"}],\"structuredContent\":"));
        put_on_one_line(call, json + start, json + size);
        call->writing.frame = &structured;
    }
}

void schemac_reply_refusal(schemac_call *call, const char *reason) {
    schemac_begin_text(call, SCHEMAC_FAILURE);
    schemac_reply(call, reason);
}
