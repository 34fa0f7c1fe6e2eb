/* jansson's objects take any bytes as keys; here their values index a list of pointers. */
#include "base/map.h"

#include <jansson.h>

struct map {
    arena *memory;
    json_t *indexes;
    LIST(void *) values;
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

void *map_get(const map *table, slice key) {
    const json_t *index = json_object_getn(table->indexes, key.size ? key.data : "", key.size);
    return index ? table->values.items[json_integer_value(index)] : NULL;
}

void map_put(map *table, slice key, void *value) {
    json_t *index = json_integer((json_int_t)table->values.count);
    json_object_setn_new_nocheck(table->indexes, key.size ? key.data : "", key.size, index);
    LIST_PUSH(table->memory, table->values, value);
}
