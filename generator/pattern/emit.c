/* Writes a compiled pattern as C: its tables, and a function that hands them to the runtime. */
#include "pattern/compiled.h"

#include "base/c_text.h"
#include "base/template.h"

#include <string.h>

enum { LINE_WIDTH = 100 };

/* The items of an initialiser. */
typedef struct {
    buffer text;
    size_t line_start;
    bool line_is_open;
} item_list;

static void add_item(item_list *list, const char *item) {
    if (!list->line_is_open || list->text.size - list->line_start + strlen(item) + 2 > LINE_WIDTH) {
        buffer_puts(&list->text, list->text.size ? "\n" : "");
        list->line_start = list->text.size;
        list->line_is_open = true;
        buffer_puts(&list->text, "   ");
    }
    buffer_putc(&list->text, ' ');
    buffer_puts(&list->text, item);
    buffer_putc(&list->text, ',');
}

/* Each row starts a line. */
static void add_number(item_list *list, size_t index, size_t row_size, uint32_t number) {
    char digits[sizeof "4294967295"] = {0};
    char *first = &digits[sizeof digits - 1];
    do { /* tables are most of the output, and printf would be most of the time */
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    list->line_is_open = list->line_is_open && index % row_size != 0;
    add_item(list, first);
}

static const char *byte_rows(arena *memory, const uint8_t *bytes, size_t count, size_t row_size) {
    item_list list = {.text = buffer_new(memory)};
    for (size_t i = 0; i < count; i++) {
        add_number(&list, i, row_size, bytes[i]);
    }
    return list.text.data;
}

static const char *decimal(arena *memory, size_t number) {
    return arena_printf(memory, "%zu", number);
}

/* Appends the alphabet's tables, and gives its initialiser. */
static const char *emit_alphabet(buffer *out, const pattern *compiled,
                                 const schemac_alphabet *alphabet, const char *name) {
    arena *memory = out->memory;
    buffer source = buffer_new(memory);
    c_comment_text(&source, compiled->source);
    item_list ranges = {.text = buffer_new(memory)};
    for (size_t i = 0; i < alphabet->range_count; i++) {
        add_item(&ranges, arena_printf(memory, "SCHEMAC_FROM(0x%X, %u)",
                                       alphabet->ranges[i] >> SCHEMAC_CLASS_BITS,
                                       alphabet->ranges[i] % MOST_CLASSES));
    }
    TEMPLATE(out, "pattern/alphabet.c.in", {"name", name}, {"source", source.data},
             {"direct", byte_rows(memory, alphabet->direct, alphabet->direct_count, 32)},
             {"ranges", ranges.text.data});
    return arena_printf(memory, "{%s_direct, %s_ranges, %u, %u}", name, name,
                        alphabet->direct_count, alphabet->range_count);
}

/* Empty, or a test and the && after it. */
static const char *length_test(arena *memory, const pattern *compiled) {
    if (!pattern_bounds_length(compiled)) {
        return "";
    }
    const count_range length = compiled->length;
    return arena_printf(memory, "schemac_length_within(text, %u, %s) &&\n           ", length.least,
                        length.most == UNBOUNDED ? "SCHEMAC_ANY_LENGTH"
                                                 : decimal(memory, length.most));
}

/* Appends the runs if there are any, and gives the pointer to them. */
static const char *emit_runs(buffer *out, const schemac_dfa *dfa, const char *name) {
    const size_t count = dfa->first_plain - (size_t)SCHEMAC_DFA_FIRST_RUN;
    if (count == 0) {
        return "NULL";
    }
    TEMPLATE(out, "pattern/runs.c.in", {"name", name},
             {"runs", byte_rows(out->memory, dfa->runs, count * SCHEMAC_DFA_RUN_SIZE,
                                SCHEMAC_DFA_RUN_SIZE)});
    return arena_printf(out->memory, "%s_runs", name);
}

static void emit_dfa(buffer *out, const pattern *compiled, const char *name) {
    arena *memory = out->memory;
    const schemac_dfa *dfa = &compiled->dfa.runtime;
    const automaton *plain = &compiled->dfa.plain;
    const char *alphabet = emit_alphabet(out, compiled, &dfa->alphabet, name);
    const char *runs = emit_runs(out, dfa, name);
    item_list table = {.text = buffer_new(memory)};
    for (size_t i = 0; i < (size_t)(1 + plain->class_count) * plain->state_count; i++) {
        add_number(&table, i, plain->state_count, dfa_cell(plain, i));
    }
    TEMPLATE(out, "pattern/dfa.c.in", {"name", name}, {"alphabet", alphabet}, {"runs", runs},
             {"cell", dfa->state_count <= SCHEMAC_DFA_NARROW_STATES ? "uint8_t" : "uint16_t"},
             {"table", table.text.data}, {"state_count", decimal(memory, dfa->state_count)},
             {"start", decimal(memory, dfa->start)},
             {"first_plain", decimal(memory, dfa->first_plain)},
             {"length_test", length_test(memory, compiled)});
}

static const char *step_items(arena *memory, const nfa_program *program) {
    static const char *const actions[] = {
        [SCHEMAC_NFA_READ] = "READ",           [SCHEMAC_NFA_FORK] = "FORK",
        [SCHEMAC_NFA_JUMP] = "JUMP",           [SCHEMAC_NFA_ALLOW] = "ALLOW",
        [SCHEMAC_NFA_AGAIN] = "AGAIN",         [SCHEMAC_NFA_TIMES] = "TIMES",
        [SCHEMAC_NFA_READ_MANY] = "READ_MANY", [SCHEMAC_NFA_AT_START] = "AT_START",
        [SCHEMAC_NFA_AT_END] = "AT_END",       [SCHEMAC_NFA_IF] = "IF",
        [SCHEMAC_NFA_UNLESS] = "UNLESS",       [SCHEMAC_NFA_MATCH] = "MATCH"};
    item_list list = {.text = buffer_new(memory)};
    for (size_t i = 0; i < program->steps.count; i++) {
        const schemac_nfa_step step = program->steps.items[i];
        add_item(&list, arena_printf(memory, "{SCHEMAC_NFA_%s, %u, %u}", actions[step.action],
                                     step.counter, step.argument));
        list.line_is_open = step.action != SCHEMAC_NFA_MATCH;
    }
    return list.text.data;
}

static const char *part_items(arena *memory, const nfa_program *program) {
    item_list list = {.text = buffer_new(memory)};
    for (size_t i = 0; i < program->parts.count; i++) {
        const schemac_nfa_part part = program->parts.items[i];
        add_item(&list,
                 arena_printf(memory,
                              "{.first_step = %u, .step_count = %u, .first_word = %u, "
                              ".word_count = %u,\n     .backward = %s, .in_step = %s}",
                              part.first_step, part.step_count, part.first_word, part.word_count,
                              part.backward ? "true" : "false", part.in_step ? "true" : "false"));
    }
    return list.text.data;
}

static void emit_nfa(buffer *out, const pattern *compiled, const char *name) {
    arena *memory = out->memory;
    const schemac_nfa *nfa = &compiled->nfa;
    const char *alphabet = emit_alphabet(out, compiled, &nfa->alphabet, name);
    TEMPLATE(out, "pattern/nfa.c.in", {"name", name}, {"alphabet", alphabet},
             {"sets", byte_rows(memory, nfa->sets, compiled->set_count * nfa->set_size, SIZE_MAX)},
             {"steps", step_items(memory, &compiled->program)},
             {"parts", part_items(memory, &compiled->program)},
             {"set_size", decimal(memory, nfa->set_size)},
             {"part_count", decimal(memory, nfa->part_count)},
             {"word_count", decimal(memory, compiled->program.word_count)},
             {"length_test", length_test(memory, compiled)});
}

void pattern_emit(buffer *out, const pattern *compiled, const char *name) {
    if (compiled->method == PATTERN_DFA) {
        emit_dfa(out, compiled, name);
    } else {
        emit_nfa(out, compiled, name);
    }
}

const char *pattern_header(const pattern *compiled) {
    return compiled->method == PATTERN_DFA ? "schemac/pattern.h" : "schemac/nfa.h";
}
