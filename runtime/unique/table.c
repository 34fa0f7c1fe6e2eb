#include <schemac/unique/table.h>

/* Spare slots make collisions rare, but only pay while the table stays in the cache. */
static size_t slots_wanted(size_t count) {
    return count < SCHEMAC_STACK_SLOTS ? 4 * count + 4 : 2 * count;
}

schemac_table schemac_table_for(size_t count, schemac_table_use use, const schemac_context *context,
                                schemac_slot stack[SCHEMAC_STACK_SLOTS]) {
    const size_t wanted = slots_wanted(count < INT32_MAX ? count : INT32_MAX);
    const size_t half = context && context->scratch ? context->scratch_size / 2 : 0;
    size_t room = SCHEMAC_STACK_SLOTS;
    schemac_table table = {(char *)stack, 0};
    if (wanted > room && half / sizeof *stack > room) {
        room = half / sizeof *stack;
        table.slots = (char *)context->scratch + (use == SCHEMAC_OF_KEYS ? half : 0);
    }
    table.size = (uint32_t)(wanted < room ? wanted : room);
    return table;
}

void schemac_table_clear(schemac_table table) {
    const size_t size = table.size * sizeof(schemac_slot);
    for (size_t i = 0; i < size; i++) {
        table.slots[i] = 0;
    }
}
