/* The statements that read one value and put it into its C type. */
#include "emit/structs.h"

static const char *address_of(arena *memory, const char *target) {
    return *target == '*' ? target + 1 : arena_printf(memory, "&%s", target);
}

static const char *choices_table(function *owner, const c_type *type) {
    known_names names = {0};
    for (size_t i = 0; i < type->values.count; i++) {
        LIST_PUSH(owner->memory, names,
                  (known_name){.text = type->values.items[i], .group = i + 1});
    }
    return sorted_names_table(owner->file, names, type_words(owner->file, type), "choices");
}

static void emit_store(function *owner, code *out, const c_type *type, const char *target) {
    const char *address = address_of(owner->memory, target);
    owner->uses_value = true;
    switch (type->kind) {
    case TYPE_BOOLEAN:
        line(out, "%s = *value == 't';", target);
        break;
    case TYPE_INTEGER: {
        const char *cast =
            arena_printf(owner->memory, "(%sint%u_t)", type->is_signed ? "" : "u", type->bits);
        line(out, "%s = %sschemac_%ssigned_at(in, value, &at);", target,
             type->bits < 64 ? cast : "", type->is_signed ? "" : "un");
        break;
    }
    case TYPE_DOUBLE:
        line(out, "at = schemac_store_double(in, value, at, %s);", address);
        break;
    case TYPE_TEXT:
        line(out, "at = schemac_store_text(in, value, at, %s, sizeof %s);", target, target);
        break;
    case TYPE_STRING:
        line(out, "at = schemac_store_string(in, value, at, %s);", address);
        break;
    case TYPE_ENUM:
        line(out, "%s = (%s)schemac_choice_at(in, value, at, &%s);", target, type->name,
             choices_table(owner, type));
        break;
    default:
        line(out, "%s = schemac_json_at(in, value, at);", target);
    }
}

void emit_filling(function *owner, code *out, const route *path, const char *target) {
    owner->fills = true;
    if (path->field->indirect) {
        line(out, "%s = schemac_take(in, at, sizeof *%s);", target, target);
        line(out, "if (!%s) {", target);
        line(out, "return in->end;");
        line(out, "}");
        target = arena_printf(owner->memory, "*%s", target);
    }
    if (path->reader) {
        emit_reading(owner, out, path);
    }
    if (!path->decoder) {
        emit_store(owner, out, path->field->type, target);
        return;
    }
    owner->uses_mark |= path->reader != NULL;
    line(out, "at = %s(in, %s, %s);", owner->file->decoder_names[path->decoder->id],
         path->reader ? "schemac_reread(in, value, mark)" : "at",
         address_of(owner->memory, target));
}

void declare_value_start(const function *owner, code *out) {
    if (owner->uses_value || owner->uses_mark) {
        line(out, "const char *const value = at;");
    }
    if (owner->uses_mark) {
        line(out, "const schemac_mark mark = schemac_mark_of(in);");
    }
}
