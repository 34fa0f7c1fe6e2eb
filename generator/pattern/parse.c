#include "pattern/parse.h"

#include "base/map.h"
#include "pattern/unicode.h"

#include <string.h>

enum { MOST_SETS = 2048, MOST_PROPERTIES = 512 };

typedef struct {
    arena *memory;
    pattern_tree *tree;
    schemac_regex_reader reader;
    schemac_regex_token token; /* the next one to use */
    map *set_terms;            /* by the bytes of the set */
    size_t property_count;
    const char *fault;
    const char *fault_at;
} parser;

static const char *const refusals[] = {
    [SCHEMAC_REGEX_REFERENCE] = "back-references cannot be matched in linear time",
    [SCHEMAC_REGEX_MODIFIED_GROUP] = "flags are not supported; for any case write [Aa]",
    [SCHEMAC_REGEX_BAD_ESCAPE] = "this is not an escape of ECMA-262",
    [SCHEMAC_REGEX_BAD_PROPERTY] = "a Unicode property is written \\p{Name} or \\p{Name=Value}",
    [SCHEMAC_REGEX_BAD_GROUP] = "in ECMA-262, (? is followed by one of : = ! <= <! <name>",
    [SCHEMAC_REGEX_BAD_NAME] = "a group's name is an identifier between < and >",
    [SCHEMAC_REGEX_REVERSED_RANGE] = "the range ends before it starts",
    [SCHEMAC_REGEX_REVERSED_COUNTS] = "the repeat's first count is above its second",
    [SCHEMAC_REGEX_NOTHING_TO_REPEAT] = "there is nothing to repeat",
    [SCHEMAC_REGEX_UNCLOSED_CLASS] = "a [ is not closed",
    [SCHEMAC_REGEX_UNCLOSED_GROUP] = "a ( is not closed",
    [SCHEMAC_REGEX_UNOPENED_GROUP] = "this ) closes no group",
    [SCHEMAC_REGEX_TOO_DEEP] = "groups are nested more than 256 deep",
};

/* After a fault the pattern seems to end, so that parsing needs no other way out. */
static void fail(parser *state, const char *message) {
    if (!state->fault) {
        state->fault = message;
        state->fault_at = state->token.at;
    }
    state->token.kind = SCHEMAC_REGEX_DONE;
}

static void advance(parser *state) {
    if (state->token.kind != SCHEMAC_REGEX_DONE) {
        state->token = schemac_regex_read(&state->reader);
    }
    if (refusals[state->token.kind]) {
        fail(state, refusals[state->token.kind]);
    }
}

static const term *set_term(parser *state, charset set) {
    const slice key = {(const char *)set.items, set.count * sizeof *set.items};
    const term **known = map_get(state->set_terms, key);
    if (!known) {
        if (state->tree->sets.count > MOST_SETS) {
            fail(state, "it has more than 2048 different characters and classes");
        }
        known = ARENA_NEW(state->memory, const term *);
        *known = term_set(state->memory, (uint32_t)state->tree->sets.count);
        LIST_PUSH(state->memory, state->tree->sets, set);
        map_put(state->set_terms, key, known);
    }
    return *known;
}

/* `ends` holds the first and the last character of each range. */
static charset ascii_set(arena *memory, const char *ends) {
    charset set = {0};
    for (; *ends; ends += 2) {
        charset_add(memory, &set, (uint32_t)ends[0], (uint32_t)ends[1]);
    }
    return set;
}

static charset word_characters(arena *memory) {
    return ascii_set(memory, "09AZ__az");
}

static charset line_ends(arena *memory) {
    charset set = ascii_set(memory, "\n\n\r\r");
    charset_add(memory, &set, 0x2028, 0x2029);
    return set;
}

static charset spaces(arena *memory) {
    charset set = unicode_property(memory, slice_of("Zs"));
    charset_add_all(memory, &set, line_ends(memory));
    charset_add(memory, &set, '\t', '\f');
    charset_add(memory, &set, 0xFEFF, 0xFEFF);
    charset_tidy(&set);
    return set;
}

static charset property(parser *state) {
    const slice name = {state->token.name.begin, schemac_span_size(state->token.name)};
    const charset set = unicode_property(state->memory, name);
    if (set.count == 0) {
        fail(state, "ECMA-262 has no such Unicode property; a script is written \\p{Script=Greek}");
    } else if (++state->property_count > MOST_PROPERTIES) {
        fail(state, "it names Unicode properties more than 512 times");
    }
    return set;
}

/* What one token stands for, inside a class or outside. */
static charset token_set(parser *state) {
    charset set = {0};
    switch (state->token.kind) {
    case SCHEMAC_REGEX_DOT:
        return charset_complement(state->memory, line_ends(state->memory));
    case SCHEMAC_REGEX_DIGIT:
        set = ascii_set(state->memory, "09");
        break;
    case SCHEMAC_REGEX_SPACE:
        set = spaces(state->memory);
        break;
    case SCHEMAC_REGEX_WORD:
        set = word_characters(state->memory);
        break;
    case SCHEMAC_REGEX_PROPERTY:
        set = property(state);
        break;
    default:
        charset_add(state->memory, &set, state->token.low, state->token.high);
        return set;
    }
    return state->token.negated ? charset_complement(state->memory, set) : set;
}

static charset character_class(parser *state) {
    const bool negated = state->token.negated;
    charset set = {0};
    for (advance(state); !state->fault && state->token.kind != SCHEMAC_REGEX_CLASS_END;
         advance(state)) {
        charset_add_all(state->memory, &set, token_set(state));
    }
    charset_tidy(&set);
    return negated ? charset_complement(state->memory, set) : set;
}

/* \b is (?<=\w)(?!\w)|(?<!\w)(?=\w), and \B the other two pairs. */
static const term *boundary(parser *state) {
    arena *memory = state->memory;
    const bool sides_differ = !state->token.negated;
    const term *word = set_term(state, word_characters(memory));
    term_list cases = {0};
    for (int none_before = 0; none_before <= 1; none_before++) {
        const bool none_after = none_before != sides_differ;
        term_list sides = {0};
        LIST_PUSH(memory, sides, term_lookaround(memory, TERM_LOOKBEHIND, none_before, word));
        LIST_PUSH(memory, sides, term_lookaround(memory, TERM_LOOKAHEAD, none_after, word));
        LIST_PUSH(memory, cases, term_sequence(memory, sides));
    }
    return term_choice(memory, cases);
}

static const term *disjunction(parser *state);

static const term *group(parser *state) {
    advance(state);
    return disjunction(state);
}

/* Leaves the atom's last token as the next one. */
static const term *atom(parser *state) {
    const bool negated = state->token.negated;
    switch (state->token.kind) {
    case SCHEMAC_REGEX_CAPTURE:
    case SCHEMAC_REGEX_GROUP:
        return group(state);
    case SCHEMAC_REGEX_LOOKAHEAD:
        return term_lookaround(state->memory, TERM_LOOKAHEAD, negated, group(state));
    case SCHEMAC_REGEX_LOOKBEHIND:
        return term_lookaround(state->memory, TERM_LOOKBEHIND, negated, group(state));
    case SCHEMAC_REGEX_TEXT_START:
        return term_anchor(state->memory, TERM_START);
    case SCHEMAC_REGEX_TEXT_END:
        return term_anchor(state->memory, TERM_END);
    case SCHEMAC_REGEX_BOUNDARY:
        return boundary(state);
    case SCHEMAC_REGEX_CLASS:
        return set_term(state, character_class(state));
    default:
        return set_term(state, token_set(state));
    }
}

static const term *repeated_atom(parser *state) {
    const term *body = atom(state);
    advance(state);
    if (state->token.kind != SCHEMAC_REGEX_REPEAT) {
        return body;
    }
    const count_range times = {state->token.low, state->token.high};
    advance(state);
    return term_repeat(state->memory, body, times);
}

static const term *alternative(parser *state) {
    term_list items = {0};
    while (state->token.kind != SCHEMAC_REGEX_BAR && state->token.kind != SCHEMAC_REGEX_GROUP_END &&
           state->token.kind != SCHEMAC_REGEX_DONE) {
        LIST_PUSH(state->memory, items, repeated_atom(state));
    }
    return term_sequence(state->memory, items);
}

static const term *disjunction(parser *state) {
    term_list items = {0};
    LIST_PUSH(state->memory, items, alternative(state));
    while (state->token.kind == SCHEMAC_REGEX_BAR) {
        advance(state);
        LIST_PUSH(state->memory, items, alternative(state));
    }
    return term_choice(state->memory, items);
}

schemac_span pattern_span(arena *memory, slice text) {
    if (text.size == 0 || !memchr(text.data, '\\', text.size)) {
        return schemac_span_of(text.size ? text.data : "", text.size);
    }
    buffer quoted = buffer_new(memory);
    buffer_json_string(&quoted, text);
    return schemac_span_of(quoted.data + 1, quoted.size - 2);
}

bool pattern_parse(arena *memory, slice source, pattern_tree *tree, pattern_fault *fault) {
    const schemac_span text = pattern_span(memory, source);
    parser state = {
        .memory = memory, .tree = tree, .reader = {.rest = text}, .set_terms = map_new(memory)};
    *tree = (pattern_tree){0};
    (void)set_term(&state, charset_complement(memory, (charset){0})); /* SET_OF_ALL */
    tree->root = group(&state);
    if (state.fault) {
        const schemac_span before = {text.begin, state.fault_at};
        *fault = (pattern_fault){state.fault, schemac_text_copy(before, NULL, 0)};
    }
    return !state.fault;
}
