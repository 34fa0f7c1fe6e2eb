/* The function that reads an object, an array, a string or a number. */
#include "base/c_text.h"
#include "base/template.h"
#include "emit/structs.h"

enum { MOST_NAMES_IN_COMMENT = 4 };

static void make_room_for_results(function *owner, const route *path) {
    const size_t words = path && path->reader ? words_for(path->reader->result_count) : 0;
    owner->inner.words = words > owner->inner.words ? words : owner->inner.words;
}

static function start_function(emitter *file, const body *planned) {
    function owner = {
        .file = file,
        .memory = file->memory,
        .body = planned,
        .subject = subject_of(file, planned->origins),
        .failed = {"failed", words_for(planned->bit_count), false},
        .seen = {"seen", planned->seen_count ? words_for(planned->seen_count + 1) : 0, false},
        .inner = {"inner", 0, false},
    };
    make_room_for_results(&owner, planned->key_check);
    for (size_t i = 0; i < planned->key_routes.count; i++) {
        make_room_for_results(&owner, &planned->key_routes.items[i]);
    }
    for (size_t i = 0; i < planned->pattern_routes.count; i++) {
        make_room_for_results(&owner, &planned->pattern_routes.items[i].route);
    }
    for (size_t i = 0; i < planned->item_routes.count; i++) {
        make_room_for_results(&owner, &planned->item_routes.items[i].route);
    }
    return owner;
}

/* For each group, a comment that lists its first names. */
static buffer *group_comments(const function *owner, size_t group_count) {
    buffer *comments = ARENA_ARRAY(owner->memory, buffer, group_count);
    size_t *listed = ARENA_ARRAY(owner->memory, size_t, group_count);
    for (size_t i = 0; i < group_count; i++) {
        comments[i] = buffer_new(owner->memory);
    }
    for (size_t i = 0; i < owner->body->names.count; i++) {
        const known_name *name = &owner->body->names.items[i];
        const size_t before = listed[name->group]++;
        if (before < MOST_NAMES_IN_COMMENT) {
            buffer_puts(&comments[name->group], before ? ", " : "");
            c_comment_text(&comments[name->group], name->text);
        } else if (before == MOST_NAMES_IN_COMMENT) {
            buffer_puts(&comments[name->group], ", ...");
        }
    }
    return comments;
}

static void emit_unknown_key(function *owner, code *out) {
    const body *planned = owner->body;
    for (size_t i = 0; i < planned->pattern_routes.count; i++) {
        const pattern_route *each = &planned->pattern_routes.items[i];
        line(out, "%sif (%s(key)) {", i ? "} else " : "",
             pattern_function(owner->file, each->pattern, owner->subject));
        emit_route(owner, out, &each->route);
    }
    if (planned->pattern_routes.count) {
        owner->uses_key = true;
        line(out, "} else {");
    }
    emit_route(owner, out, &planned->key_routes.items[0]);
    if (planned->pattern_routes.count) {
        line(out, "}");
    }
}

static void emit_key_switch(function *owner, code *out) {
    const body *planned = owner->body;
    const buffer *comments = group_comments(owner, planned->key_routes.count);
    line(out, "switch (name.group) {");
    for (size_t group = 1; group < planned->key_routes.count; group++) {
        const route *path = &planned->key_routes.items[group];
        line(out, "case %zu: /* %s */", group, comments[group].data);
        emit_route(owner, out, path);
        if (!path->on_arrival.fatal) {
            line(out, "break;");
        }
    }
    line(out, "default:");
    emit_unknown_key(owner, out);
    line(out, "}");
}

static void emit_key_lookup(function *owner, code *out) {
    owner->uses_key = true;
    line(out, "const schemac_match name = schemac_look_up(in, key, &%s);", names_table(owner));
    const char *seen = owner->seen.words > 1 ? "seen[name.bit / 64]" : "seen";
    if (owner->body->repeats_matter) {
        line(out, "if (name.bit && %s & schemac_bit(name)) {", seen);
        line(out, "return schemac_stop(in, key.begin - 1, SCHEMAC_REPEATED_KEY);");
        line(out, "}");
    }
    if (owner->seen.words) {
        line(out, "%s |= schemac_bit(name);", seen);
    }
}

static const char *member_code(function *owner) {
    const body *planned = owner->body;
    code rest = code_new(owner->memory, 2);
    if (planned->key_check) {
        emit_route(owner, &rest, planned->key_check);
    }
    if (planned->names.count) {
        emit_key_lookup(owner, &rest);
    }
    if (planned->key_routes.count > 1) {
        emit_key_switch(owner, &rest);
    } else {
        emit_unknown_key(owner, &rest);
    }
    code first = code_new(owner->memory, 2);
    line(&first, "%sschemac_read_key(in, &at);",
         owner->uses_key ? "const schemac_span key = " : "(void)");
    declare_value_start(owner, &first);
    return arena_printf(owner->memory, "%s%s", first.text.data, rest.text.data);
}

static bool tests_uniqueness(const body *planned) {
    bool found = false;
    for (size_t i = 0; i < planned->tests.count; i++) {
        found |= planned->tests.items[i].atom->kind == TERM_UNIQUE_ITEMS;
    }
    return found;
}

static const char *item_code(function *owner) {
    code out = code_new(owner->memory, 2);
    const size_t last = owner->body->item_routes.count - 1;
    for (size_t i = 0; i <= last; i++) {
        const item_route *range = &owner->body->item_routes.items[i];
        if (i < last) {
            line(&out, "%sif (count < %s) {", i ? "} else " : "",
                 c_count(owner->memory, range->last + 1));
        } else if (last) {
            line(&out, "} else {");
        }
        emit_route(owner, &out, &range->route);
    }
    if (last) {
        owner->uses_count = true;
        line(&out, "}");
    }
    if (tests_uniqueness(owner->body)) {
        owner->uses_value = true;
        line(&out, "schemac_sift(&sieve, in, value, at);");
    }
    code first = code_new(owner->memory, 2);
    declare_value_start(owner, &first);
    return arena_printf(owner->memory, "%s%s", first.text.data, out.text.data);
}

static void emit_repeated_key_search(function *owner, code *out) {
    const body *planned = owner->body;
    const char *condition = NULL;
    if (planned->count_needs_distinct_keys) {
        condition = "count > 1";
    } else if (planned->doubt.bits.count) {
        condition = bit_test(owner->memory, owner->failed, planned->doubt.bits.items[0]);
    } else {
        return;
    }
    need_header(owner->file, "schemac/repeats.h");
    line(out, "if (%s) {", condition);
    line(out, "schemac_refuse_repeated_keys(in, &at, %s);", value_start(owner));
    line(out, "}");
}

static void emit_string_lookup(function *owner, code *out) {
    const body *planned = owner->body;
    const effect *effects = planned->name_effects.items;
    const size_t count = planned->name_effects.count;
    const char *group =
        arena_printf(owner->memory, "schemac_look_up(in, text, &%s).group", names_table(owner));
    if (count == 2 && (effect_is_none(effects[0]) || effect_is_none(effects[1]))) {
        const effect failure = effects[effect_is_none(effects[0])];
        const char *condition =
            arena_printf(owner->memory, "%s%s", effect_is_none(effects[0]) ? "" : "!", group);
        emit_effect_if(owner, out, condition, failure, place_if_fatal(owner, failure));
        return;
    }
    line(out, "const uint32_t group = %s;", group);
    for (size_t i = 0; i < count; i++) {
        if (effects[i].fatal) {
            emit_effect_if(owner, out, arena_printf(owner->memory, "group == %zu", i), effects[i],
                           value_start(owner));
        }
    }
    const char *table = failures_table(owner);
    for (size_t word = 0; word < owner->failed.words; word++) {
        const bit_variable row = {arena_printf(owner->memory, "%s[group]", table),
                                  owner->failed.words, false};
        line(out, "%s |= %s;", word_of(owner->memory, owner->failed, word),
             word_of(owner->memory, row, word));
    }
}

static const char *ending_code(function *owner) {
    const body *planned = owner->body;
    code out = code_new(owner->memory, 1);
    if (planned->form == FORM_OBJECT) {
        emit_repeated_key_search(owner, &out);
    } else if (planned->names.count) {
        emit_string_lookup(owner, &out);
    } else if (planned->name_effects.count) {
        const effect always = planned->name_effects.items[0];
        emit_effect(owner, &out, always, place_if_fatal(owner, always));
    }
    emit_tests(owner, &out);
    emit_results(owner, &out);
    if (planned->type) {
        emit_fill_ending(owner, &out);
    }
    return out.text.data;
}

static const char *variable_code(const function *owner) {
    const body *planned = owner->body;
    const bool uses_value = planned->tests.count || planned->names.count;
    code out = code_new(owner->memory, 1);
    if (planned->for_key) {
        if (!owner->uses_start && !planned->names.count) {
            line(&out, "(void)in;");
        }
        if (!owner->uses_start && !uses_value) {
            line(&out, "(void)text;");
        }
    } else if (owner->uses_start) {
        line(&out, "const char *const start = at;");
    }
    if (planned->form == FORM_NUMBER) {
        line(&out, "%sschemac_read_number(in, &at);",
             uses_value ? "const schemac_number number = " : "(void)");
    } else if (planned->form == FORM_STRING && !planned->for_key) {
        line(&out, "%sschemac_read_string(in, &at);",
             uses_value ? "const schemac_span text = " : "(void)");
    }
    if (owner->uses_count) {
        line(&out, "size_t count = 0;");
    }
    for (size_t i = 0; i < planned->counted.count; i++) {
        line(&out, "size_t %s = 0;", contains_counter(owner, planned->counted.items[i]));
    }
    if (tests_uniqueness(planned)) {
        line(&out, "schemac_sieve sieve = {0, 0, false};");
    }
    declare_bits(&out, owner->seen);
    declare_bits(&out, owner->failed);
    declare_bits(&out, owner->inner);
    if (planned->type) {
        emit_fill_variables(owner, &out);
    }
    return out.text.data;
}

void emit_body(emitter *file, const body *planned) {
    function owner = start_function(file, planned);
    const bool is_object = planned->form == FORM_OBJECT;
    const bool is_container = is_object || planned->form == FORM_ARRAY;
    const char *name = file->body_names[planned->id];
    const char *head = planned->type
                           ? decoder_signature(file, name, planned->type)
                           : signature(file, name, planned->for_key, planned->results.count);
    const char *each = !is_container ? "" : is_object ? member_code(&owner) : item_code(&owner);
    const char *ending = ending_code(&owner);
    if (owner.uses_count) {
        code counting = code_new(file->memory, 2);
        line(&counting, "count++;");
        each = arena_printf(file->memory, "%s%s", each, counting.text.data);
    }
    line(&file->declarations, "%s;", head);
    TEMPLATE(&file->functions, is_container ? "container.c.in" : "scalar.c.in",
             {"comment", origin_comment(file, planned->origins)}, {"signature", head},
             {"opening", is_object ? "{" : "["}, {"closing", is_object ? "}" : "]"},
             {"variables", variable_code(&owner)}, {"each", each}, {"ending", ending});
}
