/* Writes the enums and structs of NAME.h. */
#include "base/c_text.h"
#include "emit/structs.h"

#include <inttypes.h>

static void emit_description(code *out, slice description) {
    if (description.size) {
        c_comment_block(&out->text, description, (size_t)out->depth * 4);
    }
}

/* A comment for the end of a line, or nothing. */
static const char *remark(arena *memory, const c_field *field, bool is_property) {
    buffer text = buffer_new(memory);
    if (is_property && !slice_is(field->key, field->name)) {
        buffer_putc(&text, '"');
        c_comment_prose(&text, field->key);
        buffer_putc(&text, '"');
    }
    if (field->type->kind == TYPE_RAW) {
        buffer_printf(&text, "%s%s", text.size ? "; " : "",
                      field->type->forms == 1U << FORM_NULL ? "always null"
                                                            : "raw JSON: no C type fits");
    }
    if (field->fallback) {
        buffer value = buffer_new(memory);
        place_write_json(&value, field->fallback);
        buffer_printf(&text, "%sif absent: ", text.size ? "; " : "");
        c_comment_text(&text, buffer_slice(&value));
    }
    return text.size ? arena_printf(memory, " /* %s */", text.data) : "";
}

/* What a pointer leads to may be defined further down. */
static void emit_pointer(code *out, const c_type *type, const char *name, const char *comment) {
    arena *memory = out->text.memory;
    line(out, "%s%s;%s", type_is_struct(type) ? "struct " : "",
         declaration(memory, type, arena_printf(memory, "*%s", name)), comment);
}

static void emit_field(code *out, const c_field *field, const char *name, bool is_property) {
    arena *memory = out->text.memory;
    const char *comment = remark(memory, field, is_property);
    if (field->indirect) {
        emit_pointer(out, field->type, name, comment);
    } else {
        line(out, "%s;%s", declaration(memory, field->type, name), comment);
    }
}

static void emit_object(code *out, const c_type *type) {
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        if (!field->type->name || !slice_equals(field->description, field->type->description)) {
            emit_description(out, field->description);
        }
        if (field->optional) {
            line(out, "bool has_%s;", field->name);
        }
        emit_field(out, field, field->name, true);
    }
    if (type->item.type) {
        line(out, "size_t entry_count;");
        emit_pointer(out, type->item.type, "entries",
                     type->fields.count ? " /* the other members */" : "");
    } else if (type->keeps_others) {
        line(out,
             "schemac_json others; /* the whole object as raw JSON, if it has other members */");
    } else if (!type->fields.count) {
        line(out, "char nothing; /* C has no empty struct */");
    }
}

static void emit_array(code *out, const c_type *type) {
    arena *memory = out->text.memory;
    line(out, "size_t count;");
    if (type->capacity) {
        emit_field(out, &type->item, arena_printf(memory, "items[%" PRIu64 "]", type->capacity),
                   false);
    } else {
        emit_pointer(out, type->item.type, "items", remark(memory, &type->item, false));
    }
}

static void emit_choice(code *out, const c_type *type, const char *kind) {
    line(out, "%s kind;", kind);
    line(out, "union {");
    for (size_t i = 0; i < type->fields.count; i++) {
        emit_field(out, &type->fields.items[i], type->fields.items[i].name, false);
    }
    line(out, "} as;");
}

static void emit_enum(code *out, const c_type *type, const char *name) {
    const bool is_enum = type->kind == TYPE_ENUM;
    line(out, "typedef enum {");
    for (size_t i = 0; i < (is_enum ? type->values.count : type->fields.count); i++) {
        buffer value = buffer_new(out->text.memory);
        if (is_enum) {
            buffer_puts(&value, " /* \"");
            c_comment_prose(&value, type->values.items[i]);
            buffer_puts(&value, "\" */");
        }
        line(out, "%s,%s", type->constants[i], value.data);
    }
    line(out, "} %s;", name);
}

static void emit_struct(emitter *file, code *out, const c_type *type) {
    const char *kind = NULL;
    if (type->kind == TYPE_CHOICE) {
        kind = distinct_identifier(file, arena_printf(file->memory, "%s_kind", type->name));
        emit_enum(out, type, kind);
        buffer_putc(&out->text, '\n');
    }
    emit_description(out, type->description);
    line(out, "typedef struct %s {", type->name);
    if (type->kind == TYPE_OBJECT) {
        emit_object(out, type);
    } else if (type->kind == TYPE_ARRAY) {
        emit_array(out, type);
    } else if (type->kind == TYPE_CHOICE) {
        emit_choice(out, type, kind);
    } else if (type->kind == TYPE_ENTRY) {
        line(out, "schemac_string key;");
        emit_field(out, &type->item, "value", false);
    } else {
        line(out, "bool is_null;");
        emit_field(out, type->fields.items, "value", false);
    }
    line(out, "} %s;", type->name);
}

void emit_types(emitter *file, const type_graph *types) {
    code out = code_new(file->memory, 0);
    LIST_PUSH(file->memory, file->public_headers, slice_of("schemac/values.h"));
    for (size_t i = 0; i < types->types.count; i++) {
        const c_type *type = types->types.items[i];
        if (type->kind == TYPE_ENUM) {
            buffer_putc(&out.text, '\n');
            emit_description(&out, type->description);
            emit_enum(&out, type, type->name);
        }
    }
    for (size_t i = 0; i < types->ordered.count; i++) {
        if (type_is_struct(types->ordered.items[i])) {
            buffer_putc(&out.text, '\n');
            emit_struct(file, &out, types->ordered.items[i]);
        }
    }
    if (!types->root.type->name) {
        buffer_putc(&out.text, '\n');
        emit_description(&out, types->root.description);
        line(&out, "typedef %s;%s",
             declaration(file->memory, types->root.type,
                         arena_printf(file->memory, "%s_document", file->prefix)),
             remark(file->memory, &types->root, false));
    }
    buffer_append(&file->more_header, buffer_slice(&out.text));
}

const char *field_access(arena *memory, const char *holder, const c_type *type,
                         const c_field *field) {
    if (type->kind == TYPE_NULLABLE || type->kind == TYPE_ENTRY) {
        return arena_printf(memory, "%s->value", holder);
    }
    return arena_printf(memory, "%s->%s%s", holder, type->kind == TYPE_CHOICE ? "as." : "",
                        field->name);
}
