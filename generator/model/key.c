#include "model/key.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Local services take any word for a key, and such a word may well be part of an answer. */
enum { SHORTEST_SECRET = 10 };

bool key_read(arena *memory, slice *key) {
    static const char space[] = " \t\r\n";
    const char *value = getenv("SCHEMAC_API_KEY");
    const char *start = value ? value + strspn(value, space) : "";
    const char *end = start;
    while (isprint((unsigned char)*end)) {
        end++;
    }
    while (end > start && end[-1] == ' ') {
        end--;
    }
    *key = slice_copy(memory, (slice){start, (size_t)(end - start)});
    return !end[strspn(end, space)];
}

const char *key_hidden(arena *memory, slice key, const char *text) {
    buffer out = buffer_new(memory);
    for (const char *found; key.size && (found = strstr(text, key.data)); text = found + key.size) {
        buffer_append(&out, (slice){text, (size_t)(found - text)});
        buffer_puts(&out, "[key]");
    }
    buffer_puts(&out, text);
    return out.data;
}

bool key_is_in(slice key, const char *answer) {
    return key.size >= SHORTEST_SECRET && strstr(answer, key.data);
}
