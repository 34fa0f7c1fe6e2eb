#include <schemac/dispatch/tools.h>

const schemac_tool *schemac_find_tool(const schemac_tools *tools, schemac_span name) {
    const size_t size = schemac_span_size(name);
    for (size_t slot = schemac_tool_hash(name.begin, size);; slot++) {
        const size_t place = tools->slots[slot & tools->slot_mask];
        if (!place) {
            return NULL;
        }
        const schemac_tool *const tool = &tools->list[place - 1];
        if (SCHEMAC_LIKELY(tool->name_size == size &&
                           SCHEMAC_MEMCMP(tool->name, name.begin, size) == 0)) {
            return tool;
        }
    }
}
