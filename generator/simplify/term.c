#include "simplify/term.h"

#include "base/sort.h"

#include <schemac/decimal.h>

#include <stdlib.h>

/* Longer lists are not copied into their parent: a long chain would cost its length squared. */
enum { LONGEST_FLATTENED = 64 };

term_pool *term_pool_new(arena *memory) {
    term_pool *pool = ARENA_NEW(memory, term_pool);
    *pool =
        (term_pool){.memory = memory, .by_identity = map_new(memory), .key = buffer_new(memory)};
    pool->always = term_make(pool, (term){.kind = TERM_ALL});
    pool->never = term_make(pool, (term){.kind = TERM_ANY});
    return pool;
}

static slice identity(buffer *key, const term *sketch) {
    const uint64_t fields[] = {
        sketch->kind, sketch->operands.count, sketch->patterns.count,    sketch->least,
        sketch->most, sketch->relation,       (uintptr_t)sketch->source, sketch->format != NULL};
    key->size = 0;
    buffer_append(key, KEY_OF(fields));
    for (size_t i = 0; i < sketch->operands.count; i++) {
        const term *operand = sketch->operands.items[i];
        buffer_append(key, KEY_OF(operand));
    }
    for (size_t i = 0; i < sketch->patterns.count; i++) {
        buffer_append(key, KEY_OF(sketch->patterns.items[i]));
    }
    for (size_t i = 0; i < sketch->texts.count; i++) {
        buffer_append(key, KEY_OF(sketch->texts.items[i].size));
        buffer_append(key, sketch->texts.items[i]);
    }
    if (sketch->format) {
        buffer_puts(key, sketch->format->function);
    }
    return buffer_slice(key);
}

const term *term_make(term_pool *pool, term sketch) {
    const slice key = identity(&pool->key, &sketch);
    term *made = map_get(pool->by_identity, key);
    if (!made) {
        made = ARENA_NEW(pool->memory, term);
        *made = sketch;
        made->id = pool->all.count;
        map_put(pool->by_identity, key, made);
        LIST_PUSH(pool->memory, pool->all, made);
    }
    return made;
}

static int compare_ids(const void *a, const void *b) {
    const size_t left = (*(const term *const *)a)->id;
    const size_t right = (*(const term *const *)b)->id;
    return (left > right) - (left < right);
}

static int compare_strings(const void *a, const void *b) {
    return slice_compare(*(const slice *)a, *(const slice *)b);
}

static int compare_numbers(const void *a, const void *b) {
    const slice *left = a;
    const slice *right = b;
    return schemac_decimal_compare(schemac_span_of(left->data, left->size),
                                   schemac_span_of(right->data, right->size));
}

typedef int comparison(const void *a, const void *b);

static comparison *text_order(term_kind kind) {
    return kind == TERM_NUMBERS ? compare_numbers : compare_strings;
}

void term_list_tidy(term_list *terms) {
    terms->count = sort_distinct(terms->items, terms->count, sizeof *terms->items, compare_ids);
}

size_t term_list_find(term_list terms, const term *wanted) {
    const term **found =
        terms.count ? bsearch(&wanted, terms.items, terms.count, sizeof *terms.items, compare_ids)
                    : NULL;
    return found ? (size_t)(found - terms.items) : terms.count;
}

void term_texts_tidy(term_kind kind, slice_list *texts) {
    texts->count = sort_distinct(texts->items, texts->count, sizeof(slice), text_order(kind));
}

bool term_has_text(const term *atom, slice text) {
    return atom->texts.count && bsearch(&text, atom->texts.items, atom->texts.count, sizeof text,
                                        text_order(atom->kind));
}

bool term_selects_key(const term *selection, slice key) {
    bool covered = term_has_text(selection, key);
    for (size_t i = 0; i < selection->patterns.count && !covered; i++) {
        covered = pattern_matches(selection->patterns.items[i], key);
    }
    return covered != (selection->kind == TERM_OTHER_PROPERTIES);
}

/* Alternative sets of strings or of numbers become one set. Under ONE they must not overlap. */
static term_list with_sets_joined(term_pool *pool, term_kind connective, term_list operands,
                                  term_kind set) {
    term_list others = {0};
    term joined = {.kind = set};
    size_t set_count = 0;
    for (size_t i = 0; i < operands.count; i++) {
        set_count += operands.items[i]->kind == set;
    }
    if (set_count < 2) {
        return operands;
    }
    for (size_t i = 0; i < operands.count; i++) {
        const term *operand = operands.items[i];
        if (operand->kind != set) {
            LIST_PUSH(pool->memory, others, operand);
            continue;
        }
        LIST_APPEND(pool->memory, joined.texts, operand->texts);
    }
    const size_t with_repeats = joined.texts.count;
    term_texts_tidy(set, &joined.texts);
    if (connective == TERM_ONE && joined.texts.count != with_repeats) {
        return operands;
    }
    LIST_PUSH(pool->memory, others, term_make(pool, joined));
    return others;
}

/* A set stands bare, without the FORMS that goes with it, only after the split by form. */
static term_list with_all_sets_joined(term_pool *pool, term_kind connective, term_list operands) {
    operands = with_sets_joined(pool, connective, operands, TERM_STRINGS);
    return with_sets_joined(pool, connective, operands, TERM_NUMBERS);
}

static const term *all_or_any(term_pool *pool, term_kind kind, term_list operands) {
    const term *decisive = kind == TERM_ALL ? pool->never : pool->always;
    term_list flat = {0};
    for (size_t i = 0; i < operands.count; i++) {
        const term *operand = operands.items[i];
        if (operand == decisive) {
            return decisive;
        }
        if (operand->kind != kind || operand->operands.count > LONGEST_FLATTENED) {
            LIST_PUSH(pool->memory, flat, operand);
            continue;
        }
        LIST_APPEND(pool->memory, flat, operand->operands);
    }
    if (kind == TERM_ANY) {
        flat = with_all_sets_joined(pool, kind, flat);
    }
    term_list_tidy(&flat);
    return flat.count == 1 ? flat.items[0]
                           : term_make(pool, (term){.kind = kind, .operands = flat});
}

const term *term_all(term_pool *pool, term_list operands) {
    return all_or_any(pool, TERM_ALL, operands);
}

const term *term_any(term_pool *pool, term_list operands) {
    return all_or_any(pool, TERM_ANY, operands);
}

const term *term_of_forms(term_pool *pool, unsigned mask) {
    return term_make(pool, (term){.kind = TERM_FORMS, .least = mask});
}

const term *term_both(term_pool *pool, const term *a, const term *b) {
    const term *both[] = {a, b};
    return term_all(pool, (term_list){both, 2, 2});
}

static const term *either(term_pool *pool, const term *a, const term *b) {
    const term *both[] = {a, b};
    return term_any(pool, (term_list){both, 2, 2});
}

/* Takes the terms that stand more than once out of the list. */
static term_list take_repeated(term_pool *pool, term_list *terms) {
    term_list once = {0};
    term_list repeated = {0};
    if (terms->count) {
        qsort(terms->items, terms->count, sizeof *terms->items, compare_ids);
    }
    for (size_t i = 0; i < terms->count; i++) {
        const term *each = terms->items[i];
        if ((i && terms->items[i - 1] == each) ||
            (i + 1 < terms->count && terms->items[i + 1] == each)) {
            LIST_PUSH(pool->memory, repeated, each);
        } else {
            LIST_PUSH(pool->memory, once, each);
        }
    }
    *terms = once;
    return repeated;
}

const term *term_one(term_pool *pool, term_list operands) {
    term_list open = {0};
    size_t holding = 0;
    for (size_t i = 0; i < operands.count; i++) {
        if (operands.items[i] == pool->always) {
            holding++;
        } else if (operands.items[i] != pool->never) {
            LIST_PUSH(pool->memory, open, operands.items[i]);
        }
    }
    if (holding) {
        return holding > 1 ? pool->never : term_not(pool, term_any(pool, open));
    }
    const term_list repeated = take_repeated(pool, &open);
    if (repeated.count) {
        return term_both(pool, term_not(pool, term_any(pool, repeated)), term_one(pool, open));
    }
    open = with_all_sets_joined(pool, TERM_ONE, open);
    if (open.count < 2) {
        return term_any(pool, open);
    }
    return term_make(pool, (term){.kind = TERM_ONE, .operands = open});
}

const term *term_not(term_pool *pool, const term *operand) {
    if (operand == pool->always || operand == pool->never) {
        return operand == pool->always ? pool->never : pool->always;
    }
    if (operand->kind == TERM_NOT) {
        return operand->operands.items[0];
    }
    term negation = {.kind = TERM_NOT};
    LIST_PUSH(pool->memory, negation.operands, operand);
    return term_make(pool, negation);
}

const term *term_if(term_pool *pool, const term *condition, const term *then,
                    const term *otherwise) {
    if (condition == pool->always || then == otherwise) {
        return then;
    }
    if (condition == pool->never) {
        return otherwise;
    }
    if (then == pool->always) {
        return either(pool, condition, otherwise);
    }
    if (otherwise == pool->never) {
        return term_both(pool, condition, then);
    }
    if (then == pool->never) {
        return term_both(pool, term_not(pool, condition), otherwise);
    }
    term choice = {.kind = TERM_IF};
    LIST_PUSH(pool->memory, choice.operands, condition);
    LIST_PUSH(pool->memory, choice.operands, then);
    LIST_PUSH(pool->memory, choice.operands, otherwise);
    return term_make(pool, choice);
}

const term *term_rebuild(term_pool *pool, const term *model, term_list operands) {
    switch (model->kind) {
    case TERM_ONE:
        return term_one(pool, operands);
    case TERM_NOT:
        return term_not(pool, operands.items[0]);
    case TERM_IF:
        return term_if(pool, operands.items[0], operands.items[1], operands.items[2]);
    default:
        return all_or_any(pool, model->kind, operands);
    }
}

bool term_is_connective(const term *formula) {
    return formula->kind <= TERM_IF;
}

bool term_selects_parts(const term *formula) {
    return formula->kind >= TERM_ITEMS;
}

value_form term_form(const term *atom) {
    if (atom->kind <= TERM_MULTIPLE_OF) {
        return FORM_NUMBER;
    }
    if (atom->kind <= TERM_FORMAT) {
        return FORM_STRING;
    }
    return atom->kind <= TERM_CONTAINS || atom->kind == TERM_ITEMS ? FORM_ARRAY : FORM_OBJECT;
}

/* The roots and, below each term that `opens`, its operands. */
static term_list reach(term_pool *pool, term_list roots, bool (*opens)(const term *formula)) {
    term_list reached = {0};
    const size_t visit = ++pool->visit_count;
    while (pool->last_visits.count < pool->all.count) {
        LIST_PUSH(pool->memory, pool->last_visits, 0);
    }
    term_list next = roots;
    for (size_t opened = 0;; opened++) {
        for (size_t i = 0; i < next.count; i++) {
            if (pool->last_visits.items[next.items[i]->id] != visit) {
                pool->last_visits.items[next.items[i]->id] = visit;
                LIST_PUSH(pool->memory, reached, next.items[i]);
            }
        }
        if (opened == reached.count) {
            term_list_tidy(&reached);
            return reached;
        }
        next = opens(reached.items[opened]) ? reached.items[opened]->operands : (term_list){0};
    }
}

term_list term_closure(term_pool *pool, term_list roots) {
    return reach(pool, roots, term_is_connective);
}

static bool is_conjunction(const term *formula) {
    return formula->kind == TERM_ALL;
}

term_list term_conjuncts(term_pool *pool, const term *formula) {
    term_list conjuncts = reach(pool, (term_list){&formula, 1, 1}, is_conjunction);
    size_t kept = 0;
    for (size_t i = 0; i < conjuncts.count; i++) {
        if (!is_conjunction(conjuncts.items[i])) {
            conjuncts.items[kept++] = conjuncts.items[i];
        }
    }
    conjuncts.count = kept;
    return conjuncts;
}
