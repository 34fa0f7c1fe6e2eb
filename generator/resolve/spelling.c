#include "resolve/spelling.h"

#include <ctype.h>

enum { FAR = 3 };

static slice after(slice text, size_t count) {
    return (slice){text.data + count, text.size - count};
}

static slice after_separators(slice text) {
    while (text.size && (text.data[0] == '_' || text.data[0] == '-')) {
        text = after(text, 1);
    }
    return text;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static bool within(slice a, slice b, size_t edits) {
    a = after_separators(a);
    b = after_separators(b);
    while (a.size && b.size && same_letter(a.data[0], b.data[0])) {
        a = after_separators(after(a, 1));
        b = after_separators(after(b, 1));
    }
    if (!a.size || !b.size) {
        return a.size + b.size <= edits;
    }
    if (!edits) {
        return false;
    }
    const bool swapped = a.size > 1 && b.size > 1 && same_letter(a.data[0], b.data[1]) &&
                         same_letter(a.data[1], b.data[0]);
    return within(after(a, 1), b, edits - 1) || within(a, after(b, 1), edits - 1) ||
           within(after(a, 1), after(b, 1), edits - 1) ||
           (swapped && within(after(a, 2), after(b, 2), edits - 1));
}

size_t spelling_distance(slice a, slice b) {
    size_t edits = 0;
    while (edits < FAR && !within(a, b, edits)) {
        edits++;
    }
    return edits;
}
