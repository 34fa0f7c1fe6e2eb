/* Counts from the nearest milestone, so that many faults on one long line cost no more than few. */
#include "load/position.h"

#include <string.h>

enum { MILESTONE_SPACING = 256 };

size_t text_start(slice text) {
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t size = sizeof mark - 1;
    return text.size >= size && memcmp(text.data, mark, size) == 0 ? size : 0;
}

static bool ends_line(slice text, size_t at) {
    const bool before_line_feed = at + 1 < text.size && text.data[at + 1] == '\n';
    return text.data[at] == '\n' || (text.data[at] == '\r' && !before_line_feed);
}

static position advance(position here, slice text, size_t from, size_t to) {
    for (size_t at = from ? from : text_start(text); at < to; at++) {
        if (ends_line(text, at)) {
            here = (position){here.line + 1, 1};
        } else if (!continues_character(text.data[at])) {
            here.column++;
        }
    }
    return here;
}

const position *position_milestones(arena *memory, slice text) {
    const size_t count = text.size / MILESTONE_SPACING + 1;
    position *milestones = ARENA_ARRAY(memory, position, count);
    milestones[0] = (position){1, 1};
    for (size_t i = 1; i < count; i++) {
        const size_t offset = i * MILESTONE_SPACING;
        milestones[i] = advance(milestones[i - 1], text, offset - MILESTONE_SPACING, offset);
    }
    return milestones;
}

position document_position(const document *file, size_t offset) {
    const size_t passed = offset / MILESTONE_SPACING;
    position at = advance(file->milestones[passed], file->text, passed * MILESTONE_SPACING, offset);
    at.line += file->lines_before;
    return at;
}
