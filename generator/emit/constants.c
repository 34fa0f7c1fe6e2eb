/* Tables and pattern matchers. Functions that need the same one share it. */
#include "base/c_text.h"
#include "base/template.h"
#include "emit/emitter.h"

#include <schemac/names.h>

#include <stdlib.h>
#include <string.h>

enum {
    MOST_HASHED_NAMES = 16384,
    SLOTS_FOR_EACH_NAME = 3,
    SEED_WORK = 8000,
    LONGEST_PADDED_NAME = 4000
};

void need_header(emitter *file, const char *header) {
    LIST_PUSH(file->memory, file->headers, slice_of(header));
}

/* Sets `*name`, and gives whether the caller has to define it. */
static bool is_new(emitter *file, slice content, const char *words, const char *kind,
                   const char **name) {
    *name = map_get(file->constants_by_content, content);
    if (*name) {
        return false;
    }
    *name = new_identifier(file, arena_printf(file->memory, "%s_%s", words, kind));
    map_put(file->constants_by_content, content, *name);
    return true;
}

static void emit_name(code *out, slice text, size_t group, size_t bit) {
    buffer literal = buffer_new(out->text.memory);
    c_text(&literal, text);
    if (text.size <= LONGEST_PADDED_NAME) {
        line(out, "SCHEMAC_NAME(%s, %zu, %zu),", literal.data, group, bit);
    } else {
        line(out, "{%s, %zu, %zu, %zu},", literal.data, text.size, group, bit);
    }
}

typedef struct {
    uint16_t *slots;
    size_t slot_count;
    uint32_t seed;
} hash_table;

/* Gives how often a name met a slot that was taken. */
static size_t fill_slots(hash_table *table, slice_list texts) {
    size_t collisions = 0;
    memset(table->slots, 0, table->slot_count * sizeof *table->slots);
    for (size_t i = 0; i < texts.count; i++) {
        const slice text = texts.items[i];
        char padded[8] = {0};
        memcpy(padded, text.data, text.size < sizeof padded ? text.size : sizeof padded);
        const schemac_name_ends ends =
            schemac_ends_of(text.size < sizeof padded ? padded : text.data, text.size);
        size_t slot = schemac_name_hash(ends, text.size, table->seed) % table->slot_count;
        for (; table->slots[slot]; slot = (slot + 1) % table->slot_count) {
            collisions++;
        }
        table->slots[slot] = (uint16_t)(i + 1);
    }
    return collisions;
}

/* Tries seeds until every name is found at the first attempt, or keeps the best. */
static hash_table hash_names(arena *memory, slice_list texts) {
    hash_table table = {.slot_count = 4};
    while (table.slot_count < SLOTS_FOR_EACH_NAME * texts.count) {
        table.slot_count *= 2;
    }
    table.slots = ARENA_ARRAY(memory, uint16_t, table.slot_count);
    size_t fewest = SIZE_MAX;
    uint32_t best = 0;
    for (size_t work = 0; fewest && work < SEED_WORK; table.seed++) {
        const size_t collisions = fill_slots(&table, texts);
        best = collisions < fewest ? table.seed : best;
        fewest = collisions < fewest ? collisions : fewest;
        work += texts.count + collisions;
    }
    table.seed = best;
    (void)fill_slots(&table, texts);
    return table;
}

static void define_names(emitter *file, const char *name, const char *entries, slice_list texts,
                         bool hashed) {
    if (!hashed || texts.count > MOST_HASHED_NAMES) {
        TEMPLATE(&file->constants, "names_unhashed.c.in", {"table", name}, {"names", entries});
        return;
    }
    const hash_table table = hash_names(file->memory, texts);
    buffer filled = buffer_new(file->memory);
    for (size_t i = 0; i < table.slot_count; i++) {
        if (table.slots[i]) {
            buffer_printf(&filled, "%s[%zu] = %u,", filled.size ? " " : "", i, table.slots[i]);
        }
    }
    code slots = code_new(file->memory, 1);
    line(&slots, "%s", filled.data);
    TEMPLATE(&file->constants, "names.c.in", {"table", name}, {"names", entries},
             {"slots", slots.text.data}, {"slot_count", c_count(file->memory, table.slot_count)},
             {"seed", c_count(file->memory, table.seed)});
}

static const char *table_of(emitter *file, const char *words, const char *kind,
                            const known_name *sorted, size_t count) {
    const bool hashed = count > SCHEMAC_FEW_NAMES;
    code entries = code_new(file->memory, 1);
    slice_list texts = {0};
    for (size_t i = 0; i < count; i++) {
        const slice text = json_escaped(file->memory, sorted[i].text);
        LIST_PUSH(file->memory, texts, text);
        emit_name(&entries, text, sorted[i].group, sorted[i].seen_bit);
    }
    const char *name = NULL;
    const slice content = {entries.text.data,
                           entries.text.size + hashed}; /* the NUL tells the two apart */
    if (is_new(file, content, words, kind, &name)) {
        define_names(file, name, entries.text.data, texts, hashed);
    }
    return name;
}

const char *names_table(function *owner) {
    const known_names names = owner->body->names;
    return table_of(owner->file, owner->subject,
                    owner->body->form == FORM_OBJECT ? "keys" : "choices", names.items,
                    names.count);
}

static int compare_names(const void *a, const void *b) {
    return slice_compare(((const known_name *)a)->text, ((const known_name *)b)->text);
}

const char *sorted_names_table(emitter *file, known_names names, const char *words,
                               const char *kind) {
    qsort(names.items, names.count, sizeof *names.items, compare_names);
    return table_of(file, words, kind, names.items, names.count);
}

void define_array(emitter *file, const char *type, const char *name, const char *bounds,
                  const code *entries) {
    TEMPLATE(&file->constants, "array.c.in", {"type", type}, {"name", name}, {"bounds", bounds},
             {"entries", entries->text.data});
}

static const char *array_constant(emitter *file, const char *words, const char *kind,
                                  const char *type, const char *bounds, const code *entries) {
    const char *name = NULL;
    const char *content = arena_printf(file->memory, "%s%s", kind, entries->text.data);
    if (is_new(file, slice_of(content), words, kind, &name)) {
        define_array(file, type, name, bounds, entries);
    }
    return name;
}

const char *texts_table(emitter *file, slice_list texts, const char *words, const char *kind) {
    code entries = code_new(file->memory, 1);
    for (size_t i = 0; i < texts.count; i++) {
        emit_name(&entries, texts.items[i], 0, 0);
    }
    return array_constant(file, words, kind, "const schemac_name", "[]", &entries);
}

const char *failures_table(function *owner) {
    const size_t words = owner->failed.words;
    code entries = code_new(owner->memory, 1);
    for (size_t group = 0; group < owner->body->name_effects.count; group++) {
        buffer row = buffer_new(owner->memory);
        for (size_t word = 0; word < words; word++) {
            const uint64_t mask = mask_in_word(owner->body->name_effects.items[group].bits, word);
            buffer_printf(&row, "%s%s", word ? ", " : "", c_mask(owner->memory, mask));
        }
        line(&entries, words > 1 ? "{%s}," : "%s,", row.data);
    }
    return array_constant(owner->file, owner->subject, "failures", "const uint64_t",
                          words > 1 ? arena_printf(owner->memory, "[][%zu]", words) : "[]",
                          &entries);
}

const char *pattern_function(emitter *file, const pattern *compiled, const char *words) {
    const char *name = NULL;
    if (is_new(file, KEY_OF(compiled), words, "matches", &name)) {
        need_header(file, pattern_header(compiled));
        pattern_emit(&file->constants, compiled, name);
        buffer_putc(&file->constants, '\n');
    }
    return name;
}

const char *format_function(emitter *file, const format_check *format) {
    if (format->header) {
        need_header(file, format->header);
    } else if (!map_get(file->constants_by_content, slice_of(format->function))) {
        map_put(file->constants_by_content, slice_of(format->function), format);
        line(&file->declarations, "bool %s(schemac_span text);", format->function);
    }
    return format->function;
}
