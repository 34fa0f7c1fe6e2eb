/* Where the name comes before the arguments, as it mostly does, the tool's own reader checks them
 * on the way, and the call is read only once. */
#include <schemac/dispatch/envelope.h>

#include <schemac/walk.h>

enum { LONGEST_KEY = 16 };

SCHEMAC_INLINE bool same(schemac_span text, schemac_span word) {
    return schemac_span_size(text) == schemac_span_size(word) &&
           SCHEMAC_MEMCMP(text.begin, word.begin, schemac_span_size(word)) == 0;
}

#define ON_KEY(word, part)                                                                         \
    if (same(key, SCHEMAC_SPAN(word))) {                                                           \
        return SCHEMAC_PART_##part;                                                                \
    }

SCHEMAC_INLINE schemac_part inner_part(schemac_vendor vendor, schemac_span key) {
    ON_KEY("name", NAME)
    if (vendor == SCHEMAC_GEMINI) {
        ON_KEY("args", ARGUMENTS)
        ON_KEY("id", ID)
    } else {
        ON_KEY("arguments", ARGUMENTS)
    }
    return SCHEMAC_PART_NONE;
}

SCHEMAC_INLINE schemac_part outer_part(schemac_vendor vendor, schemac_span key) {
    switch (vendor) {
    case SCHEMAC_OPENAI:
        ON_KEY("type", KIND)
        ON_KEY("call_id", ID)
        break;
    case SCHEMAC_OPENAI_CHAT:
        ON_KEY("id", ID)
        ON_KEY("type", KIND)
        ON_KEY("function", INNER)
        return SCHEMAC_PART_NONE;
    case SCHEMAC_ANTHROPIC:
        ON_KEY("type", KIND)
        ON_KEY("id", ID)
        ON_KEY("input", ARGUMENTS)
        break;
    case SCHEMAC_GEMINI:
        ON_KEY("functionCall", INNER)
        ON_KEY("function_call", INNER)
        break;
    case SCHEMAC_MCP:
        ON_KEY("jsonrpc", VERSION)
        ON_KEY("id", ID)
        ON_KEY("method", KIND)
        ON_KEY("params", INNER)
        ON_KEY("result", RESPONSE)
        ON_KEY("error", RESPONSE)
        return SCHEMAC_PART_NONE;
    case SCHEMAC_PLAIN:
        break;
    }
    return inner_part(vendor, key);
}

SCHEMAC_INLINE schemac_part part_for(schemac_vendor vendor, bool inner, schemac_span key) {
    return inner ? inner_part(vendor, key) : outer_part(vendor, key);
}

SCHEMAC_NOINLINE static schemac_part part_for_escaped(schemac_vendor vendor, bool inner,
                                                      schemac_span key) {
    char plain[LONGEST_KEY];
    const size_t size = schemac_text_copy(key, plain, sizeof plain);
    return size <= sizeof plain ? part_for(vendor, inner, schemac_span_of(plain, size))
                                : SCHEMAC_PART_NONE;
}

SCHEMAC_NOINLINE static const schemac_tool *find_escaped(const schemac_tools *tools,
                                                         schemac_span name) {
    char plain[SCHEMAC_LONGEST_TOOL_NAME];
    const size_t size = schemac_text_copy(name, plain, sizeof plain);
    return size <= sizeof plain ? schemac_find_tool(tools, schemac_span_of(plain, size)) : NULL;
}

/* Text with an escape is not found as it stands, unless a tool's name holds a backslash. */
SCHEMAC_INLINE const char *read_name(schemac_envelope *envelope, const char *at) {
    const schemac_span name = schemac_read_string(&envelope->in, &at);
    envelope->tool = schemac_find_tool(envelope->tools, name);
    if (SCHEMAC_UNLIKELY(!envelope->tool || envelope->tools->has_backslash)) {
        envelope->tool = find_escaped(envelope->tools, name);
    }
    return at;
}

SCHEMAC_INLINE const char *read_arguments(schemac_envelope *envelope, const char *at) {
    schemac_reader *const in = &envelope->in;
    const size_t depth_left = in->depth_left;
    const schemac_tool *const tool = envelope->tool;
    const bool checks = envelope->may_check && *at == '{' && tool && tool->read;
    envelope->checked |= checks;
    in->depth_left = schemac_depth_limit(in->context ? in->context->max_depth : 0);
    at = checks ? tool->read(in, at) : schemac_accept_any(in, at);
    in->depth_left = depth_left;
    return at;
}

static const char *read_inner(schemac_envelope *envelope, const char *at);

SCHEMAC_INLINE const char *read_members(schemac_envelope *envelope, const char *at, bool inner) {
    schemac_reader *const in = &envelope->in;
    const schemac_vendor vendor = envelope->call->vendor;
    if (*at != '{') {
        return schemac_pass_value(in, at);
    }
    for (bool more = schemac_enter(in, &at, '}'); more; more = schemac_next(in, &at, '}')) {
        const schemac_span key = schemac_read_key(in, &at);
        schemac_part part = part_for(vendor, inner, key);
        if (!part && in->may_escape) {
            part = part_for_escaped(vendor, inner, key);
        }
        const char *const value = at;
        if (part == SCHEMAC_PART_ARGUMENTS) {
            at = read_arguments(envelope, at);
        } else if (part == SCHEMAC_PART_NAME && *at == '"') {
            at = read_name(envelope, at);
        } else if (part == SCHEMAC_PART_INNER) {
            at = read_inner(envelope, at);
        } else {
            at = schemac_accept_any(in, at);
        }
        if (part && SCHEMAC_LIKELY(!in->cause)) {
            envelope->repeats |= envelope->found >> part & 1;
            envelope->found |= 1U << part;
            envelope->parts[part].begin = value;
            envelope->parts[part].end = at;
        }
    }
    return at;
}

static const char *read_inner(schemac_envelope *envelope, const char *at) {
    return read_members(envelope, at, true);
}

static const char *read_outer(schemac_reader *in, const char *at) {
    return read_members((schemac_envelope *)in, at, false);
}

static void read_once(schemac_envelope *envelope, const char *json, size_t size, bool may_check) {
    envelope->may_check = may_check;
    envelope->found = 0;
    envelope->repeats = false;
    envelope->tool = NULL;
    envelope->checked = false;
    envelope->decoded = NULL;
    schemac_read_document(&envelope->in, json, size, 0, read_outer);
}

void schemac_read_envelope(schemac_envelope *envelope, const schemac_tools *tools, const char *json,
                           size_t size, const schemac_call *call) {
    envelope->in.context = call->context;
    envelope->tools = tools;
    envelope->call = call;
    read_once(envelope, json, size, true);
    if (SCHEMAC_UNLIKELY(envelope->in.cause) && envelope->checked) {
        read_once(envelope, json, size, false);
    }
}

bool schemac_part_is(const schemac_envelope *envelope, schemac_part part, schemac_span string) {
    if (!schemac_has_string(envelope, part)) {
        return false;
    }
    const schemac_span text =
        schemac_unquoted(envelope->parts[part].begin, envelope->parts[part].end);
    return same(text, string) || schemac_text_compare(text, string) == 0;
}
