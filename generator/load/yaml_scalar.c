/* Numbers are respelled as JSON digit by digit, so that none is rounded. */
#include "load/yaml_scalar.h"

#include <schemac/text.h>
#include <string.h>
#include <yaml.h>

#define DIGITS "0123456789"

/* In `words`, a bar ends each word. */
static bool is_among(slice text, const char *words) {
    for (const char *word = words; *word; word += strcspn(word, "|") + 1) {
        if (slice_equals(text, (slice){word, strcspn(word, "|")})) {
            return true;
        }
    }
    return false;
}

static yaml_scalar refusal(const char *fault) {
    return (yaml_scalar){.fault = fault};
}

static bool has_radix(slice text, const char *prefix, const char *digits) {
    return text.size > 2 && strncmp(text.data, prefix, 2) == 0 &&
           strspn(text.data + 2, digits) == text.size - 2;
}

static yaml_scalar radix_number(arena *memory, slice text, unsigned radix) {
    if (text.size - 2 > MAX_RADIX_DIGITS) {
        return refusal(arena_printf(memory, "the number has more than the limit of %d digits",
                                    MAX_RADIX_DIGITS));
    }
    /* The decimal digits grow leftwards from the end of the room. */
    const size_t room = 2 * text.size;
    char *digits = ARENA_ARRAY(memory, char, room + 1);
    memset(digits, '0', room);
    size_t first = room - 1;
    for (size_t i = 2; i < text.size; i++) {
        unsigned carry = schemac_hex_value((unsigned char)text.data[i]);
        for (size_t at = room; at > first || carry; carry /= 10) {
            at--;
            carry += (unsigned)(digits[at] - '0') * radix;
            digits[at] = (char)('0' + carry % 10);
            first = at < first ? at : first;
        }
    }
    return (yaml_scalar){.type = JSON_REAL, .text = {digits + first, room - first}};
}

static slice take_digits(const char **at) {
    const slice digits = {*at, strspn(*at, DIGITS)};
    *at += digits.size;
    return digits;
}

static const char *past_sign(const char *at) {
    return at + (*at == '-' || *at == '+');
}

static bool is_exponent_or_nothing(const char *at, const char *end) {
    if (*at != 'e' && *at != 'E') {
        return at == end;
    }
    at = past_sign(at + 1);
    return take_digits(&at).size && at == end;
}

/* A decimal number if the text is one, or else a string. */
static yaml_scalar decimal_or_string(arena *memory, slice text) {
    const char *at = past_sign(text.data);
    slice whole = take_digits(&at);
    const bool has_point = *at == '.';
    at += has_point;
    const slice fraction = take_digits(&at);
    if (whole.size + fraction.size == 0 || !is_exponent_or_nothing(at, text.data + text.size)) {
        return (yaml_scalar){.type = JSON_STRING, .text = text};
    }
    while (whole.size && whole.data[0] == '0') {
        whole = (slice){whole.data + 1, whole.size - 1};
    }
    buffer number = buffer_new(memory);
    buffer_puts(&number, text.data[0] == '-' ? "-" : "");
    buffer_append(&number, whole.size ? whole : slice_of("0"));
    if (has_point) {
        buffer_putc(&number, '.');
        buffer_append(&number, fraction.size ? fraction : slice_of("0"));
    }
    buffer_puts(&number, at);
    return (yaml_scalar){.type = JSON_REAL, .text = buffer_slice(&number)};
}

yaml_scalar yaml_plain_scalar(arena *memory, slice text) {
    if (is_among(text, "|~|null|Null|NULL|")) {
        return (yaml_scalar){.type = JSON_NULL, .text = slice_of("null")};
    }
    if (is_among(text, "true|True|TRUE|")) {
        return (yaml_scalar){.type = JSON_TRUE, .text = slice_of("true")};
    }
    if (is_among(text, "false|False|FALSE|")) {
        return (yaml_scalar){.type = JSON_FALSE, .text = slice_of("false")};
    }
    if (is_among(slice_of(past_sign(text.data)), ".inf|.Inf|.INF|") ||
        is_among(text, ".nan|.NaN|.NAN|")) {
        return refusal(
            arena_printf(memory, "JSON has no number %s; quote it if it is a string", text.data));
    }
    if (has_radix(text, "0x", DIGITS "abcdefABCDEF")) {
        return radix_number(memory, text, 16);
    }
    if (has_radix(text, "0o", "01234567")) {
        return radix_number(memory, text, 8);
    }
    return decimal_or_string(memory, text);
}

static bool fits_tag(yaml_scalar scalar, const char *tag) {
    switch (scalar.type) {
    case JSON_NULL:
        return strcmp(tag, YAML_NULL_TAG) == 0;
    case JSON_TRUE:
    case JSON_FALSE:
        return strcmp(tag, YAML_BOOL_TAG) == 0;
    case JSON_REAL:
        return strcmp(tag, YAML_FLOAT_TAG) == 0 ||
               (strcmp(tag, YAML_INT_TAG) == 0 && !strpbrk(scalar.text.data, ".eE"));
    default:
        return false;
    }
}

yaml_scalar yaml_tagged_scalar(arena *memory, slice text, const char *tag) {
    if (strcmp(tag, YAML_STR_TAG) == 0 || strcmp(tag, "!") == 0) {
        return (yaml_scalar){.type = JSON_STRING, .text = text};
    }
    const yaml_scalar scalar = yaml_plain_scalar(memory, text);
    return scalar.fault || fits_tag(scalar, tag) ? scalar : refusal(yaml_tag_fault(memory, tag));
}

const char *yaml_tag_fault(arena *memory, const char *tag) {
    static const char standard[] = "tag:yaml.org,2002:";
    const size_t size = sizeof standard - 1;
    const char *written =
        strncmp(tag, standard, size) == 0 ? arena_printf(memory, "!!%s", tag + size) : tag;
    return arena_printf(memory, "the YAML tag %s has no meaning in JSON for this value", written);
}
