#include "pattern/memo.h"

enum { FIRST_CAPACITY = 64 };

struct memo_entry {
    memo_key key;
    uint32_t value_plus_one; /* so that an empty entry reads as MEMO_ABSENT */
};

/* The key's entry, or the empty one where it belongs. */
static memo_entry *entry_for(const memo *table, memo_key key) {
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    const uint64_t hash = ((key.a * odd + key.b) * odd + key.c) * odd;
    for (size_t place = (size_t)(hash >> 32);; place++) {
        memo_entry *entry = &table->entries[place & (table->capacity - 1)];
        if (!entry->value_plus_one ||
            (entry->key.a == key.a && entry->key.b == key.b && entry->key.c == key.c)) {
            return entry;
        }
    }
}

uint32_t memo_get(const memo *table, memo_key key) {
    return table->count ? entry_for(table, key)->value_plus_one - 1 : MEMO_ABSENT;
}

static void grow(memo *table) {
    const memo old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->entries = ARENA_ARRAY(table->memory, memo_entry, table->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.entries[i].value_plus_one) {
            *entry_for(table, old.entries[i].key) = old.entries[i];
        }
    }
}

uint32_t memo_put(memo *table, memo_key key, uint32_t value) {
    if (table->count * 2 >= table->capacity) {
        grow(table);
    }
    *entry_for(table, key) = (memo_entry){key, value + 1};
    table->count++;
    return value;
}
