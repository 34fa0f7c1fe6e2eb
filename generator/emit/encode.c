/* NAME_encode: a function for each struct, and for each scalar that has something to test. */
#include "base/c_text.h"
#include "base/template.h"
#include "emit/structs.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    emitter *file;
    arena *memory;
    const char **names; /* by type id; "" for a scalar that needs no function */
    LIST(const c_type *) waiting;
} encoder;

static const char *literal(arena *memory, slice text) {
    buffer out = buffer_new(memory);
    c_text(&out, text);
    return out.data;
}

static void emit_put(code *out, const char *text) {
    line(out, "at = SCHEMAC_PUT(to, at, %s);", literal(out->text.memory, slice_of(text)));
}

static void emit_fault_if(code *out, const char *condition, const char *cause) {
    line(out, "if (%s) {", condition);
    line(out, "return schemac_write_fault(to, at, %s);", cause);
    line(out, "}");
}

static void emit_doubt(code *out, const char *condition) {
    if (condition) {
        line(out, strcmp(condition, "true") == 0 ? "to->doubt = %s;" : "to->doubt |= %s;",
             condition);
    }
}

static const char *scalar_call(const encoder *state, const c_type *type, const char *value) {
    static const char *const writers[] = {[TYPE_RAW] = "json",
                                          [TYPE_BOOLEAN] = "boolean",
                                          [TYPE_DOUBLE] = "double",
                                          [TYPE_STRING] = "string"};
    arena *memory = state->memory;
    if (type->kind == TYPE_TEXT) {
        return arena_printf(memory, "schemac_write_text(to, at, %s, %" PRIu64 ")", value,
                            type->capacity);
    }
    if (type->forms == 1U << FORM_NULL) {
        return arena_printf(memory, "((void)%s, SCHEMAC_PUT(to, at, \"null\"))", value);
    }
    if (type->kind != TYPE_ENUM) {
        const char *integer = type->is_signed ? "signed" : "unsigned";
        return arena_printf(memory, "schemac_write_%s(to, at, %s)",
                            type->kind == TYPE_INTEGER ? integer : writers[type->kind], value);
    }
    slice_list spellings = {0};
    for (size_t i = 0; i < type->values.count; i++) {
        buffer text = buffer_new(memory);
        buffer_json_string(&text, type->values.items[i]);
        LIST_PUSH(memory, spellings, buffer_slice(&text));
    }
    return arena_printf(
        memory, "schemac_write_choice(to, at, (unsigned)%s, %s, %zu)", value,
        texts_table(state->file, spellings, type_words(state->file, type), "spellings"),
        spellings.count);
}

static const char *function_name(const encoder *state, const c_type *type) {
    return new_identifier(state->file,
                          arena_printf(state->memory, "write_%s", type_words(state->file, type)));
}

static void emit_function(const encoder *state, const c_type *type, const char *name,
                          const char *parameter, const char *variables, const code *statements) {
    const place *origin = type->schema ? type->schema : state->file->root;
    const char *head = arena_printf(
        state->memory, "static char *%s(schemac_writer *to, char *at, %s)", name, parameter);
    line(&state->file->declarations, "%s;", head);
    TEMPLATE(&state->file->functions, "scalar.c.in",
             {"comment", origin_comment(state->file, (place_list){&origin, 1, 1})},
             {"signature", head}, {"variables", variables}, {"ending", statements->text.data});
}

/* An integer is passed at full width, so that no test is out of its type's range. */
static const char *scalar_function(const encoder *state, const c_type *type) {
    function owner = {
        .file = state->file, .memory = state->memory, .subject = type_words(state->file, type)};
    code out = code_new(state->memory, 1);
    line(&out, "at = %s;", scalar_call(state, type, "value"));
    const char *doubt = scalar_doubt(&owner, &out, type);
    if (!doubt) {
        return "";
    }
    emit_doubt(&out, doubt);
    c_type wide = *type;
    wide.bits = 64;
    const char *name = function_name(state, type);
    emit_function(state, type, name,
                  type->kind == TYPE_TEXT ? "const char *value"
                                          : declaration(state->memory, &wide, "value"),
                  owner.uses_start ? "    const char *const start = at;\n" : "", &out);
    return name;
}

static void emit_value(encoder *state, code *out, const c_field *field, const char *value) {
    const c_type *type = field->type;
    const char **name = &state->names[type->id];
    if (!*name && type_is_struct(type)) {
        *name = function_name(state, type);
        LIST_PUSH(state->memory, state->waiting, type);
    } else if (!*name) {
        *name = scalar_function(state, type);
    }
    if (field->indirect) {
        line(out, "at = %s ? %s(to, at, %s) : schemac_write_fault(to, at, SCHEMAC_NOT_OF_TYPE);",
             value, *name, value);
    } else if (type_is_struct(type)) {
        line(out, "at = %s(to, at, %s%s);", *name, *value == '*' ? "" : "&",
             value + (*value == '*'));
    } else if (**name) {
        line(out, "at = %s(to, at, %s);", *name, value);
    } else {
        line(out, "at = %s;", scalar_call(state, type, value));
    }
}

static const char *fields_table(const encoder *state, const c_type *type) {
    known_names fields = {0};
    for (size_t i = 0; i < type->fields.count; i++) {
        LIST_PUSH(state->memory, fields,
                  (known_name){.text = type->fields.items[i].key, .group = 1});
    }
    return sorted_names_table(state->file, fields, type_words(state->file, type), "keys");
}

/* Text that always follows other text is written with it. */
static void emit_object(encoder *state, code *out, const c_type *type) {
    const char *pending = "{";
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        buffer key = buffer_new(state->memory);
        if (field->optional && *pending) {
            emit_put(out, pending);
        }
        if (field->optional) {
            line(out, "if (value->has_%s) {", field->name);
        }
        buffer_puts(&key, field->optional ? "" : pending);
        buffer_json_string(&key, field->key);
        buffer_putc(&key, ':');
        emit_put(out, key.data);
        emit_value(state, out, field, field_access(state->memory, "value", type, field));
        pending = field->optional ? "" : ",";
        if (field->optional) {
            emit_put(out, ",");
            line(out, "}");
        }
    }
    if (*pending) {
        emit_put(out, pending);
    }
    if (type->keeps_others) {
        line(out, "if (value->others.size) {");
        line(out, "at = schemac_write_others(to, at, value->others, &%s);",
             fields_table(state, type));
        line(out, "}");
    } else if (type->item.type) {
        line(out, "for (size_t i = 0; i < value->entry_count; i++) {");
        if (type->fields.count) {
            line(out, "schemac_refuse_field(to, at, value->entries[i].key, &%s);",
                 fields_table(state, type));
        }
        emit_value(state, out, &type->item, "value->entries[i]");
        emit_put(out, ",");
        line(out, "}");
    } else if (!type->fields.count) {
        line(out, "(void)value;");
    }
}

static void emit_container(encoder *state, code *out, const c_type *type) {
    const bool is_array = type->kind == TYPE_ARRAY;
    if (type->item.type) {
        emit_fault_if(out,
                      type->capacity ? "value->count > SCHEMAC_COUNT(value->items)"
                      : is_array     ? "value->count && !value->items"
                                     : "value->entry_count && !value->entries",
                      "SCHEMAC_NOT_OF_TYPE");
    }
    emit_fault_if(out, "!schemac_can_open(to)", "SCHEMAC_TOO_DEEP");
    emit_doubt(out, !type->is_plain ? "true" : is_array ? count_doubt(state->file, type) : NULL);
    if (is_array) {
        emit_put(out, "[");
        line(out, "for (size_t i = 0; i < value->count; i++) {");
        emit_value(state, out, &type->item, "value->items[i]");
        emit_put(out, ",");
        line(out, "}");
    } else {
        emit_object(state, out, type);
    }
    line(out, "at = schemac_close(to, at, \"%c\");", is_array ? ']' : '}');
}

static void emit_choice(encoder *state, code *out, const c_type *type) {
    line(out, "switch (value->kind) {");
    for (size_t i = 0; i < type->fields.count; i++) {
        const c_field *field = &type->fields.items[i];
        line(out, "case %s:", kind_constant(type, field));
        emit_doubt(out, field->branch ? "true" : NULL);
        emit_value(state, out, field, field_access(state->memory, "value", type, field));
        line(out, "break;");
    }
    line(out, "default:");
    line(out, "at = schemac_write_fault(to, at, SCHEMAC_NOT_OF_TYPE);");
    line(out, "}");
}

static void emit_struct(encoder *state, const c_type *type) {
    code out = code_new(state->memory, 1);
    if (type->kind == TYPE_CHOICE) {
        emit_choice(state, &out, type);
    } else if (type->kind == TYPE_NULLABLE) {
        line(&out, "if (value->is_null) {");
        line(&out, "return SCHEMAC_PUT(to, at, \"null\");");
        line(&out, "}");
        emit_value(state, &out, type->fields.items, "value->value");
    } else if (type->kind == TYPE_ENTRY) {
        emit_doubt(&out, "true");
        line(&out, "at = schemac_write_key(to, at, value->key);");
        emit_value(state, &out, &type->item, "value->value");
    } else {
        emit_container(state, &out, type);
    }
    emit_function(state, type, state->names[type->id],
                  arena_printf(state->memory, "const %s *value", type->name), "", &out);
}

void emit_encode(emitter *file, const type_graph *types) {
    arena *memory = file->memory;
    encoder state = {file, memory, ARENA_ARRAY(memory, const char *, types->types.count), {0}};
    const c_type *root = types->root.type;
    code out = code_new(memory, 1);
    need_header(file, "schemac/encode.h");
    emit_value(&state, &out, &types->root, root->kind == TYPE_TEXT ? "value" : "*value");
    const char *writer = new_identifier(file, "write_root");
    const char *pointee =
        root->kind == TYPE_TEXT ? "char" : arena_printf(memory, "%s_document", file->prefix);
    emit_function(&state, root, writer, "const void *document",
                  arena_printf(memory, "    const %s *const value = document;\n", pointee), &out);
    for (size_t i = 0; i < state.waiting.count; i++) {
        emit_struct(&state, state.waiting.items[i]);
    }
    if (root->longest_json != UNBOUNDED) {
        TEMPLATE(&file->more_header, "encoded_size.h.in",
                 {"name", upper_case(memory, file->prefix)},
                 {"size", c_count(memory, root->longest_json)});
    }
    TEMPLATE(&file->more_header, "encode.h.in", {"name", file->prefix}, {"pointee", pointee});
    TEMPLATE(&file->more_source, "encode.c.in", {"name", file->prefix}, {"pointee", pointee},
             {"writer", writer}, {"root", file->reader_names[0]});
}
