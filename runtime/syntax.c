#include <schemac/syntax.h>

#include <schemac/scan.h>

schemac_status schemac_check_syntax(const char *json, size_t size, size_t max_depth,
                                    size_t *offset) {
    schemac_reader in;
    schemac_read_document(&in, json, size, max_depth, schemac_pass_value);
    if (in.cause != SCHEMAC_READING) {
        *offset = size ? (size_t)(in.stopped_at - json) : 0;
        return in.cause == SCHEMAC_TOO_DEEP ? SCHEMAC_LIMIT : SCHEMAC_MALFORMED;
    }
    /* No value starts with a byte of the byte order mark. */
    *offset = 0;
    while (!schemac_starts_token(json[*offset]) || (unsigned char)json[*offset] >= 0x80) {
        ++*offset;
    }
    return SCHEMAC_OK;
}

/* What the well-formed text before a fault leaves open. */
typedef struct {
    bool in_string;
    bool on_new_line;
    size_t depth;
    char last; /* of the last token, or NUL before the first */
} lead_up;

static lead_up read_lead_up(const char *json, size_t offset) {
    lead_up before = {false, false, 0, '\0'};
    for (size_t i = 0; i < offset; i++) {
        const char byte = json[i];
        before.in_string ^= byte == '"';
        if (before.in_string) {
            i += byte == '\\';
        } else if (schemac_starts_token(byte) && (unsigned char)byte < 0x80) {
            before.depth += byte == '[' || byte == '{';
            before.depth -= byte == ']' || byte == '}';
            before.last = byte;
            before.on_new_line = false;
        } else {
            before.on_new_line |= byte == '\n';
        }
    }
    return before;
}

static bool starts_with(schemac_span text, const char *prefix) {
    while (*prefix && text.begin < text.end && *text.begin == *prefix) {
        text.begin++;
        prefix++;
    }
    return !*prefix;
}

static bool is_utf16(schemac_span text) {
    const bool half_zero = schemac_span_size(text) >= 2 && !text.begin[0] != !text.begin[1];
    return half_zero || starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF");
}

static const char *string_message(schemac_span rest) {
    if (starts_with(rest, "\\ud") || starts_with(rest, "\\uD")) {
        return "broken \\u escape, or half of a surrogate pair";
    }
    if (*rest.begin == '\\') {
        return "broken escape; a backslash itself is written \\\\";
    }
    if (*rest.begin == '\n' || *rest.begin == '\r') {
        return "line break in a string; close the string or write \\n";
    }
    return (unsigned char)*rest.begin < ' ' ? "control character in a string; write it as an escape"
                                            : "the text is not valid UTF-8";
}

/* For what other languages allow. NULL if it is none of that. */
static const char *borrowed_syntax_message(schemac_span rest) {
    static const struct {
        const char *start;
        const char *message;
    } habits[] = {
        {"//", "JSON has no comments"},
        {"/*", "JSON has no comments"},
        {"#", "JSON has no comments"},
        {"'", "JSON strings take double quotes, not single quotes"},
        {"\xE2\x80\x9C", "JSON strings take straight double quotes, not curly ones"},
        {"\xC2\xA0", "a no-break space is not white space in JSON"},
        {"\xEF\xBB\xBF", "a byte order mark may stand only at the very start"},
        {"```", "a Markdown code fence is not part of JSON"},
        {"NaN", "JSON has no NaN"},
        {"Infinity", "JSON has no Infinity"},
        {"True", "Python's True is written true in JSON"},
        {"False", "Python's False is written false in JSON"},
        {"None", "Python's None is written null in JSON"},
        {"undefined", "JSON has no undefined; write null"},
    };
    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++) {
        if (starts_with(rest, habits[i].start)) {
            return habits[i].message;
        }
    }
    return NULL;
}

static const char *token_message(lead_up before, schemac_span rest) {
    const char found = *rest.begin;
    const bool follows_at_once = before.last && rest.begin[-1] == before.last;
    const bool exponent = (before.last | 0x20) == 'e' && schemac_is_digit(rest.begin[-2]);
    if (follows_at_once &&
        (before.last == '-' || before.last == '+' || before.last == '.' || exponent)) {
        return "expected a digit";
    }
    if (follows_at_once && before.last == '0' && schemac_is_digit(found)) {
        return "a number may not have a leading zero";
    }
    if (before.last && !before.depth) {
        return before.on_new_line ? "more text after the value; is this JSON Lines?"
                                  : "more text after the value";
    }
    switch (before.last) {
    case ',':
        return found == ']' || found == '}'
                   ? "JSON allows no trailing comma"
                   : "expected a value, or in an object a key in double quotes";
    case '{':
        return "expected a key in double quotes";
    case '\0':
    case '[':
    case ':':
        return "expected a value";
    case '"':
        return "expected ':' after a key, or ',' or a closing bracket after a value";
    default:
        return "expected ',' or the matching closing bracket";
    }
}

const char *schemac_syntax_message(const char *json, size_t size, size_t offset) {
    if (size && is_utf16(schemac_span_of(json, size))) {
        return "the text is UTF-16; save it as UTF-8";
    }
    const lead_up before = read_lead_up(json, offset);
    if (offset >= size) {
        return before.last || before.in_string ? "the document is cut off"
                                               : "the document is empty";
    }
    const schemac_span rest = {json + offset, json + size};
    if (before.in_string) {
        return string_message(rest);
    }
    const char *const borrowed = borrowed_syntax_message(rest);
    return borrowed ? borrowed : token_message(before, rest);
}
