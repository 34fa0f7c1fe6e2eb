#include <schemac/regex_reader.h>

enum { NO_CHARACTER = 0x110000 };

static uint32_t next(schemac_span *rest) {
    return rest->begin < rest->end ? schemac_text_next(&rest->begin) : NO_CHARACTER;
}

static uint32_t peek(schemac_span rest) {
    return next(&rest);
}

static bool take(schemac_span *rest, uint32_t wanted) {
    return peek(*rest) == wanted && next(rest) == wanted;
}

static bool is_digit(uint32_t character) {
    return character - '0' < 10;
}

static bool is_letter(uint32_t character) {
    return (character | 0x20) - 'a' < 26;
}

/* Reads at most `most` digits, and gives how many there were. */
static size_t digits(schemac_span *rest, uint32_t base, size_t most, uint32_t *value) {
    size_t count = 0;
    *value = 0;
    for (; count < most && schemac_hex_value(peek(*rest)) < base; count++) {
        const uint64_t larger = (uint64_t)*value * base + schemac_hex_value(next(rest));
        *value = larger < SCHEMAC_REGEX_UNBOUNDED ? (uint32_t)larger : SCHEMAC_REGEX_UNBOUNDED;
    }
    return count;
}

static uint32_t hex_escape(schemac_span *rest, size_t size) {
    uint32_t value = 0;
    return digits(rest, 16, size, &value) == size ? value : NO_CHARACTER;
}

/* After \u. */
static uint32_t unicode_escape(schemac_span *rest) {
    if (take(rest, '{')) {
        uint32_t value = 0;
        const bool closed = digits(rest, 16, SIZE_MAX, &value) && take(rest, '}');
        return closed && value < NO_CHARACTER ? value : NO_CHARACTER;
    }
    const uint32_t unit = hex_escape(rest, 4);
    schemac_span ahead = *rest;
    if (unit - 0xD800 < 0x400 && take(&ahead, '\\') && take(&ahead, 'u')) {
        const uint32_t low_bits = hex_escape(&ahead, 4) - 0xDC00;
        if (low_bits < 0x400) {
            *rest = ahead;
            return 0x10000 + ((unit - 0xD800) << 10 | low_bits);
        }
    }
    return unit;
}

/* After a backslash. */
static uint32_t character_escape(schemac_span *rest) {
    uint32_t octal = 0;
    if (digits(rest, 8, peek(*rest) < '4' ? 3 : 2, &octal)) {
        return octal;
    }
    const uint32_t mark = next(rest);
    switch (mark) {
    case 'b':
        return '\b';
    case 'f':
        return '\f';
    case 'n':
        return '\n';
    case 'r':
        return '\r';
    case 't':
        return '\t';
    case 'v':
        return '\v';
    case 'c':
        return is_letter(peek(*rest)) ? next(rest) % 32 : NO_CHARACTER;
    case 'x':
        return hex_escape(rest, 2);
    case 'u':
        return unicode_escape(rest);
    default:
        /* Other dialects give \A, \z, \h and the like a meaning that is not the letter. */
        return is_letter(mark) || is_digit(mark) ? NO_CHARACTER : mark;
    }
}

static schemac_regex_kind character(uint32_t code_point, schemac_regex_token *token) {
    token->low = code_point;
    token->high = code_point;
    return code_point == NO_CHARACTER ? SCHEMAC_REGEX_BAD_ESCAPE : SCHEMAC_REGEX_RANGE;
}

static bool property_word(schemac_span *rest) {
    const char *begin = rest->begin;
    while (is_letter(peek(*rest)) || is_digit(peek(*rest)) || peek(*rest) == '_') {
        (void)next(rest);
    }
    return rest->begin > begin;
}

static schemac_regex_kind property(schemac_span *rest, schemac_regex_token *token) {
    const bool opened = take(rest, '{');
    token->name.begin = rest->begin;
    const bool named = property_word(rest) && (!take(rest, '=') || property_word(rest));
    token->name.end = rest->begin;
    return opened && named && take(rest, '}') ? SCHEMAC_REGEX_PROPERTY : SCHEMAC_REGEX_BAD_PROPERTY;
}

/* After a backslash: the escapes that may stand in a class. */
static schemac_regex_kind class_escape(schemac_span *rest, schemac_regex_token *token) {
    const schemac_span from_mark = *rest;
    const uint32_t mark = next(rest);
    token->negated = mark - 'A' < 26;
    switch (mark | 0x20) {
    case 'd':
        return SCHEMAC_REGEX_DIGIT;
    case 's':
        return SCHEMAC_REGEX_SPACE;
    case 'w':
        return SCHEMAC_REGEX_WORD;
    case 'p':
        return property(rest, token);
    default:
        *rest = from_mark;
        return character(character_escape(rest), token);
    }
}

static uint32_t name_character(schemac_span *rest) {
    if (!take(rest, '\\')) {
        return next(rest);
    }
    return take(rest, 'u') ? unicode_escape(rest) : NO_CHARACTER;
}

/* After <. With no Unicode tables at hand, every character beyond ASCII passes for a letter. */
static bool group_name(schemac_span *rest, schemac_span *name) {
    name->begin = rest->begin;
    name->end = rest->begin;
    do {
        const uint32_t part = name_character(rest);
        const bool may_start =
            is_letter(part) || part == '_' || part == '$' || (part >= 0x80 && part != NO_CHARACTER);
        if (!may_start && !(is_digit(part) && name->end > name->begin)) {
            return false;
        }
        name->end = rest->begin;
    } while (!take(rest, '>'));
    return true;
}

bool schemac_regex_same_name(schemac_span a, schemac_span b) {
    while (a.begin < a.end) {
        if (name_character(&a) != name_character(&b)) {
            return false;
        }
    }
    return b.begin == b.end;
}

/* After a backslash outside a class. */
static schemac_regex_kind atom_escape(schemac_span *rest, schemac_regex_token *token) {
    token->negated = take(rest, 'B');
    if (token->negated || take(rest, 'b')) {
        return SCHEMAC_REGEX_BOUNDARY;
    }
    if (take(rest, 'k')) {
        return take(rest, '<') && group_name(rest, &token->name) ? SCHEMAC_REGEX_REFERENCE
                                                                 : SCHEMAC_REGEX_BAD_NAME;
    }
    if (peek(*rest) != '0' && digits(rest, 10, SIZE_MAX, &token->low)) {
        return SCHEMAC_REGEX_REFERENCE;
    }
    return class_escape(rest, token);
}

static schemac_regex_kind class_atom(schemac_span *rest, schemac_regex_token *token) {
    const uint32_t first = next(rest);
    switch (first) {
    case NO_CHARACTER:
        return SCHEMAC_REGEX_UNCLOSED_CLASS;
    case ']':
        return SCHEMAC_REGEX_CLASS_END;
    case '\\':
        return class_escape(rest, token);
    default:
        return character(first, token);
    }
}

static schemac_regex_kind class_member(schemac_regex_reader *reader, schemac_regex_token *token) {
    const schemac_regex_kind kind = class_atom(&reader->rest, token);
    reader->in_class = kind != SCHEMAC_REGEX_CLASS_END;
    if (reader->loose_atoms) {
        reader->loose_atoms--;
        return kind;
    }
    schemac_span ahead = reader->rest;
    if (!reader->in_class || !take(&ahead, '-') || peek(ahead) == ']') {
        return kind;
    }
    schemac_regex_token last = *token;
    if (kind != SCHEMAC_REGEX_RANGE || class_atom(&ahead, &last) != SCHEMAC_REGEX_RANGE) {
        reader->loose_atoms = 2; /* the dash and what follows it stand for themselves */
        return kind;
    }
    reader->rest = ahead;
    token->high = last.high;
    return token->low <= token->high ? kind : SCHEMAC_REGEX_REVERSED_RANGE;
}

/* After (?, up to the colon: each of i, m and s at most once, on either side of a dash. */
static bool modifiers(schemac_span *rest) {
    uint32_t seen = 0;
    bool dash_seen = false;
    while (!take(rest, ':')) {
        const uint32_t flag = next(rest);
        if (flag == '-' && !dash_seen) {
            dash_seen = true;
        } else if ((flag == 'i' || flag == 'm' || flag == 's') && !(seen >> flag % 32 & 1)) {
            seen |= UINT32_C(1) << flag % 32;
        } else {
            return false;
        }
    }
    return seen != 0;
}

/* After (. */
static schemac_regex_kind group_kind(schemac_span *rest, schemac_regex_token *token) {
    if (!take(rest, '?')) {
        return SCHEMAC_REGEX_CAPTURE;
    }
    if (take(rest, ':')) {
        return SCHEMAC_REGEX_GROUP;
    }
    const bool angled = take(rest, '<');
    token->negated = take(rest, '!');
    if (token->negated || take(rest, '=')) {
        return angled ? SCHEMAC_REGEX_LOOKBEHIND : SCHEMAC_REGEX_LOOKAHEAD;
    }
    if (angled) {
        return group_name(rest, &token->name) ? SCHEMAC_REGEX_CAPTURE : SCHEMAC_REGEX_BAD_NAME;
    }
    return modifiers(rest) ? SCHEMAC_REGEX_MODIFIED_GROUP : SCHEMAC_REGEX_BAD_GROUP;
}

static schemac_regex_kind open_group(schemac_regex_reader *reader, schemac_regex_token *token) {
    if (reader->depth == SCHEMAC_REGEX_MAX_DEPTH) {
        return SCHEMAC_REGEX_TOO_DEEP;
    }
    const schemac_regex_kind kind = group_kind(&reader->rest, token);
    uint8_t *bits = &reader->lookbehinds[reader->depth / 8];
    const unsigned bit = 1U << reader->depth++ % 8;
    *bits = (uint8_t)(kind == SCHEMAC_REGEX_LOOKBEHIND ? *bits | bit : *bits & ~bit);
    return kind;
}

static schemac_regex_kind close_group(schemac_regex_reader *reader) {
    if (reader->depth == 0) {
        return SCHEMAC_REGEX_UNOPENED_GROUP;
    }
    reader->depth--;
    reader->may_repeat = !(reader->lookbehinds[reader->depth / 8] >> reader->depth % 8 & 1);
    return SCHEMAC_REGEX_GROUP_END;
}

/* After {. */
static bool counts(schemac_span *rest, schemac_regex_token *token) {
    if (!digits(rest, 10, SIZE_MAX, &token->low)) {
        return false;
    }
    token->high = token->low;
    if (take(rest, ',') && !digits(rest, 10, SIZE_MAX, &token->high)) {
        token->high = SCHEMAC_REGEX_UNBOUNDED;
    }
    return take(rest, '}');
}

/* Reads nothing unless a whole quantifier is next. Being lazy does not change what matches. */
static bool quantifier(schemac_span *rest, schemac_regex_token *token) {
    schemac_span ahead = *rest;
    const uint32_t mark = next(&ahead);
    if (mark == '*' || mark == '+' || mark == '?') {
        token->low = mark == '+';
        token->high = mark == '?' ? 1 : SCHEMAC_REGEX_UNBOUNDED;
    } else if (mark != '{' || !counts(&ahead, token)) {
        return false;
    }
    (void)take(&ahead, '?');
    *rest = ahead;
    return true;
}

static schemac_regex_kind atom(schemac_regex_reader *reader, uint32_t first,
                               schemac_regex_token *token) {
    switch (first) {
    case '.':
        return SCHEMAC_REGEX_DOT;
    case '[':
        reader->in_class = true;
        token->negated = take(&reader->rest, '^');
        return SCHEMAC_REGEX_CLASS;
    case '\\':
        return atom_escape(&reader->rest, token);
    default:
        return character(first, token);
    }
}

static schemac_regex_kind term(schemac_regex_reader *reader, schemac_regex_token *token) {
    const bool may_repeat = reader->may_repeat;
    reader->may_repeat = false;
    if (quantifier(&reader->rest, token)) {
        if (!may_repeat) {
            return SCHEMAC_REGEX_NOTHING_TO_REPEAT;
        }
        return token->low <= token->high ? SCHEMAC_REGEX_REPEAT : SCHEMAC_REGEX_REVERSED_COUNTS;
    }
    const uint32_t first = next(&reader->rest);
    switch (first) {
    case NO_CHARACTER:
        return reader->depth ? SCHEMAC_REGEX_UNCLOSED_GROUP : SCHEMAC_REGEX_DONE;
    case '|':
        return SCHEMAC_REGEX_BAR;
    case '^':
        return SCHEMAC_REGEX_TEXT_START;
    case '$':
        return SCHEMAC_REGEX_TEXT_END;
    case '(':
        return open_group(reader, token);
    case ')':
        return close_group(reader);
    default:
        break;
    }
    const schemac_regex_kind kind = atom(reader, first, token);
    reader->may_repeat = kind != SCHEMAC_REGEX_BOUNDARY;
    return kind;
}

schemac_regex_token schemac_regex_read(schemac_regex_reader *reader) {
    const char *at = reader->rest.begin;
    schemac_regex_token token = {.at = at, .name = {at, at}};
    token.kind = reader->in_class ? class_member(reader, &token) : term(reader, &token);
    return token;
}
