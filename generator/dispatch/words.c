#include "dispatch/words.h"

#include "base/c_text.h"

#include <ctype.h>
#include <inttypes.h>

static bool is_snake_case(slice name) {
    for (size_t i = 0; i < name.size; i++) {
        const unsigned char byte = (unsigned char)name.data[i];
        const bool joins = byte == '_' && i && i + 1 < name.size && name.data[i - 1] != '_';
        if (!islower(byte) && !isdigit(byte) && !joins) {
            return false;
        }
    }
    return name.size;
}

static slice plain_words(arena *memory, slice name) {
    if (is_snake_case(name)) {
        return slice_copy(memory, name);
    }
    buffer words = buffer_new(memory);
    c_words(&words, name);
    return buffer_slice(&words);
}

/* FNV-1a. It is part of users' C names, so it may never change. */
static uint32_t name_hash(slice name) {
    uint32_t hash = UINT32_C(2166136261);
    for (size_t i = 0; i < name.size; i++) {
        hash = (hash ^ (unsigned char)name.data[i]) * UINT32_C(16777619);
    }
    return hash;
}

static const char *marked_words(arena *memory, map *taken, slice words, slice name) {
    for (uint32_t mark = name_hash(name);; mark++) {
        const char *marked =
            arena_printf(memory, "%s_%08" PRIx32, words.size ? words.data : "tool", mark);
        if (!map_get(taken, slice_of(marked))) {
            map_put(taken, slice_of(marked), ARENA_NEW(memory, size_t));
            return marked;
        }
    }
}

const char **words_for_tools(arena *memory, tool_list tools) {
    map *users = map_new(memory);
    slice *plain = ARENA_ARRAY(memory, slice, tools.count);
    for (size_t i = 0; i < tools.count; i++) {
        plain[i] = plain_words(memory, tools.items[i].name);
        size_t *count = map_get(users, plain[i]);
        count = count ? count : ARENA_NEW(memory, size_t);
        ++*count;
        map_put(users, plain[i], count);
    }
    const char **words = ARENA_ARRAY(memory, const char *, tools.count);
    for (size_t i = 0; i < tools.count; i++) {
        const slice name = tools.items[i].name;
        const size_t *count = map_get(users, plain[i]);
        const bool will_do = is_snake_case(name) || (plain[i].size && *count == 1);
        words[i] = will_do ? plain[i].data : marked_words(memory, users, plain[i], name);
    }
    return words;
}
