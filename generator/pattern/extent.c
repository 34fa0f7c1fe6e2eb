#include "pattern/extent.h"

#include "pattern/parse.h"

#include <schemac/text.h>

#include <sys/param.h>

/* Whether every match starts, or ends, with this anchor. */
static bool is_anchored(const term *item, term_kind anchor) {
    if (item->kind == TERM_SEQUENCE && item->items.count) {
        return is_anchored(item->items.items[anchor == TERM_START ? 0 : item->items.count - 1],
                           anchor);
    }
    bool anchored = item->kind == anchor || item->kind == TERM_CHOICE;
    for (size_t i = 0; anchored && i < item->items.count; i++) {
        anchored = is_anchored(item->items.items[i], anchor);
    }
    return anchored;
}

static uint32_t highest_character(const pattern_tree *tree, const term *item) {
    if (item->kind == TERM_SET) {
        const charset set = tree->sets.items[item->set];
        return set.count ? set.items[set.count - 1].end - 1 : 0;
    }
    uint32_t highest = item->kind == TERM_REPEAT ? highest_character(tree, item->body) : 0;
    for (size_t i = 0; i < item->items.count; i++) {
        const uint32_t part = highest_character(tree, item->items.items[i]);
        highest = MAX(highest, part);
    }
    return highest;
}

uint64_t pattern_most_bytes(arena *memory, const pattern *compiled) {
    pattern_tree tree;
    if (!pattern_parse(memory, pattern_source(compiled), &tree, &(pattern_fault){0}) ||
        tree.root->length.most == UNBOUNDED || !is_anchored(tree.root, TERM_START) ||
        !is_anchored(tree.root, TERM_END)) {
        return UINT64_MAX;
    }
    char bytes[4];
    return (uint64_t)tree.root->length.most *
           schemac_utf8_encode(highest_character(&tree, tree.root), bytes);
}
