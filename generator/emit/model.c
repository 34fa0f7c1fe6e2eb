/* Writes the constraints as the rows of schemac/model.h. The operands of a constraint are a block
 * of rows, and equal blocks are written once. */
#include "base/c_text.h"
#include "emit/emitter.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    schemac_kind kind;
    size_t count;
    size_t first;
    slice step;
    slice text;
} row;

typedef LIST(row) row_list;

typedef struct {
    emitter *file;
    arena *memory;
    LIST(const char *) lines;
    map *blocks;         /* their text to their first row */
    map *by_names;       /* a PROPERTIES row for each list of names */
    row **rows;          /* by constraint id, without the step */
    size_t *target_rows; /* by constraint id, plus one: the rows that references lead to */
    constraint_list targets;
    map *check_numbers;
    code checks;
} model_writer;

#define KIND(name) [name] = #name
static const char *const kind_names[] = {
    KIND(SCHEMAC_ALL),
    KIND(SCHEMAC_ANY),
    KIND(SCHEMAC_ONE),
    KIND(SCHEMAC_NOT),
    KIND(SCHEMAC_IF),
    KIND(SCHEMAC_REF),
    KIND(SCHEMAC_DEPENDENT),
    KIND(SCHEMAC_TYPE),
    KIND(SCHEMAC_ENUM),
    KIND(SCHEMAC_MINIMUM),
    KIND(SCHEMAC_MAXIMUM),
    KIND(SCHEMAC_EXCLUSIVE_MINIMUM),
    KIND(SCHEMAC_EXCLUSIVE_MAXIMUM),
    KIND(SCHEMAC_MULTIPLE_OF),
    KIND(SCHEMAC_LENGTH),
    KIND(SCHEMAC_PATTERN),
    KIND(SCHEMAC_FORMAT),
    KIND(SCHEMAC_ITEM_COUNT),
    KIND(SCHEMAC_UNIQUE_ITEMS),
    KIND(SCHEMAC_ITEMS),
    KIND(SCHEMAC_CONTAINS),
    KIND(SCHEMAC_PROPERTY_COUNT),
    KIND(SCHEMAC_REQUIRED),
    KIND(SCHEMAC_PROPERTIES),
    KIND(SCHEMAC_PATTERN_PROPERTIES),
    KIND(SCHEMAC_OTHER_PROPERTIES),
    KIND(SCHEMAC_PROPERTY_NAMES),
};

static const char *row_text(arena *memory, row each) {
    buffer text = buffer_new(memory);
    buffer_printf(&text, "{%s, %zu, %zu, ", kind_names[each.kind], each.count, each.first);
    c_text(&text, each.step);
    buffer_puts(&text, ", ");
    if (each.text.data) {
        c_text(&text, each.text);
    } else {
        buffer_puts(&text, "NULL");
    }
    buffer_putc(&text, '}');
    return text.data;
}

static row with_block(model_writer *state, row owner, row_list block) {
    const char **texts = ARENA_ARRAY(state->memory, const char *, block.count);
    buffer identity = buffer_new(state->memory);
    for (size_t i = 0; i < block.count; i++) {
        texts[i] = row_text(state->memory, block.items[i]);
        buffer_puts(&identity, texts[i]);
    }
    size_t *first = map_get(state->blocks, buffer_slice(&identity));
    if (!first) {
        first = ARENA_NEW(state->memory, size_t);
        *first = block.count ? state->lines.count : 0;
        map_put(state->blocks, buffer_slice(&identity), first);
        for (size_t i = 0; i < block.count; i++) {
            LIST_PUSH(state->memory, state->lines, texts[i]);
        }
    }
    owner.first = *first;
    owner.count = block.count;
    return owner;
}

static size_t target_row(model_writer *state, const constraint *target) {
    if (!state->target_rows[target->id]) {
        LIST_PUSH(state->memory, state->lines, NULL);
        LIST_PUSH(state->memory, state->targets, target);
        state->target_rows[target->id] = state->lines.count;
    }
    return state->target_rows[target->id] - 1;
}

static size_t check_number(model_writer *state, const char *check) {
    if (!map_get(state->check_numbers, slice_of(check))) {
        line(&state->checks, "%s,", check);
    }
    return map_number(state->check_numbers, slice_of(check));
}

static row pattern_row(model_writer *state, const constraint *source, const pattern *compiled) {
    const place *origin = source->place;
    const char *check = pattern_function(state->file, compiled,
                                         subject_of(state->file, (place_list){&origin, 1, 1}));
    return (row){.kind = SCHEMAC_PATTERN,
                 .first = check_number(state, check),
                 .text = json_escaped(state->memory, pattern_source(compiled))};
}

static row row_of(model_writer *state, const constraint *source);

static row operand_row(model_writer *state, const constraint *parent, const constraint *operand) {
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
static row properties_row(model_writer *state, const constraint *source, bool with_operands) {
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
static row names_row(model_writer *state, const constraint *source) {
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

static row translate(model_writer *state, const constraint *source) {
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
                     .first = check_number(state, format_function(state->file, source->format)),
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

static row row_of(model_writer *state, const constraint *source) {
    if (!state->rows[source->id]) {
        row *made = ARENA_NEW(state->memory, row);
        *made = translate(state, source);
        state->rows[source->id] = made;
        if (source->kind == SCHEMAC_PROPERTIES) {
            map_put(state->by_names, names_text(state->memory, source), made);
        }
    }
    return *state->rows[source->id];
}

model_text emit_model(emitter *file, constraint_graph graph) {
    arena *memory = file->memory;
    model_writer state = {
        .file = file,
        .memory = memory,
        .blocks = map_new(memory),
        .by_names = map_new(memory),
        .rows = ARENA_ARRAY(memory, row *, graph.count),
        .target_rows = ARENA_ARRAY(memory, size_t, graph.count),
        .check_numbers = map_new(memory),
        .checks = code_new(memory, 1),
    };
    (void)target_row(&state, graph.root);
    for (size_t i = 0; i < state.targets.count; i++) {
        const constraint *target = state.targets.items[i];
        const char *text = row_text(memory, row_of(&state, target));
        state.lines.items[target_row(&state, target)] = text;
    }
    buffer rows = buffer_new(memory);
    for (size_t i = 0; i < state.lines.count; i++) {
        buffer_printf(&rows, "    /* %zu */ %s,\n", i, state.lines.items[i]);
    }
    const char *checks = "NULL";
    if (state.checks.text.size) {
        checks = new_identifier(file, "checks");
        define_array(file, "schemac_check *const", checks, "[]", &state.checks);
    }
    return (model_text){rows.data, checks};
}
