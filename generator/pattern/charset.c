#include "pattern/charset.h"

#include <stdlib.h>

void charset_add(arena *memory, charset *set, uint32_t first, uint32_t last) {
    LIST_PUSH(memory, *set, (code_range){first, last + 1});
}

void charset_add_all(arena *memory, charset *set, charset more) {
    for (size_t i = 0; i < more.count; i++) {
        LIST_PUSH(memory, *set, more.items[i]);
    }
}

static int by_begin(const void *a, const void *b) {
    return (int)((const code_range *)a)->begin - (int)((const code_range *)b)->begin;
}

void charset_tidy(charset *set) {
    if (set->count < 2) {
        return;
    }
    qsort(set->items, set->count, sizeof *set->items, by_begin);
    code_range *last = set->items;
    for (size_t i = 1; i < set->count; i++) {
        if (set->items[i].begin > last->end) {
            *++last = set->items[i];
        } else if (set->items[i].end > last->end) {
            last->end = set->items[i].end;
        }
    }
    set->count = (size_t)(last - set->items) + 1;
}

charset charset_complement(arena *memory, charset set) {
    charset gaps = {0};
    for (size_t i = 0; i <= set.count; i++) {
        const code_range gap = {i > 0 ? set.items[i - 1].end : 0,
                                i < set.count ? set.items[i].begin : CODE_POINT_COUNT};
        if (gap.begin < gap.end) {
            LIST_PUSH(memory, gaps, gap);
        }
    }
    return gaps;
}
