/* The tests that spare an encoder the validator. One that fails only raises a doubt. */
#include "emit/structs.h"

#include <string.h>

/* Such a bound is exact as a C constant and as a double, and the shortest text of a double lies on
 * the same side of it as the double does. */
static bool is_short_integer(slice number) {
    enum { MOST_EXACT_DIGITS = 15 };
    return number.size <= MOST_EXACT_DIGITS && strspn(number.data, "-0123456789") == number.size;
}

/* NULL if the type rules the failure out. */
static const char *bound_doubt(arena *memory, const c_type *type, const term *bound) {
    const char *limit = bound->texts.items[0].data;
    const bool is_lower = schemac_relation_holds(bound->relation, 1);
    if (type->kind == TYPE_INTEGER && !type->is_signed && *limit <= '0') {
        const bool is_zero = strspn(limit, "-0") == strlen(limit);
        if (is_lower && (!is_zero || bound->relation == SCHEMAC_MINIMUM)) {
            return NULL;
        }
        if (!is_zero || bound->relation == SCHEMAC_EXCLUSIVE_MAXIMUM) {
            return "true";
        }
    }
    return arena_printf(memory, "value %s %s", failing_relation(bound->relation), limit);
}

/* An enum is made from the one set of strings among the rules. */
static bool comes_with_type(const term *rule) {
    return rule->kind == TERM_STRINGS || rule->kind == TERM_INTEGER ||
           rule->kind == TERM_PLAIN_INTEGER;
}

static void add_doubt(buffer *text, const char *doubt) {
    if (doubt) {
        buffer_printf(text, "%s%s", text->size ? " || " : "", doubt);
    }
}

const char *scalar_doubt(function *owner, code *out, const c_type *type) {
    const bool is_number = type->forms == 1U << FORM_NUMBER;
    if (type->kind == TYPE_RAW || type->kind == TYPE_BOOLEAN) {
        const bool is_constant = type->kind == TYPE_BOOLEAN && type->forms != BOOLEAN_FORMS;
        return !is_constant ? NULL : type->forms == 1U << FORM_TRUE ? "!value" : "value";
    }
    simplified *terms = owner->file->terms;
    const term_list rules = term_conjuncts(
        terms->pool, term_for_form(terms, type->rules, is_number ? FORM_NUMBER : FORM_STRING));
    size_t set_count = 0;
    for (size_t i = 0; i < rules.count; i++) {
        const term *rule = rules.items[i];
        set_count += rule->kind == TERM_STRINGS;
        if (term_is_connective(rule) || set_count > 1) {
            return "true";
        }
    }
    buffer by_value = buffer_new(owner->memory);
    buffer by_text = buffer_new(owner->memory);
    for (size_t i = 0; i < rules.count; i++) {
        const term *rule = rules.items[i];
        if (rule->kind == TERM_BOUND && is_short_integer(rule->texts.items[0])) {
            add_doubt(&by_value, bound_doubt(owner->memory, type, rule));
        } else if (!comes_with_type(rule)) {
            add_doubt(&by_text, failure_of(owner, rule));
        }
    }
    if (by_text.size) {
        owner->uses_start = true;
        line(out, "if (!schemac_is_written(to)) {");
        line(out, "return at;");
        line(out, "}");
        if (is_number) {
            line(out, "const schemac_number number = schemac_written_number(start, at, %s);",
                 type->kind == TYPE_INTEGER ? "true" : "false");
        } else {
            line(out, "const schemac_span text = schemac_written_text(start, at);");
        }
        add_doubt(&by_value, by_text.data);
    }
    return by_value.size ? by_value.data : NULL;
}

const char *count_doubt(const emitter *file, const c_type *array) {
    const term_list rules =
        term_conjuncts(file->terms->pool, term_for_form(file->terms, array->rules, FORM_ARRAY));
    buffer text = buffer_new(file->memory);
    for (size_t i = 0; i < rules.count; i++) {
        if (rules.items[i]->kind == TERM_ITEM_COUNT) {
            add_doubt(&text, count_failure(file->memory, rules.items[i], "value->count"));
        }
    }
    return text.size ? text.data : NULL;
}
