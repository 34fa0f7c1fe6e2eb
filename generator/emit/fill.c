/* What the body of an object or an array does to fill the struct `out`. */
#include "base/c_text.h"
#include "emit/structs.h"

#include <schemac/decimal.h>

#include <inttypes.h>

/* A larger struct clears only its optional fields. */
enum { LARGEST_CLEARED_WHOLE = 256 };

static bool has_list(const c_type *type) {
    return type->item.type && !type->capacity;
}

static void emit_clearing(const function *owner, code *out) {
    const c_type *type = owner->body->type;
    size_t optional = 0;
    for (size_t i = 0; i < type->fields.count; i++) {
        optional += type->fields.items[i].optional;
    }
    if (!owner->fills || (optional && (type->size <= LARGEST_CLEARED_WHOLE || optional > 8))) {
        line(out, "schemac_clear(out, sizeof *out);");
        return;
    }
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        if (field->optional) {
            line(out, "out->has_%s = false;", field->name);
            line(out, "schemac_clear(&out->%s, sizeof out->%s);", field->name, field->name);
        }
    }
    if (type->keeps_others) {
        line(out, "schemac_clear(&out->others, sizeof out->others);");
    }
}

void emit_fill_variables(const function *owner, code *out) {
    const c_type *type = owner->body->type;
    if (has_list(type)) {
        const bool in_place = type->kind == TYPE_ARRAY && !type->item.type->uses_arena;
        line(out, "schemac_list list = schemac_begin_list(in, %s);", in_place ? "true" : "false");
    }
    if (owner->uses_item) {
        line(out, "%s = NULL;", declaration(owner->memory, type->item.type, "*item"));
    }
    if (owner->meets_others) {
        line(out, "bool has_others = false;");
    }
    if (type->kind == TYPE_OBJECT) {
        emit_clearing(owner, out);
    }
}

static void emit_push(function *owner, code *out) {
    owner->uses_item = true;
    line(out, "item = schemac_push(in, at, &list, sizeof *item);");
    line(out, "if (!item) {");
    line(out, "return in->end;");
    line(out, "}");
}

void emit_fill_route(function *owner, code *out, const route *path) {
    const c_type *type = owner->body->type;
    if (!path->field) {
        owner->meets_others |= type->keeps_others;
        if (type->keeps_others) {
            line(out, "has_others = true;");
        }
        emit_reading(owner, out, path);
    } else if (type->capacity) {
        line(out, "if (count == SCHEMAC_COUNT(out->items)) {");
        line(out, "return schemac_stop(in, at, SCHEMAC_OUT_OF_RANGE);");
        line(out, "}");
        emit_filling(owner, out, path, "out->items[count]");
    } else if (type->kind == TYPE_ARRAY) {
        emit_push(owner, out);
        emit_filling(owner, out, path, "*item");
    } else if (type->item.type && path->field == &type->item.type->item) {
        emit_push(owner, out);
        owner->uses_key = true;
        line(out, "at = schemac_store_key(in, key, at, &item->key);");
        emit_filling(owner, out, path, "item->value");
    } else {
        if (path->field->optional) {
            line(out, "out->has_%s = true;", path->field->name);
        }
        emit_filling(owner, out, path, field_access(owner->memory, "out", type, path->field));
    }
}

static const char *constant_for(arena *memory, const c_type *type, const place *value) {
    if (type->kind == TYPE_BOOLEAN) {
        return value->text.data;
    }
    if (type->kind == TYPE_INTEGER) {
        uint64_t magnitude = 0;
        (void)schemac_decimal_magnitude(slice_span(value->text), &magnitude);
        return arena_printf(memory, "%s%" PRIu64, *value->text.data == '-' ? "-" : "", magnitude);
    }
    size_t choice = 0;
    while (!slice_equals(type->values.items[choice], value->text)) {
        choice++;
    }
    return type->constants[choice];
}

static void emit_default(function *owner, code *out, const c_field *field) {
    line(out, "if (!out->has_%s) {", field->name);
    if (field_default_is_constant(field)) {
        line(out, "out->%s = %s;", field->name,
             constant_for(owner->memory, field->type, field->fallback));
    } else {
        buffer json = buffer_new(owner->memory);
        buffer literal = buffer_new(owner->memory);
        place_write_json(&json, field->fallback);
        c_text(&literal, buffer_slice(&json));
        line(out, "at = schemac_apply_default(in, at, SCHEMAC_SPAN(%s), %s, &out->%s);",
             literal.data, (const char *)map_get(owner->file->default_names, KEY_OF(field)),
             field->name);
    }
    line(out, "}");
}

void emit_fill_ending(function *owner, code *out) {
    const c_type *type = owner->body->type;
    const bool is_array = type->kind == TYPE_ARRAY;
    if (type->capacity) {
        owner->uses_count = true;
        line(out, "out->count = count;");
    } else if (has_list(type)) {
        const char *items = is_array ? "out->items" : "out->entries";
        line(out, "out->%s = list.count;", is_array ? "count" : "entry_count");
        line(out, "%s = schemac_end_list(in, &at, list, sizeof *%s);", items, items);
    }
    if (owner->meets_others) {
        line(out, "if (has_others) {");
        line(out, "out->others = schemac_json_at(in, %s, at);", value_start(owner));
        line(out, "}");
    }
    for (size_t i = 0; i < type->fields.count; i++) {
        if (type->fields.items[i].fallback) {
            emit_default(owner, out, &type->fields.items[i]);
        }
    }
}
