/* jansson's objects take any bytes as keys; here their values index a list of pointers. */
#include "base/map.h"

#include <jansson.h>

/* As with bsearch, a value's constness is the caller's to keep. */
typedef union {
    const void *given;
    void *returned;
} pointer;

struct map {
    arena *memory;
    json_t *indexes;
    LIST(pointer) values;
};

static void release(void *indexes) {
    json_decref(indexes);
}

map *map_new(arena *memory) {
    map *table = ARENA_NEW(memory, map);
    table->memory = memory;
    table->indexes = json_object();
    arena_adopt(memory, table->indexes, release);
    return table;
}

static const json_t *index_of(const map *table, slice key) {
    return json_object_getn(table->indexes, key.size ? key.data : "", key.size);
}

void *map_get(const map *table, slice key) {
    const json_t *index = index_of(table, key);
    return index ? table->values.items[json_integer_value(index)].returned : NULL;
}

void map_put(map *table, slice key, const void *value) {
    json_t *index = json_integer((json_int_t)table->values.count);
    json_object_setn_new_nocheck(table->indexes, key.size ? key.data : "", key.size, index);
    LIST_PUSH(table->memory, table->values, (pointer){.given = value});
}

size_t map_number(map *table, slice key) {
    const json_t *index = index_of(table, key);
    if (index) {
        return (size_t)json_integer_value(index);
    }
    map_put(table, key, table);
    return table->values.count - 1;
}
