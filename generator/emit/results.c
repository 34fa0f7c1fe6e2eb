/* The end of a body: from the clauses that failed to its verdict and its results. */
#include "emit/emitter.h"

#include <string.h>

/* A formula nested deeper than this gets a variable, as does one that is used twice. */
enum { DEEPEST_EXPRESSION = 3 };

typedef struct {
    const char *text; /* true if the formula holds */
    size_t depth;     /* 0 if it needs no parentheses */
    size_t uses;
} expression;

typedef struct {
    function *owner;
    term_list formulas; /* operands first */
    expression *expressions;
} formula_writer;

static expression *expression_of(const formula_writer *state, const term *formula) {
    return &state->expressions[term_list_find(state->formulas, formula)];
}

static const char *as_operand(const formula_writer *state, const term *formula) {
    const expression *each = expression_of(state, formula);
    return each->depth ? arena_printf(state->owner->memory, "(%s)", each->text) : each->text;
}

static const char *negation(const formula_writer *state, const term *formula) {
    const char *text = as_operand(state, formula);
    const expression *whole = expression_of(state, formula);
    if (formula->kind == TERM_ONE && whole->depth) {
        return arena_printf(state->owner->memory, "%.*s!= 1",
                            (int)(strlen(whole->text) - strlen("== 1")), whole->text);
    }
    return text[0] == '!' ? text + 1 : arena_printf(state->owner->memory, "!%s", text);
}

/* The clauses among the operands are tested a word at a time. */
static const char *list_text(const formula_writer *state, term_kind kind, term_list operands) {
    function *owner = state->owner;
    const char *joint = kind == TERM_ALL ? " && " : kind == TERM_ANY ? " || " : " + ";
    buffer text = buffer_new(owner->memory);
    index_list bits = {0};
    for (size_t i = 0; i < operands.count; i++) {
        if (operands.items[i]->kind == TERM_CLAUSE) {
            LIST_PUSH(owner->memory, bits,
                      owner->body->clause_bits.items[operands.items[i]->least]);
        }
    }
    for (size_t word = 0; word < owner->failed.words; word++) {
        const uint64_t mask = mask_in_word(bits, word);
        if (mask) {
            const char *opening = kind == TERM_ALL   ? "!("
                                  : kind == TERM_ANY ? "(~"
                                                     : "schemac_count_to_two(~";
            buffer_printf(&text, "%s%s%s & %s)%s", text.size ? joint : "", opening,
                          word_of(owner->memory, owner->failed, word), c_mask(owner->memory, mask),
                          kind == TERM_ANY ? " != 0" : "");
        }
    }
    for (size_t i = 0; i < operands.count; i++) {
        if (operands.items[i]->kind != TERM_CLAUSE) {
            buffer_printf(&text, "%s%s", text.size ? joint : "",
                          as_operand(state, operands.items[i]));
        }
    }
    buffer_puts(&text, kind == TERM_ONE ? " == 1" : "");
    return text.size ? text.data : kind == TERM_ALL ? "true" : "false";
}

static const char *formula_text(const formula_writer *state, const term *formula) {
    const term *const *operands = formula->operands.items;
    switch (formula->kind) {
    case TERM_CLAUSE:
        state->owner->reads_failed = true;
        return list_text(state, TERM_ALL, (term_list){&formula, 1, 1});
    case TERM_NOT:
        return arena_printf(state->owner->memory, "!%s", as_operand(state, operands[0]));
    case TERM_IF:
        if (operands[2] == state->owner->file->plan->pool->always) {
            return arena_printf(state->owner->memory, "%s || %s", negation(state, operands[0]),
                                as_operand(state, operands[1]));
        }
        return arena_printf(state->owner->memory, "%s ? %s : %s", as_operand(state, operands[0]),
                            as_operand(state, operands[1]), as_operand(state, operands[2]));
    default:
        return list_text(state, formula->kind, formula->operands);
    }
}

static formula_writer write_formulas(function *owner, code *out, term_list roots) {
    formula_writer state = {owner, term_closure(owner->file->plan->pool, roots), NULL};
    state.expressions = ARENA_ARRAY(owner->memory, expression, state.formulas.count);
    term_list used = {0};
    LIST_APPEND(owner->memory, used, roots);
    for (size_t i = 0; i < state.formulas.count; i++) {
        LIST_APPEND(owner->memory, used, state.formulas.items[i]->operands);
    }
    for (size_t i = 0; i < used.count; i++) {
        expression_of(&state, used.items[i])->uses++;
    }
    size_t variable_count = 0;
    for (size_t i = 0; i < state.formulas.count; i++) {
        const term *formula = state.formulas.items[i];
        expression *each = &state.expressions[i];
        each->text = formula_text(&state, formula);
        for (size_t j = 0; j < formula->operands.count; j++) {
            const size_t depth = expression_of(&state, formula->operands.items[j])->depth + 1;
            each->depth = depth > each->depth ? depth : each->depth;
        }
        if (each->depth > DEEPEST_EXPRESSION || (each->depth && each->uses > 1)) {
            line(out, "const bool holds_%zu = %s;", ++variable_count, each->text);
            *each = (expression){.text = arena_printf(owner->memory, "holds_%zu", variable_count)};
        }
    }
    return state;
}

/* The results that are a clause lie at their own bits of `failed`; others are known already. */
static void emit_plain_results(function *owner, code *out, bit_variable result) {
    const term_list results = owner->body->results;
    index_list clauses = {0};
    index_list failing = {0};
    for (size_t i = 0; i < results.count; i++) {
        if (results.items[i]->kind == TERM_CLAUSE) {
            LIST_PUSH(owner->memory, clauses, i);
        } else if (results.items[i] == owner->file->plan->pool->never) {
            LIST_PUSH(owner->memory, failing, i);
        }
    }
    const bool has_other_bits =
        !clauses.count || owner->body->bit_count > clauses.items[clauses.count - 1] + 1;
    for (size_t word = 0; word < result.words; word++) {
        const uint64_t copied = mask_in_word(clauses, word);
        const uint64_t constant = mask_in_word(failing, word);
        const char *value = c_mask(owner->memory, constant);
        if (copied) {
            const char *own = word_of(owner->memory, owner->failed, word);
            own = has_other_bits
                      ? arena_printf(owner->memory, "(%s & %s)", own, c_mask(owner->memory, copied))
                      : own;
            value = constant ? arena_printf(owner->memory, "%s | %s", own, value) : own;
            owner->reads_failed = true;
        }
        line(out, "%s = %s;", word_of(owner->memory, result, word), value);
    }
}

void emit_results(function *owner, code *out) {
    const body *planned = owner->body;
    const bool has_condition = planned->condition != owner->file->plan->pool->always;
    term_list roots = {0};
    if (has_condition) {
        LIST_PUSH(owner->memory, roots, planned->condition);
    }
    for (size_t i = 0; i < planned->results.count; i++) {
        if (planned->results.items[i]->operands.count) {
            LIST_PUSH(owner->memory, roots, planned->results.items[i]);
        }
    }
    const formula_writer state = write_formulas(owner, out, roots);
    if (has_condition) {
        emit_effect_if(owner, out, negation(&state, planned->condition), (effect){.fatal = true},
                       value_start(owner));
    }
    const bit_variable result = {"result", words_for(planned->results.count), true};
    emit_plain_results(owner, out, result);
    for (size_t i = 0; i < planned->results.count; i++) {
        if (planned->results.items[i]->operands.count) {
            line(out, "%s |= %s ? 0 : %s;", word_of(owner->memory, result, i / 64),
                 as_operand(&state, planned->results.items[i]),
                 c_mask(owner->memory, UINT64_C(1) << i % 64));
        }
    }
    if (owner->failed.words && !owner->reads_failed) {
        line(out, "(void)failed;");
    }
}
