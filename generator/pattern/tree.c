#include "pattern/tree.h"

#include <sys/param.h>

uint32_t count_sum(uint32_t a, uint32_t b) {
    return (uint32_t)MIN((uint64_t)a + b, UNBOUNDED);
}

uint32_t count_product(uint32_t a, uint32_t b) {
    return (uint32_t)MIN((uint64_t)a * b, UNBOUNDED);
}

static term *keep(arena *memory, term made) {
    term *kept = ARENA_NEW(memory, term);
    *kept = made;
    return kept;
}

const term *term_set(arena *memory, uint32_t set) {
    return keep(memory, (term){.kind = TERM_SET, .set = set, .length = {1, 1}});
}

const term *term_anchor(arena *memory, term_kind kind) {
    return keep(memory, (term){.kind = kind});
}

const term *term_lookaround(arena *memory, term_kind kind, bool negated, const term *body) {
    return keep(memory, (term){.kind = kind, .body = body, .negated = negated});
}

uint32_t term_optional_rounds(const term *repeat) {
    return repeat->times.most == UNBOUNDED ? 0 : repeat->times.most - repeat->times.least;
}

const term *term_repeat(arena *memory, const term *body, count_range times) {
    const bool reads_nothing = body->length.most == 0;
    if (times.most == 0 || (reads_nothing && times.least == 0)) {
        return term_sequence(memory, (term_list){0});
    }
    if (reads_nothing) {
        return body;
    }
    term *repeat = keep(memory, (term){.kind = TERM_REPEAT, .body = body, .times = times});
    repeat->length.least = count_product(body->length.least, times.least);
    repeat->length.most = count_product(body->length.most, times.most);
    repeat->widest_optional = MAX(body->widest_optional, term_optional_rounds(repeat));
    return repeat;
}

static void append(arena *memory, term *sequence, term_list items) {
    for (size_t i = 0; i < items.count; i++) {
        const term *item = items.items[i];
        if (item->kind == TERM_SEQUENCE) {
            append(memory, sequence, item->items);
            continue;
        }
        LIST_PUSH(memory, sequence->items, item);
        sequence->length.least = count_sum(sequence->length.least, item->length.least);
        sequence->length.most = count_sum(sequence->length.most, item->length.most);
        sequence->widest_optional = MAX(sequence->widest_optional, item->widest_optional);
    }
}

const term *term_sequence(arena *memory, term_list items) {
    term *sequence = keep(memory, (term){.kind = TERM_SEQUENCE});
    append(memory, sequence, items);
    return sequence->items.count == 1 ? sequence->items.items[0] : sequence;
}

const term *term_choice(arena *memory, term_list items) {
    if (items.count == 1) {
        return items.items[0];
    }
    term *choice = keep(memory, (term){.kind = TERM_CHOICE, .items = items});
    choice->length.least = UNBOUNDED;
    for (size_t i = 0; i < items.count; i++) {
        choice->length.least = MIN(choice->length.least, items.items[i]->length.least);
        choice->length.most = MAX(choice->length.most, items.items[i]->length.most);
        choice->widest_optional = MAX(choice->widest_optional, items.items[i]->widest_optional);
    }
    return choice;
}
