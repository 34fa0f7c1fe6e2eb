/* NAME_decode, and the functions for values that have alternatives. */
#include "base/template.h"
#include "emit/structs.h"

static void name_decoders(emitter *file) {
    const plan *planned = file->plan;
    file->decoder_names = ARENA_ARRAY(file->memory, const char *, planned->decoders.count);
    for (size_t i = 0; i < planned->decoders.count; i++) {
        const decoder *each = planned->decoders.items[i];
        file->decoder_names[i] = new_identifier(
            file, arena_printf(file->memory, "%s_%s", each->only_fills ? "fill" : "decode",
                               type_words(file, each->type)));
        if (each->body) {
            file->body_names[each->body->id] = file->decoder_names[i];
        }
    }
    file->default_names = map_new(file->memory);
    for (size_t i = 0; i < planned->default_routes.count; i++) {
        const c_field *field = planned->default_routes.items[i].field;
        map_put(file->default_names, KEY_OF(field),
                new_identifier(file, arena_printf(file->memory, "default_%s", field->name)));
    }
}

const char *decoder_signature(const emitter *file, const char *name, const c_type *type) {
    return arena_printf(file->memory,
                        "static const char *%s(schemac_reader *in, const char *at, %s *out)", name,
                        type->name);
}

static void emit_function(function *owner, const place *origin, const char *head,
                          const char *opening, const code *statements) {
    code variables = code_new(owner->memory, 1);
    buffer_puts(&variables.text, opening);
    declare_value_start(owner, &variables);
    declare_bits(&variables, owner->inner);
    line(&owner->file->declarations, "%s;", head);
    origin = origin ? origin : owner->file->root;
    TEMPLATE(&owner->file->functions, "scalar.c.in",
             {"comment", origin_comment(owner->file, (place_list){&origin, 1, 1})},
             {"signature", head}, {"variables", variables.text.data},
             {"ending", statements->text.data});
}

static function new_function(emitter *file) {
    return (function){.file = file, .memory = file->memory, .inner.name = "inner"};
}

static void emit_alternative(function *owner, code *out, const c_type *type, const route *path) {
    if (type->kind == TYPE_CHOICE) {
        line(out, "out->kind = %s;", kind_constant(type, path->field));
    }
    emit_filling(owner, out, path, field_access(owner->memory, "out", type, path->field));
}

/* Gives the number of the first alternative that is not of the teller's form. */
static size_t emit_told(function *owner, code *out, const decoder *planned, size_t first,
                        const reader *teller) {
    owner->uses_mark = true;
    line(out, "(void)%s(in, at, %sinner);", owner->file->reader_names[teller->id],
         owner->inner.words > 1 ? "" : "&");
    line(out, "at = schemac_reread(in, value, mark);");
    for (size_t i = 0; i <= teller->result_count; i++) {
        if (i < teller->result_count) {
            line(out, "%sif (!(%s)) {", i ? "} else " : "",
                 bit_test(owner->memory, owner->inner, i));
        } else {
            line(out, "} else {");
        }
        emit_alternative(owner, out, planned->type, &planned->alternatives.items[first + i]);
    }
    line(out, "}");
    return first + teller->result_count + 1;
}

static const char *form_test(unsigned forms) {
    switch (forms) {
    case 1U << FORM_OBJECT:
        return "*at == '{'";
    case 1U << FORM_ARRAY:
        return "*at == '['";
    case 1U << FORM_STRING:
        return "*at == '\"'";
    case 1U << FORM_NUMBER:
        return "*at == '-' || schemac_is_digit(*at)";
    default:
        return "*at == 't' || *at == 'f'";
    }
}

static void emit_choice(function *owner, code *out, const decoder *planned) {
    const size_t count = planned->alternatives.count;
    bool is_chain = false;
    for (size_t i = 0; i < count;) {
        const route *path = &planned->alternatives.items[i];
        const unsigned forms = path->field->type->forms;
        const reader *teller = path->field->branch ? planned->tellers[__builtin_ctz(forms)] : NULL;
        if (i + (teller ? teller->result_count : 0) + 1 < count) {
            line(out, "%sif (%s) {", is_chain ? "} else " : "", form_test(forms));
            is_chain = true;
        } else if (is_chain) {
            line(out, "} else {");
        }
        if (teller) {
            i = emit_told(owner, out, planned, i, teller);
        } else {
            emit_alternative(owner, out, planned->type, path);
            i++;
        }
    }
    if (is_chain) {
        line(out, "}");
    }
}

static void emit_decoder(emitter *file, const decoder *planned) {
    function owner = new_function(file);
    code out = code_new(file->memory, 1);
    for (value_form form = FORM_OBJECT; form <= FORM_ARRAY; form++) {
        const reader *teller = planned->tellers[form];
        const size_t words = teller ? words_for(teller->result_count) : 0;
        owner.inner.words = words > owner.inner.words ? words : owner.inner.words;
    }
    if (planned->null_reader) {
        line(&out, "if (*at == 'n') {");
        line(&out, "schemac_clear(out, sizeof *out);");
        line(&out, "out->is_null = true;");
        line(&out, "return %s(in, at);", file->reader_names[planned->null_reader->id]);
        line(&out, "}");
        line(&out, "out->is_null = false;");
    }
    if (planned->type->is_conditional) {
        (void)emit_told(&owner, &out, planned, 0, planned->tellers[0]);
    } else {
        emit_choice(&owner, &out, planned);
    }
    emit_function(&owner, planned->type->schema,
                  decoder_signature(file, file->decoder_names[planned->id], planned->type), "",
                  &out);
}

/* A schemac_read_function that fills the decoder's target. */
static void emit_entry(emitter *file, const route *path, const char *name) {
    function owner = new_function(file);
    code out = code_new(file->memory, 1);
    emit_filling(&owner, &out, path, "*out");
    const char *target = declaration(file->memory, path->field->type,
                                     path->field->indirect ? "**const out" : "*const out");
    emit_function(&owner, path->field->schema, signature(file, name, false, 0),
                  arena_printf(file->memory, "    %s = schemac_decoder_of(in)->target;\n", target),
                  &out);
}

void emit_decode(emitter *file) {
    const plan *planned = file->plan;
    need_header(file, "schemac/decode.h");
    name_decoders(file);
    file->root_decoder = new_identifier(file, "decode_root");
    emit_entry(file, &planned->root_route, file->root_decoder);
    for (size_t i = 0; i < planned->decoders.count; i++) {
        if (planned->decoders.items[i]->body) {
            emit_body(file, planned->decoders.items[i]->body);
        } else {
            emit_decoder(file, planned->decoders.items[i]);
        }
    }
    for (size_t i = 0; i < planned->default_routes.count; i++) {
        const route *path = &planned->default_routes.items[i];
        emit_entry(file, path, map_get(file->default_names, KEY_OF(path->field)));
    }
    TEMPLATE(&file->more_header, "decode.h.in", {"name", file->prefix},
             {"arena", planned->root_route.field->type->uses_arena
                           ? "What has no bound goes to the context's arena."
                           : "It needs no arena."});
    TEMPLATE(&file->more_source, "decode.c.in", {"name", file->prefix},
             {"decoder", file->root_decoder}, {"root", file->reader_names[0]});
}
