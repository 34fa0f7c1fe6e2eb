/* Reads JSON where it lies. */
#include "json.h"

#include "system.h"

#include <schemac/syntax.h>
#include <stdlib.h>

schemac_span json_read(arena *memory, const char *path) {
    const slice text = read_file(memory, path);
    size_t offset = 0;
    if (schemac_check_syntax(text.data, text.size, SCHEMAC_MAX_DEPTH, &offset) != SCHEMAC_OK) {
        give_up("%s is not JSON, at byte %zu", path, offset);
    }
    return (schemac_span){text.data + offset, text.data + text.size};
}

schemac_span json_member(schemac_span object, const char *key) {
    if (object.begin && *object.begin == '{') {
        schemac_walk walk = schemac_walk_into(object.begin, object.end);
        while (schemac_walk_next(&walk)) {
            if (slice_is(json_spelling(walk.key), key)) {
                return walk.value;
            }
        }
    }
    return (schemac_span){NULL, NULL};
}

span_list json_items(arena *memory, schemac_span value) {
    span_list items = {0};
    if (value.begin && *value.begin == '[') {
        schemac_walk walk = schemac_walk_into(value.begin, value.end);
        while (schemac_walk_next(&walk)) {
            LIST_PUSH(memory, items, walk.value);
        }
    } else if (value.begin) {
        LIST_PUSH(memory, items, value);
    }
    return items;
}

slice json_unescape(arena *memory, schemac_span contents) {
    const size_t room = schemac_span_size(contents);
    char *text = ARENA_ARRAY(memory, char, room + 1);
    return (slice){text, schemac_text_copy(contents, text, room)};
}

slice json_text(arena *memory, schemac_span value) {
    if (!value.begin) {
        return (slice){NULL, 0};
    }
    if (*value.begin == '"') {
        return json_unescape(memory, schemac_unquoted(value.begin, value.end));
    }
    return slice_copy(memory, json_spelling(value));
}

slice json_spelling(schemac_span value) {
    return (slice){value.begin, schemac_span_size(value)};
}

size_t json_count(schemac_span value) {
    return value.begin ? strtoul(value.begin, NULL, 10) : 0;
}

bool json_true(schemac_span value) {
    return value.begin && *value.begin == 't';
}
