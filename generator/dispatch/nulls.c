#include "dispatch/nulls.h"

#include "base/c_text.h"
#include "base/sort.h"

static int compare_members(const void *a, const void *b) {
    return slice_compare(((const null_member *)a)->name, ((const null_member *)b)->name);
}

static const char *address_of(arena *memory, const char *array, const null_map *nulls) {
    return nulls ? arena_printf(memory, "&%s[%zu]", array, nulls->index) : "NULL";
}

static void write_members(code *out, const char *array, const null_map *nulls) {
    arena *memory = out->text.memory;
    null_map sorted = {0};
    LIST_APPEND(memory, sorted.members, nulls->members);
    const size_t count = sort_distinct(sorted.members.items, sorted.members.count,
                                       sizeof(null_member), compare_members);
    for (size_t i = 0; i < count; i++) {
        const null_member *member = &sorted.members.items[i];
        const slice key = json_escaped(memory, member->name);
        buffer literal = buffer_new(memory);
        c_text(&literal, key);
        line(out, "{%s, %zu, %s, %s},", literal.data, key.size,
             member->null_is_absent ? "true" : "false", address_of(memory, array, member->inside));
    }
}

const char *emit_null_maps(emitter *file, null_maps maps) {
    const char *array = new_identifier(file, "nulls");
    const char *members = new_identifier(file, "null_members");
    code map_lines = code_new(file->memory, 1);
    code member_lines = code_new(file->memory, 1);
    size_t first = 0;
    for (size_t i = 0; i < maps.count; i++) {
        const null_map *nulls = maps.items[i];
        const size_t count = nulls->members.count;
        if (count) {
            write_members(&member_lines, array, nulls);
        }
        line(&map_lines, "{%s, %zu, %s},",
             count ? arena_printf(file->memory, "&%s[%zu]", members, first) : "NULL", count,
             address_of(file->memory, array, nulls->items));
        first += count;
    }
    const char *bounds = arena_printf(file->memory, "[%zu]", maps.count);
    buffer_printf(&file->constants, "static const schemac_null_map %s%s;\n", array, bounds);
    define_array(file, "const schemac_null_member", members, "[]", &member_lines);
    define_array(file, "const schemac_null_map", array, bounds, &map_lines);
    return array;
}
