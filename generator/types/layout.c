/* Decides what lies inline and what in the arena, and works out sizes. */
#include "types/choosing.h"

#include <sys/param.h>

enum { DEEPEST_INLINE = 64, POINTER_SIZE = 8, LONGEST_NUMBER = 25, LONGEST_ESCAPE = 6 };

typedef enum { UNSEEN, OPEN, DONE } progress;

typedef struct {
    arena *memory;
    type_graph *graph;
    progress *states;
} surveyor;

static uint64_t sum(uint64_t a, uint64_t b) {
    return a > UINT32_MAX || b > UINT32_MAX - a ? UNBOUNDED : a + b;
}

static uint64_t product(uint64_t a, uint64_t b) {
    return a > UINT32_MAX || b > UINT32_MAX ? UNBOUNDED : sum(a * b, 0);
}

static uint64_t json_size(arena *memory, slice string) {
    buffer text = buffer_new(memory);
    buffer_json_string(&text, string);
    return text.size;
}

static void measure(surveyor *state, c_type *type, unsigned depth);

/* False if the type holds its holder, or is nested too deeply to tell. */
static bool is_measured(surveyor *state, c_type *type, unsigned depth) {
    if (depth < DEEPEST_INLINE || !type_is_struct(type)) {
        measure(state, type, depth + 1);
    }
    return state->states[type->id] == DONE;
}

static void measure_field(surveyor *state, c_type *holder, c_field *field, unsigned depth) {
    const bool known = is_measured(state, field->type, depth);
    field->indirect = !known || field->type->size > MOST_INLINE_BYTES;
    const uint64_t size = field->indirect ? POINTER_SIZE : field->type->size;
    const uint64_t longest = known ? field->type->longest_json : UNBOUNDED;
    holder->uses_arena |= field->indirect || field->type->uses_arena;
    if (holder->kind == TYPE_OBJECT) {
        holder->size += size + field->optional;
        holder->longest_json =
            sum(holder->longest_json, sum(longest, json_size(state->memory, field->key) + 2));
    } else {
        holder->size = MAX(holder->size, size + POINTER_SIZE * UINT64_C(2));
        holder->longest_json = MAX(holder->longest_json, longest);
    }
}

static void measure_array(surveyor *state, c_type *type, unsigned depth) {
    const c_type *item = type->item.type;
    const bool known = is_measured(state, type->item.type, depth);
    type->longest_json = known && type->capacity
                             ? sum(product(type->capacity, sum(item->longest_json, 1)), 1)
                             : UNBOUNDED;
    if (!known || product(type->capacity, item->size) > MOST_INLINE_BYTES - POINTER_SIZE) {
        type->capacity = 0;
    }
    type->size = POINTER_SIZE + (type->capacity ? type->capacity * item->size : POINTER_SIZE);
    type->uses_arena = !type->capacity || item->uses_arena;
}

static void measure_scalar(arena *memory, c_type *type) {
    type->size = type->kind == TYPE_TEXT ? type->capacity : POINTER_SIZE;
    type->uses_arena = type->kind == TYPE_STRING;
    type->longest_json = type->kind == TYPE_BOOLEAN   ? sizeof "false" - 1
                         : type->kind == TYPE_INTEGER ? type->bits * 3 / 10 + 2
                         : type->kind == TYPE_DOUBLE  ? LONGEST_NUMBER
                         : type->kind == TYPE_TEXT    ? (type->capacity - 1) * LONGEST_ESCAPE + 2
                         : type->kind == TYPE_ENUM    ? 0
                                                      : UNBOUNDED;
    for (size_t i = 0; i < type->values.count; i++) {
        type->longest_json = MAX(type->longest_json, json_size(memory, type->values.items[i]));
    }
}

static void measure(surveyor *state, c_type *type, unsigned depth) {
    if (state->states[type->id] != UNSEEN) {
        return;
    }
    state->states[type->id] = OPEN;
    if (!type_is_struct(type)) {
        measure_scalar(state->memory, type);
    } else if (type->kind == TYPE_ARRAY) {
        measure_array(state, type, depth);
    } else {
        type->size = POINTER_SIZE * UINT64_C(2);
        type->longest_json = type->item.type             ? UNBOUNDED
                             : type->kind == TYPE_OBJECT ? sizeof "{}" - 1
                                                         : sizeof "null" - 1;
        type->uses_arena = type->item.type != NULL;
        for (size_t i = 0; i < type->fields.count; i++) {
            measure_field(state, type, &type->fields.items[i], depth);
        }
        if (type->kind == TYPE_ENTRY) {
            measure_field(state, type, &type->item, depth);
        }
    }
    state->states[type->id] = DONE;
    LIST_PUSH(state->memory, state->graph->ordered, type);
}

void lay_out(arena *memory, type_graph *graph) {
    surveyor state = {memory, graph, ARENA_ARRAY(memory, progress, graph->types.count)};
    for (size_t i = 0; i < graph->types.count; i++) {
        measure(&state, graph->types.items[i], 0);
    }
}
