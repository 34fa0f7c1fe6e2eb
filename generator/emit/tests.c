/* The tests of a value itself, each as the C condition under which it fails. */
#include "base/c_text.h"
#include "emit/emitter.h"

#include <string.h>

static const char *span_text(arena *memory, slice number) {
    buffer text = buffer_new(memory);
    buffer_puts(&text, "SCHEMAC_SPAN(");
    c_text(&text, number);
    buffer_putc(&text, ')');
    return text.data;
}

static const char *comparison(arena *memory, slice bound, const char *relation) {
    const bool natural = strspn(bound.data, "0123456789") == bound.size;
    const char *call =
        natural ? "schemac_compare_to_natural(number" : "schemac_decimal_compare(number.text";
    return arena_printf(memory, "%s, %s) %s 0", call, span_text(memory, bound), relation);
}

const char *failing_relation(schemac_kind bound) {
    static const char *const relations[] = {[SCHEMAC_MINIMUM] = "<",
                                            [SCHEMAC_MAXIMUM] = ">",
                                            [SCHEMAC_EXCLUSIVE_MINIMUM] = "<=",
                                            [SCHEMAC_EXCLUSIVE_MAXIMUM] = ">="};
    return relations[bound];
}

static const char *number_failure(function *owner, const term *atom) {
    switch (atom->kind) {
    case TERM_INTEGER:
        return "!schemac_is_integer(number)";
    case TERM_PLAIN_INTEGER:
        return "!schemac_is_plain(number)";
    case TERM_BOUND:
        return comparison(owner->memory, atom->texts.items[0], failing_relation(atom->relation));
    case TERM_MULTIPLE_OF:
        return arena_printf(owner->memory, "!schemac_decimal_is_multiple(number.text, %s)",
                            span_text(owner->memory, atom->texts.items[0]));
    default:
        if (atom->texts.count == 1) {
            return comparison(owner->memory, atom->texts.items[0], "!=");
        }
        return arena_printf(owner->memory, "!schemac_is_listed(number, %s, %zu)",
                            texts_table(owner->file, atom->texts, owner->subject, "numbers"),
                            atom->texts.count);
    }
}

/* `too_few` and `too_many` each lack only the bound and `closing`. */
static const char *range_failure(arena *memory, const term *atom, const char *too_few,
                                 const char *too_many, const char *closing) {
    buffer text = buffer_new(memory);
    if (atom->least) {
        buffer_printf(&text, "%s%s%s", too_few, c_count(memory, atom->least), closing);
    }
    if (atom->most != UNBOUNDED) {
        buffer_printf(&text, "%s%s%s%s", atom->least ? " || " : "", too_many,
                      c_count(memory, atom->most), closing);
    }
    return text.data;
}

const char *count_failure(arena *memory, const term *atom, const char *counter) {
    if (atom->least && atom->least == atom->most) {
        return arena_printf(memory, "%s != %s", counter, c_count(memory, atom->least));
    }
    return range_failure(memory, atom, arena_printf(memory, "%s < ", counter),
                         arena_printf(memory, "%s > ", counter), "");
}

static size_t seen_bit(const body *planned, slice key) {
    size_t low = 0;
    for (size_t high = planned->names.count; low + 1 < high;) {
        const size_t middle = low + (high - low) / 2;
        *(slice_compare(key, planned->names.items[middle].text) < 0 ? &high : &low) = middle;
    }
    return planned->names.items[low].seen_bit;
}

static const char *missing_keys(function *owner, index_list bits) {
    buffer text = buffer_new(owner->memory);
    for (size_t word = 0; word < owner->seen.words; word++) {
        const uint64_t mask = mask_in_word(bits, word);
        if (mask) {
            buffer_printf(&text, "%s(~%s & %s) != 0", text.size ? " || " : "",
                          word_of(owner->memory, owner->seen, word), c_mask(owner->memory, mask));
        }
    }
    return text.data;
}

const char *failure_of(function *owner, const term *atom) {
    arena *memory = owner->memory;
    switch (atom->kind) {
    case TERM_LENGTH:
        return range_failure(memory, atom, "schemac_is_shorter(text, ", "schemac_is_longer(text, ",
                             ")");
    case TERM_PATTERN:
        return arena_printf(memory, "!%s(text)",
                            pattern_function(owner->file, atom->patterns.items[0], owner->subject));
    case TERM_FORMAT:
        return arena_printf(memory, "!%s(text)", format_function(owner->file, atom->format));
    case TERM_ITEM_COUNT:
    case TERM_PROPERTY_COUNT:
        owner->uses_count = true;
        return count_failure(memory, atom, "count");
    case TERM_CONTAINS:
        return count_failure(memory, atom, contains_counter(owner, atom));
    case TERM_UNIQUE_ITEMS:
        owner->uses_count = true;
        need_header(owner->file, "schemac/repeats.h");
        return arena_printf(memory, "schemac_repeats_an_item(in, &at, %s, count, sieve)",
                            value_start(owner));
    case TERM_REQUIRED: {
        size_t bit = seen_bit(owner->body, atom->texts.items[0]);
        return missing_keys(owner, (index_list){&bit, 1, 1});
    }
    default:
        return number_failure(owner, atom);
    }
}

static const char *opposite(arena *memory, const char *condition) {
    return condition[0] == '!' ? condition + 1 : arena_printf(memory, "!(%s)", condition);
}

static bool is_plain_requirement(const test *each) {
    return each->atom->kind == TERM_REQUIRED && !each->negated;
}

/* Joins the tests from `first` on that have its effect, and marks them done. */
static const char *joint_failure(function *owner, size_t first, bool *done) {
    const body *planned = owner->body;
    buffer text = buffer_new(owner->memory);
    index_list required = {0};
    for (size_t i = first; i < planned->tests.count; i++) {
        const test *each = &planned->tests.items[i];
        if (!effect_equals(each->failure, planned->tests.items[first].failure)) {
            continue;
        }
        done[i] = true;
        if (is_plain_requirement(each)) {
            LIST_PUSH(owner->memory, required, seen_bit(planned, each->atom->texts.items[0]));
        } else {
            const char *failure = failure_of(owner, each->atom);
            buffer_printf(&text, "%s%s", text.size ? " || " : "",
                          each->negated ? opposite(owner->memory, failure) : failure);
        }
    }
    if (required.count) {
        buffer_printf(&text, "%s%s", text.size ? " || " : "", missing_keys(owner, required));
    }
    return text.data;
}

void emit_tests(function *owner, code *out) {
    const body *planned = owner->body;
    bool *done = ARENA_ARRAY(owner->memory, bool, planned->tests.count);
    for (size_t i = 0; i < planned->tests.count; i++) {
        const effect failure = planned->tests.items[i].failure;
        if (!done[i]) {
            emit_effect_if(owner, out, joint_failure(owner, i, done), failure,
                           place_if_fatal(owner, failure));
        }
    }
}

const char *contains_counter(const function *owner, const term *atom) {
    const term_list counted = owner->body->counted;
    return counted.count == 1
               ? "contained"
               : arena_printf(owner->memory, "contained_%zu", term_list_find(counted, atom) + 1);
}
