#include "pattern/length.h"

#include <sys/param.h>

/* Shorter repeats cost less as states than counting the text does. */
enum { LONGEST_KEPT_COUNT = 16 };

static bool has_one_length(const term *item) {
    return item->length.least == item->length.most;
}

static bool is_long_repeat(const term *item) {
    const uint32_t count = item->times.most == UNBOUNDED ? item->times.least : item->times.most;
    return item->kind == TERM_REPEAT && has_one_length(item->body) && count > LONGEST_KEPT_COUNT;
}

/* The long repeat whose count follows from the sequence's length, or NULL. */
static const term **deciding_repeat(term_list items) {
    const term **varying = NULL;
    const term **fixed = NULL;
    for (const term **item = items.items; item < items.items + items.count; item++) {
        if (!has_one_length(*item)) {
            if (varying) {
                return NULL;
            }
            varying = item;
        } else if (is_long_repeat(*item) &&
                   (!fixed || (*item)->length.most > (*fixed)->length.most)) {
            fixed = item;
        }
    }
    if (varying) {
        return is_long_repeat(*varying) ? varying : NULL;
    }
    return fixed;
}

/* `whole` must match for the pattern to match, and `at_start` says that it is tried only at the
 * start of the text. */
static const term *without_counts(arena *memory, const term *whole, bool at_start,
                                  count_range *length) {
    if (whole->kind != TERM_SEQUENCE || whole->items.count == 0 ||
        !(at_start || whole->items.items[0]->kind == TERM_START)) {
        return whole;
    }
    term_list items = {0};
    bool nothing_read = true;
    for (size_t i = 0; i < whole->items.count; i++) {
        const term *item = whole->items.items[i];
        nothing_read = nothing_read && item->length.most == 0;
        if (nothing_read && item->kind == TERM_LOOKAHEAD && !item->negated) {
            item = term_lookaround(memory, TERM_LOOKAHEAD, false,
                                   without_counts(memory, item->body, true, length));
        }
        LIST_PUSH(memory, items, item);
    }
    const term **repeat = deciding_repeat(items);
    if (repeat && items.items[items.count - 1]->kind == TERM_END) {
        *repeat = term_repeat(memory, (*repeat)->body, (count_range){0, UNBOUNDED});
        length->least = MAX(length->least, whole->length.least);
        length->most = MIN(length->most, whole->length.most);
    }
    return term_sequence(memory, items);
}

count_range pattern_extract_length(arena *memory, pattern_tree *tree) {
    count_range length = {0, UNBOUNDED};
    tree->root = without_counts(memory, tree->root, false, &length);
    return length;
}
