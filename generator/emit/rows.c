#include "emit/rows.h"

#include "emit/code.h"

#include <inttypes.h>
#include <stdlib.h>

static void write_identity(buffer *out, row each) {
    const size_t numbers[] = {each.kind, each.count, each.first, each.step.size,
                              each.text.data ? each.text.size : SIZE_MAX};
    buffer_append(out, KEY_OF(numbers));
    buffer_append(out, each.step);
    buffer_append(out, each.text);
}

static row with_block(row_table *state, row owner, row_list block) {
    buffer identity = buffer_new(state->memory);
    for (size_t i = 0; i < block.count; i++) {
        write_identity(&identity, block.items[i]);
    }
    size_t *first = map_get(state->blocks, buffer_slice(&identity));
    if (!first) {
        first = ARENA_NEW(state->memory, size_t);
        *first = block.count ? state->rows.count : 0;
        map_put(state->blocks, buffer_slice(&identity), first);
        LIST_APPEND(state->memory, state->rows, block);
    }
    owner.first = *first;
    owner.count = block.count;
    return owner;
}

static size_t target_row(row_table *state, const constraint *target) {
    if (!state->target_rows[target->id]) {
        LIST_PUSH(state->memory, state->rows, (row){0});
        LIST_PUSH(state->memory, state->targets, target);
        state->target_rows[target->id] = state->rows.count;
    }
    return state->target_rows[target->id] - 1;
}

static size_t check_number(row_table *state, slice identity, row_check check) {
    const size_t number = map_number(state->check_numbers, identity);
    if (number == state->checks.count) {
        LIST_PUSH(state->memory, state->checks, check);
    }
    return number;
}

static row pattern_row(row_table *state, const constraint *source, const pattern *compiled) {
    const row_check check = {.pattern = compiled, .origin = source->place};
    return (row){.kind = SCHEMAC_PATTERN,
                 .first = check_number(state, KEY_OF(compiled), check),
                 .text = json_escaped(state->memory, pattern_source(compiled))};
}

static row row_of(row_table *state, const constraint *source);

static row operand_row(row_table *state, const constraint *parent, const constraint *operand) {
    row result = row_of(state, operand);
    const place *above = operand->place;
    while (above && above != parent->place) {
        above = above->parent;
    }
    if (above) {
        buffer step = buffer_new(state->memory);
        place_write_pointer(&step, above, operand->place);
        result.step = json_escaped(state->memory, buffer_slice(&step));
    }
    return result;
}

static int compare_names(const void *a, const void *b) {
    return slice_compare(((const row *)a)->text, ((const row *)b)->text);
}

/* Without operands, the names alone. */
static row properties_row(row_table *state, const constraint *source, bool with_operands) {
    row_list block = {0};
    for (size_t i = 0; i < source->names.count; i++) {
        row named = with_operands ? operand_row(state, source, source->operands.items[i])
                                  : (row){.kind = SCHEMAC_ALL};
        if (named.text.data) {
            named = with_block(state, (row){.kind = SCHEMAC_ALL}, (row_list){&named, 1, 1});
        }
        named.text = source->names.items[i];
        LIST_PUSH(state->memory, block, named);
    }
    if (block.count) {
        qsort(block.items, block.count, sizeof(row), compare_names);
    }
    for (size_t i = 0; i < block.count; i++) {
        block.items[i].text = json_escaped(state->memory, block.items[i].text);
    }
    return with_block(state, (row){.kind = SCHEMAC_PROPERTIES}, block);
}

static slice names_text(arena *memory, const constraint *source) {
    buffer key = buffer_new(memory);
    buffer_putc(&key, '[');
    for (size_t i = 0; i < source->names.count; i++) {
        buffer_puts(&key, i ? ", " : "");
        buffer_json_string(&key, source->names.items[i]);
    }
    buffer_putc(&key, ']');
    return buffer_slice(&key);
}

/* Any row with the same names will do, and that of the `properties` beside it usually has them. */
static row names_row(row_table *state, const constraint *source) {
    const row *known = map_get(state->by_names, names_text(state->memory, source));
    return known ? *known : properties_row(state, source, false);
}

static slice values_text(arena *memory, place_list values) {
    buffer text = buffer_new(memory);
    buffer_putc(&text, '[');
    for (size_t i = 0; i < values.count; i++) {
        buffer_puts(&text, i ? ", " : "");
        place_write_json(&text, values.items[i]);
    }
    buffer_putc(&text, ']');
    return buffer_slice(&text);
}

static slice range_text(arena *memory, const constraint *source) {
    if (source->most == UNBOUNDED) {
        return slice_of(arena_printf(memory, "[%" PRIu64 "]", source->least));
    }
    return slice_of(
        arena_printf(memory, "[%" PRIu64 ", %" PRIu64 "]", source->least, source->most));
}

static slice text_of(arena *memory, const constraint *source) {
    switch (source->kind) {
    case SCHEMAC_DEPENDENT:
        return json_escaped(memory, source->names.items[0]);
    case SCHEMAC_REQUIRED:
        return names_text(memory, source);
    case SCHEMAC_LENGTH:
    case SCHEMAC_ITEM_COUNT:
    case SCHEMAC_ITEMS:
    case SCHEMAC_CONTAINS:
    case SCHEMAC_PROPERTY_COUNT:
        return range_text(memory, source);
    default:
        return source->number;
    }
}

static row translate(row_table *state, const constraint *source) {
    switch (source->kind) {
    case SCHEMAC_REF:
        return (row){
            .kind = SCHEMAC_REF, .count = 1, .first = target_row(state, source->operands.items[0])};
    case SCHEMAC_TYPE:
        return (row){.kind = SCHEMAC_TYPE, .first = source->types};
    case SCHEMAC_ENUM:
        return (row){.kind = SCHEMAC_ENUM,
                     .count = source->values.count,
                     .text = values_text(state->memory, source->values)};
    case SCHEMAC_PATTERN:
        return pattern_row(state, source, source->patterns.items[0]);
    case SCHEMAC_FORMAT:
        return (row){.kind = SCHEMAC_FORMAT,
                     .first = check_number(state, slice_of(source->format->function),
                                           (row_check){.format = source->format}),
                     .text = json_escaped(state->memory, source->format->name)};
    case SCHEMAC_PROPERTIES:
        return properties_row(state, source, true);
    default:
        break;
    }
    row_list block = {0};
    for (size_t i = 0; i < source->operands.count; i++) {
        const row operand = operand_row(state, source, source->operands.items[i]);
        LIST_PUSH(state->memory, block, operand);
    }
    if (source->kind == SCHEMAC_OTHER_PROPERTIES) {
        const row names = names_row(state, source);
        LIST_PUSH(state->memory, block, names);
    }
    for (size_t i = 0; i < source->patterns.count; i++) {
        const row check = pattern_row(state, source, source->patterns.items[i]);
        LIST_PUSH(state->memory, block, check);
    }
    return with_block(state, (row){.kind = source->kind, .text = text_of(state->memory, source)},
                      block);
}

static row row_of(row_table *state, const constraint *source) {
    if (!state->by_id[source->id]) {
        row *made = ARENA_NEW(state->memory, row);
        *made = translate(state, source);
        state->by_id[source->id] = made;
        if (source->kind == SCHEMAC_PROPERTIES) {
            map_put(state->by_names, names_text(state->memory, source), made);
        }
    }
    return *state->by_id[source->id];
}

row_table *row_table_new(arena *memory, constraint_graph graph) {
    row_table *state = ARENA_NEW(memory, row_table);
    *state = (row_table){
        .memory = memory,
        .blocks = map_new(memory),
        .by_names = map_new(memory),
        .by_id = ARENA_ARRAY(memory, row *, graph.count),
        .target_rows = ARENA_ARRAY(memory, size_t, graph.count),
        .check_numbers = map_new(memory),
    };
    return state;
}

size_t row_table_add(row_table *state, const constraint *root) {
    const size_t number = target_row(state, root);
    while (state->finished_targets < state->targets.count) {
        const constraint *target = state->targets.items[state->finished_targets++];
        const row made = row_of(state, target);
        state->rows.items[state->target_rows[target->id] - 1] = made;
    }
    return number;
}
