/* A hash table of places in a text, kept in the caller's scratch memory or on the stack. No run of
 * taken slots is followed far, so colliding hashes cannot make it slow. */
#ifndef SCHEMAC_UNIQUE_TABLE_H
#define SCHEMAC_UNIQUE_TABLE_H

#include <schemac/unique.h>

typedef struct {
    uint32_t offset; /* 0 in a free slot */
    uint32_t mark;
} schemac_slot;

typedef struct {
    char *slots; /* at any alignment */
    uint32_t size;
} schemac_table;

/* A table of keys may be needed while one of items is in use, so each has half of the scratch. */
typedef enum { SCHEMAC_OF_ITEMS, SCHEMAC_OF_KEYS } schemac_table_use;

/* A table for `count` entries, or the largest there is room for. It has yet to be cleared. */
schemac_table schemac_table_for(size_t count, schemac_table_use use, const schemac_context *context,
                                schemac_slot stack[SCHEMAC_STACK_SLOTS]);

void schemac_table_clear(schemac_table table);

static inline size_t schemac_table_capacity(schemac_table table) {
    return table.size / 2;
}

/* Scales a hash to a number below `limit`. */
static inline uint32_t schemac_hash_below(uint32_t hash, uint32_t limit) {
    return (uint32_t)((uint64_t)hash * limit >> 32);
}

/* In a table that is half full, chance makes a run this long less than once in 10^10 times. */
enum { SCHEMAC_LONGEST_RUN = 128 };

typedef struct {
    uint32_t index;
    uint32_t mark;
    uint32_t steps;
} schemac_probe;

/* Uses the upper half of `hash`. */
static inline schemac_probe schemac_table_probe(schemac_table table, uint64_t hash, uint32_t mark) {
    const schemac_probe probe = {schemac_hash_below((uint32_t)(hash >> 32), table.size), mark, 0};
    return probe;
}

/* The offset of the next entry with the probe's mark, or 0 after the last. */
static inline uint32_t schemac_table_next(schemac_table table, schemac_probe *probe) {
    while (probe->steps < SCHEMAC_LONGEST_RUN) {
        schemac_slot slot;
        SCHEMAC_MEMCPY(&slot, table.slots + probe->index * sizeof slot, sizeof slot);
        if (!slot.offset) {
            break;
        }
        probe->steps++;
        probe->index = probe->index + 1 < table.size ? probe->index + 1 : 0;
        if (slot.mark == probe->mark) {
            return slot.offset;
        }
    }
    return 0;
}

/* Adds an entry once the probe has given its last. False if the table is too crowded there. */
static inline bool schemac_table_add(schemac_table table, schemac_probe probe, uint32_t offset) {
    const schemac_slot slot = {offset, probe.mark};
    if (probe.steps == SCHEMAC_LONGEST_RUN) {
        return false;
    }
    SCHEMAC_MEMCPY(table.slots + probe.index * sizeof slot, &slot, sizeof slot);
    return true;
}

#endif
