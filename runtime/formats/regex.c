/* The reader checks the grammar. What is left are the rules that tie two places together. */
#include <schemac/formats/regex.h>

#include <schemac/regex_reader.h>

/* Each group name and each reference by name costs one more reading of the pattern. */
enum { MOST_NAMES = 256 };

static bool defines(const schemac_regex_token *token, schemac_span name) {
    return token->kind == SCHEMAC_REGEX_CAPTURE && schemac_regex_same_name(token->name, name);
}

static bool is_defined(schemac_span text, schemac_span name) {
    schemac_regex_reader reader = {.rest = text};
    schemac_regex_token token;
    do {
        token = schemac_regex_read(&reader);
    } while (token.kind < SCHEMAC_REGEX_DONE && !defines(&token, name));
    return token.kind < SCHEMAC_REGEX_DONE;
}

/* Whether the group just opened shares its name with a later one in the same alternative. */
static bool is_defined_again(schemac_regex_reader reader, schemac_span name) {
    unsigned shared_depth = reader.depth - 1;
    bool other_alternative = false;
    for (;;) {
        const schemac_regex_token token = schemac_regex_read(&reader);
        if (token.kind >= SCHEMAC_REGEX_DONE) {
            return false;
        }
        if (reader.depth < shared_depth) {
            shared_depth = reader.depth;
            other_alternative = false;
        } else if (token.kind == SCHEMAC_REGEX_BAR && reader.depth == shared_depth) {
            other_alternative = true;
        } else if (!other_alternative && defines(&token, name)) {
            return true;
        }
    }
}

bool schemac_format_regex(schemac_span text) {
    schemac_regex_reader reader = {.rest = text};
    size_t captures = 0;
    size_t names = 0;
    uint32_t highest_reference = 0;
    for (;;) {
        const schemac_regex_token token = schemac_regex_read(&reader);
        const bool is_capture = token.kind == SCHEMAC_REGEX_CAPTURE;
        const bool is_reference = token.kind == SCHEMAC_REGEX_REFERENCE;
        if (token.kind >= SCHEMAC_REGEX_DONE) {
            return token.kind == SCHEMAC_REGEX_DONE && highest_reference <= captures;
        }
        captures += is_capture;
        if ((is_capture || is_reference) && schemac_span_size(token.name)) {
            if (++names > MOST_NAMES || (is_capture ? is_defined_again(reader, token.name)
                                                    : !is_defined(text, token.name))) {
                return false;
            }
        } else if (is_reference && token.low > highest_reference) {
            highest_reference = token.low;
        }
    }
}
