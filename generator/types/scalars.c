/* The narrowest C type for a number or a string. */
#include "pattern/extent.h"
#include "types/choosing.h"

#include <schemac/decimal.h>

#include <sys/param.h>

/* Formulas share parts, so they are searched only so deep. */
enum { DEEPEST_PROOF = 4, MOST_BYTES_IN_CHARACTER = 4 };

typedef bool claim(const term *atom, const char *limit);

static bool proves(const term *formula, claim *holds, const char *limit, unsigned depth) {
    if (formula->kind > TERM_ONE || depth == DEEPEST_PROOF) {
        return holds(formula, limit);
    }
    const bool needs_all = formula->kind != TERM_ALL;
    for (size_t i = 0; i < formula->operands.count; i++) {
        if (proves(formula->operands.items[i], holds, limit, depth + 1) != needs_all) {
            return !needs_all;
        }
    }
    return needs_all;
}

static bool is_whole(const term *atom, const char *limit) {
    (void)limit;
    bool whole = atom->kind == TERM_NUMBERS;
    for (size_t i = 0; whole && i < atom->texts.count; i++) {
        whole = schemac_decimal_is_integer(slice_span(atom->texts.items[i]));
    }
    return whole || atom->kind == TERM_INTEGER || atom->kind == TERM_PLAIN_INTEGER;
}

/* Whether the numbers that pass lie strictly on zero's side of `limit`. */
static bool stays_short_of(const term *atom, const char *limit) {
    if (atom->kind != TERM_NUMBERS && atom->kind != TERM_BOUND) {
        return false;
    }
    const bool upper = *limit != '-';
    const slice nearest = atom->texts.items[upper ? atom->texts.count - 1 : 0];
    const int order = schemac_decimal_compare(slice_span(slice_of(limit)), slice_span(nearest));
    if (atom->kind == TERM_NUMBERS) {
        return upper ? order > 0 : order < 0;
    }
    return schemac_relation_holds(atom->relation, upper ? -1 : 1) &&
           !schemac_relation_holds(atom->relation, order);
}

void define_number(const chooser *state, c_type *type) {
    static const struct {
        unsigned bits;
        const char *past_unsigned, *past_signed, *before_signed;
    } widths[] = {{8, "256", "128", "-129"},
                  {16, "65536", "32768", "-32769"},
                  {32, "4294967296", "2147483648", "-2147483649"}};
    const term *rules = term_for_form(state->terms, type->rules, FORM_NUMBER);
    type->kind = proves(rules, is_whole, NULL, 0) ? TYPE_INTEGER : TYPE_DOUBLE;
    type->is_signed = !proves(rules, stays_short_of, "-1", 0);
    type->bits = 64;
    for (size_t i = sizeof widths / sizeof *widths; i-- > 0;) {
        const char *past = type->is_signed ? widths[i].past_signed : widths[i].past_unsigned;
        if (proves(rules, stays_short_of, past, 0) &&
            proves(rules, stays_short_of, widths[i].before_signed, 0)) {
            type->bits = widths[i].bits;
        }
    }
}

static uint64_t most_bytes_in_format(const format_check *format) {
    static const struct {
        const char *name;
        uint64_t size;
    } sizes[] = {{"date", 10}, {"ipv4", 15}, {"ipv6", 45}, {"uuid", 36}, {"hostname", 253}};
    for (size_t i = 0; format->header && i < sizeof sizes / sizeof *sizes; i++) {
        if (slice_is(format->name, sizes[i].name)) {
            return sizes[i].size;
        }
    }
    return UNBOUNDED;
}

static uint64_t most_bytes(arena *memory, const term *formula, unsigned depth) {
    uint64_t most = formula->kind == TERM_ALL ? UNBOUNDED : 0;
    switch (formula->kind) {
    case TERM_LENGTH:
        return formula->most < MOST_INLINE_BYTES ? formula->most * MOST_BYTES_IN_CHARACTER
                                                 : UNBOUNDED;
    case TERM_PATTERN:
        return pattern_most_bytes(memory, formula->patterns.items[0]);
    case TERM_FORMAT:
        return most_bytes_in_format(formula->format);
    case TERM_STRINGS:
        for (size_t i = 0; i < formula->texts.count; i++) {
            most = MAX(most, formula->texts.items[i].size);
        }
        return most;
    default:
        if (formula->kind > TERM_ONE || depth == DEEPEST_PROOF) {
            return UNBOUNDED;
        }
    }
    for (size_t i = 0; i < formula->operands.count; i++) {
        const uint64_t part = most_bytes(memory, formula->operands.items[i], depth + 1);
        most = formula->kind == TERM_ALL ? MIN(most, part) : MAX(most, part);
    }
    return most;
}

static void add_value(const chooser *state, c_type *type, map *listed, slice value) {
    if (map_number(listed, value) == type->values.count) {
        LIST_PUSH(state->memory, type->values, value);
    }
}

/* In the order of the schema's own list, as far as there is one. */
static void define_enum(const chooser *state, c_type *type, aspect of, const term *set) {
    map *listed = map_new(state->memory);
    type->kind = TYPE_ENUM;
    for (size_t i = 0; i < of.atoms.count; i++) {
        const place_list values = of.atoms.items[i]->values;
        for (size_t j = 0; j < values.count; j++) {
            if (json_is_string(values.items[j]->json) &&
                term_has_text(set, values.items[j]->text)) {
                add_value(state, type, listed, values.items[j]->text);
            }
        }
    }
    for (size_t i = 0; i < set->texts.count; i++) {
        add_value(state, type, listed, set->texts.items[i]);
    }
}

void define_string(const chooser *state, c_type *type, aspect of) {
    const term *rules = term_for_form(state->terms, type->rules, FORM_STRING);
    const term_list parts = term_conjuncts(state->terms->pool, rules);
    const term *set = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const term *part = parts.items[i];
        if (part->kind == TERM_STRINGS && (!set || part->texts.count < set->texts.count)) {
            set = part;
        }
    }
    if (set) {
        define_enum(state, type, of, set);
        return;
    }
    const uint64_t most = most_bytes(state->memory, rules, 0);
    type->kind = most < MOST_INLINE_BYTES ? TYPE_TEXT : TYPE_STRING;
    type->capacity = type->kind == TYPE_TEXT ? most + 1 : 0;
}
