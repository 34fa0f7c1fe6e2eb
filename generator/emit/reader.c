/* The function that picks a body by the first byte of the value, where one is needed. */
#include "base/template.h"
#include "emit/emitter.h"

typedef struct {
    const char *word;
    const char *first_byte; /* NULL for numbers, which have several */
    const char *accept;     /* the runtime's function that passes any value of the form */
} form_spelling;

static const form_spelling spellings[FORM_COUNT] = {
    [FORM_OBJECT] = {"object", "'{'", "schemac_pass_value"},
    [FORM_ARRAY] = {"array", "'['", "schemac_pass_value"},
    [FORM_STRING] = {"string", "'\"'", "schemac_accept_string"},
    [FORM_NUMBER] = {"number", NULL, "schemac_accept_number"},
    [FORM_TRUE] = {"true", "'t'", "schemac_accept_boolean"},
    [FORM_FALSE] = {"false", "'f'", "schemac_accept_boolean"},
    [FORM_NULL] = {"null", "'n'", "schemac_accept_null"},
};

static bool same_plan(const form_plan *a, const form_plan *b) {
    return a->body == b->body && effect_equals(a->constant, b->constant);
}

/* A bit for each form that is treated as `form` is. */
static unsigned forms_like(const reader *planned, value_form form) {
    unsigned forms = 0;
    for (value_form other = 0; other < FORM_COUNT; other++) {
        forms |= same_plan(&planned->forms[form], &planned->forms[other]) ? 1U << other : 0;
    }
    return forms;
}

static unsigned admitted_forms(const reader *planned) {
    unsigned forms = 0;
    for (value_form form = 0; form < FORM_COUNT; form++) {
        forms |= planned->forms[form].constant.fatal ? 0 : 1U << form;
    }
    return forms;
}

static value_form first_form(unsigned forms) {
    return (value_form)__builtin_ctz(forms);
}

static bool is_single(unsigned forms) {
    return forms && !(forms & (forms - 1));
}

static const char *accept_function(unsigned forms) {
    return is_single(forms) || forms == BOOLEAN_FORMS ? spellings[first_form(forms)].accept
                                                      : "schemac_accept_any";
}

/* The body that is all there is to a reader, or NULL. */
static const body *only_body(const reader *planned) {
    const unsigned admitted = admitted_forms(planned);
    return is_single(admitted) ? planned->forms[first_form(admitted)].body : NULL;
}

/* The function of the runtime that does all that a reader does, or NULL. */
static const char *runtime_function(const reader *planned) {
    const unsigned admitted = admitted_forms(planned);
    if (planned->result_count || planned->for_key) {
        return NULL;
    }
    if (!admitted) {
        return "schemac_refuse";
    }
    const value_form form = first_form(admitted);
    const bool checks_form = admitted == ALL_FORMS || admitted == BOOLEAN_FORMS ||
                             admitted == 1U << FORM_STRING || admitted == 1U << FORM_NUMBER ||
                             admitted == 1U << FORM_NULL;
    return checks_form && !planned->forms[form].body && forms_like(planned, form) == admitted
               ? accept_function(admitted)
               : NULL;
}

static const char *function_name(emitter *file, place_list origins, size_t result_count,
                                 const char *suffix) {
    const char *words =
        arena_printf(file->memory, "%s_%s%s%s", result_count ? "try" : "read",
                     subject_of(file, origins), suffix ? "_" : "", suffix ? suffix : "");
    return new_identifier(file, words);
}

static void name_body(emitter *file, const body *planned, bool is_whole_reader) {
    if (!file->body_names[planned->id]) {
        file->body_names[planned->id] =
            function_name(file, planned->origins, planned->goal.wants.count,
                          is_whole_reader ? NULL : spellings[planned->form].word);
    }
}

void name_functions(emitter *file) {
    for (size_t i = 0; i < file->plan->readers.count; i++) {
        const reader *planned = file->plan->readers.items[i];
        const body *only = only_body(planned);
        const char *name = runtime_function(planned);
        if (only) {
            name_body(file, only, true);
            name = file->body_names[only->id];
        }
        file->reader_names[i] =
            name ? name : function_name(file, planned->origins, planned->result_count, NULL);
        for (value_form form = 0; form < FORM_COUNT; form++) {
            if (planned->forms[form].body) {
                name_body(file, planned->forms[form].body, false);
            }
        }
    }
}

const char *signature(const emitter *file, const char *name, bool for_key, size_t result_count) {
    return arena_printf(
        file->memory, "static const char *%s(schemac_reader *in, const char *at%s%s)", name,
        for_key ? ", schemac_span text" : "", result_count ? ", uint64_t *result" : "");
}

static void emit_constant_results(const emitter *file, code *out, const reader *planned,
                                  index_list bits) {
    const bit_variable result = {"result", words_for(planned->result_count), true};
    for (size_t word = 0; word < result.words; word++) {
        line(out, "%s = %s;", word_of(file->memory, result, word),
             c_mask(file->memory, mask_in_word(bits, word)));
    }
}

static void emit_case(const emitter *file, code *out, const reader *planned, unsigned forms) {
    const form_plan *action = &planned->forms[first_form(forms)];
    if (action->body) {
        line(out, "return %s(in, at%s);", file->body_names[action->body->id],
             planned->result_count ? ", result" : "");
    } else if (action->constant.fatal) {
        line(out, "return schemac_refuse(in, at);");
    } else {
        emit_constant_results(file, out, planned, action->constant.bits);
        line(out, "return %s(in, at);", accept_function(forms));
    }
}

/* Numbers start with any of eleven bytes, so the default is theirs. */
static void emit_dispatch(const emitter *file, code *out, const reader *planned) {
    const unsigned by_default = forms_like(planned, FORM_NUMBER);
    unsigned left = ALL_FORMS & ~by_default;
    if (!left || is_single(left)) {
        if (left) {
            line(out, "if (*at == %s) {", spellings[first_form(left)].first_byte);
            emit_case(file, out, planned, left);
            line(out, "}");
        }
        emit_case(file, out, planned, by_default);
        return;
    }
    line(out, "switch (*at) {");
    while (left) {
        const unsigned forms = forms_like(planned, first_form(left));
        for (unsigned each = forms; each; each &= each - 1) {
            line(out, "case %s:", spellings[first_form(each)].first_byte);
        }
        emit_case(file, out, planned, forms);
        left &= ~forms;
    }
    line(out, "default:");
    emit_case(file, out, planned, by_default);
    line(out, "}");
}

/* For a propertyNames that says the same of every key. */
static void emit_constant_key_check(const emitter *file, code *out, const reader *planned) {
    const effect constant = planned->forms[FORM_STRING].constant;
    line(out, "(void)text;");
    emit_constant_results(file, out, planned, constant.bits);
    if (constant.fatal) {
        line(out, "return schemac_refuse(in, at);");
    } else {
        line(out, "(void)in;");
        line(out, "return at;");
    }
}

void emit_reader(emitter *file, const reader *planned) {
    if (only_body(planned) || runtime_function(planned)) {
        return;
    }
    code cases = code_new(file->memory, 1);
    if (!admitted_forms(planned) && planned->result_count && !planned->for_key) {
        emit_constant_results(file, &cases, planned, (index_list){0});
    }
    (planned->for_key ? emit_constant_key_check : emit_dispatch)(file, &cases, planned);
    const char *head =
        signature(file, file->reader_names[planned->id], planned->for_key, planned->result_count);
    line(&file->declarations, "%s;", head);
    TEMPLATE(&file->functions, "dispatch.c.in", {"comment", origin_comment(file, planned->origins)},
             {"signature", head}, {"cases", cases.text.data});
}
