#include <schemac/dispatch/tools.h>

SCHEMAC_INLINE bool same_name(const char *a, const char *b, size_t size) {
    if (!SCHEMAC_FOR_SPEED || size < 8) {
        return SCHEMAC_MEMCMP(a, b, size) == 0;
    }
    uint64_t different = 0;
    for (size_t i = 0; i < schemac_name_reach(size); i += 8) {
        different |= schemac_name_word(a, size, i) ^ schemac_name_word(b, size, i);
    }
    return !different;
}

const schemac_tool *schemac_find_tool(const schemac_tools *tools, schemac_span name) {
    const size_t size = schemac_span_size(name);
    for (size_t slot = schemac_tool_hash(name.begin, size);; slot++) {
        const size_t place = tools->slots[slot & tools->slot_mask];
        if (!place) {
            return NULL;
        }
        const schemac_tool *const tool = &tools->list[place - 1];
        if (SCHEMAC_LIKELY(tool->name_size == size && same_name(tool->name, name.begin, size))) {
            return tool;
        }
    }
}
