#include <schemac/wording.h>

#include <schemac/compiler.h>
#include <schemac/walk.h>

enum { MOST_LISTED = 12 };

static uint64_t read_count(const char **at) {
    uint64_t count = 0;
    for (*at = schemac_next_token(*at); **at >= '0' && **at <= '9'; ++*at) {
        count = count * 10 + (uint64_t)(**at - '0');
    }
    return count;
}

schemac_range schemac_range_of(const schemac_row *row) {
    const char *at = row->text + 1;
    schemac_range range = {read_count(&at), UINT64_MAX};
    if (*at == ',') {
        range.most = read_count(&at);
    }
    return range;
}

void schemac_word_types(schemac_report *report, unsigned types) {
    static const struct {
        unsigned type;
        const char *words;
    } names[] = {
        {SCHEMAC_OBJECT, "an object"},
        {SCHEMAC_ARRAY, "an array"},
        {SCHEMAC_STRING, "a string"},
        {SCHEMAC_NUMBER, "a number"},
        {SCHEMAC_INTEGER, "an integer"},
        {SCHEMAC_PLAIN_INTEGER, "an integer without fraction or exponent"},
        {SCHEMAC_BOOLEAN, "a boolean"},
        {SCHEMAC_NULL, "null"},
    };
    if (types & SCHEMAC_NUMBER) {
        types &= ~(unsigned)(SCHEMAC_INTEGER | SCHEMAC_PLAIN_INTEGER);
    }
    schemac_say(report, types ? "must be " : "no value is allowed here");
    for (size_t i = 0; types; i++) {
        if (types & names[i].type) {
            types &= ~names[i].type;
            schemac_say(report, names[i].words);
            schemac_say(report, !types ? "" : types & (types - 1) ? ", " : " or ");
        }
    }
}

/* Says what comes before an entry of a list, and gives whether the entry should follow. */
static bool word_entry(schemac_report *report, size_t before) {
    if (before <= MOST_LISTED) {
        schemac_say(report, !before ? "" : before < MOST_LISTED ? ", " : ", ...");
    }
    return before < MOST_LISTED;
}

/* Whether the message so far has this value as an entry. */
static bool is_listed(const schemac_report *report, schemac_span value) {
    const size_t size = schemac_span_size(value);
    for (const char *at = report->error.message; (size_t)(report->next - at) > size; at++) {
        if (*at == ' ' && SCHEMAC_MEMCMP(at + 1, value.begin, size) == 0 &&
            (at + 1 + size == report->next || at[1 + size] == ',')) {
            return true;
        }
    }
    return false;
}

void schemac_word_values(schemac_report *report, const char *array, size_t *listed) {
    const bool has_others = *listed;
    schemac_walk values = schemac_walk_into(array, schemac_span_of_string(array).end);
    while (*listed <= MOST_LISTED && schemac_walk_next(&values)) {
        if (!(has_others && is_listed(report, values.value)) && word_entry(report, (*listed)++)) {
            schemac_say_json(report, values.value);
        }
    }
}

void schemac_word_got(schemac_report *report, schemac_span value) {
    schemac_say(report, ", got ");
    if (*value.begin == '{' || *value.begin == '[') {
        schemac_say(report, *value.begin == '{' ? "an object" : "an array");
    } else {
        schemac_say_json(report, value);
    }
}

void schemac_word_scalar(schemac_report *report, const schemac_row *row) {
    static const char *const demands[] = {
        [SCHEMAC_MINIMUM] = "must be at least ",
        [SCHEMAC_MAXIMUM] = "must be at most ",
        [SCHEMAC_EXCLUSIVE_MINIMUM] = "must be greater than ",
        [SCHEMAC_EXCLUSIVE_MAXIMUM] = "must be less than ",
        [SCHEMAC_MULTIPLE_OF] = "must be a multiple of ",
        [SCHEMAC_PATTERN] = "must match the pattern ",
        [SCHEMAC_FORMAT] = "must have the format ",
    };
    schemac_say(report, demands[row->kind]);
    schemac_say_text(report, schemac_span_of_string(row->text));
}

void schemac_word_count(schemac_report *report, const schemac_row *row, uint64_t count) {
    static const char *const units[][2] = {
        [SCHEMAC_LENGTH] = {" character", " characters"},
        [SCHEMAC_ITEM_COUNT] = {" item", " items"},
        [SCHEMAC_CONTAINS] = {" item that matches \"contains\"", " items that match \"contains\""},
        [SCHEMAC_PROPERTY_COUNT] = {" property", " properties"},
    };
    const schemac_range range = schemac_range_of(row);
    const uint64_t bound = count < range.least ? range.least : range.most;
    schemac_say(report, count < range.least ? "must have at least " : "must have at most ");
    schemac_say_count(report, bound);
    schemac_say(report, units[row->kind][bound != 1]);
}

void schemac_word_negation(schemac_report *report, const schemac_row *rows,
                           const schemac_row *operand, schemac_span value) {
    while ((operand->kind == SCHEMAC_ALL || operand->kind == SCHEMAC_REF) && operand->count == 1) {
        operand = &rows[operand->first];
    }
    if (operand->kind == SCHEMAC_REQUIRED && *value.begin == '{') {
        size_t listed = 0;
        schemac_say(report, "must not have ");
        schemac_word_values(report, operand->text, &listed);
        schemac_say(report, listed > 1 ? " together" : "");
    } else if (operand->kind == SCHEMAC_ENUM && *value.begin != '{' && *value.begin != '[') {
        schemac_say(report, "must not be ");
        schemac_say_json(report, value);
    } else {
        schemac_say(report, operand->kind == SCHEMAC_ALL && !operand->count
                                ? "no value is allowed here"
                                : "matches a subschema that it must not");
        schemac_word_got(report, value);
    }
}

void schemac_word_unknown_key(schemac_report *report, const schemac_row *names, size_t count) {
    schemac_say(report, count ? "unknown property; the known ones are " : "unknown property");
    for (size_t i = 0; i < count && word_entry(report, i); i++) {
        schemac_say(report, "\"");
        schemac_say_json(report, schemac_span_of_string(names[i].text));
        schemac_say(report, "\"");
    }
}
