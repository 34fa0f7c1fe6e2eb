/* The format table, and whether `format` is asserted. */
#include "load/diagnostics.h"
#include "lower/lowering.h"
#include "resolve/spelling.h"

/* The first row of a name that reaches to the draft is its meaning there. */
static const struct {
    const char *name;
    draft last;
    const char *function; /* after schemac_format_ */
    const char *module;   /* in schemac/formats/ */
} formats[] = {
    {"date", DRAFT_2020_12, "date", "time"},
    {"time", DRAFT_2020_12, "time", "time"},
    {"date-time", DRAFT_2020_12, "date_time", "time"},
    {"duration", DRAFT_2020_12, "duration", "time"},
    {"email", DRAFT_2019_09, "email_addr_spec", "email"},
    {"email", DRAFT_2020_12, "email", "email"},
    {"idn-email", DRAFT_2020_12, "idn_email", "idn"},
    {"hostname", DRAFT_6, "ascii_hostname", "ascii_hostname"},
    {"hostname", DRAFT_2020_12, "hostname", "hostname"},
    {"idn-hostname", DRAFT_2020_12, "idn_hostname", "idn"},
    {"ipv4", DRAFT_2020_12, "ipv4", "ip"},
    {"ipv6", DRAFT_2020_12, "ipv6", "ip"},
    {"uri", DRAFT_2020_12, "uri", "uri"},
    {"uri-reference", DRAFT_2020_12, "uri_reference", "uri"},
    {"iri", DRAFT_2020_12, "iri", "uri"},
    {"iri-reference", DRAFT_2020_12, "iri_reference", "uri"},
    {"uri-template", DRAFT_2020_12, "uri_template", "uri_template"},
    {"uuid", DRAFT_2020_12, "uuid", "uuid"},
    {"json-pointer", DRAFT_2020_12, "json_pointer", "pointer"},
    {"relative-json-pointer", DRAFT_2019_09, "unshifted_relative_json_pointer", "pointer"},
    {"relative-json-pointer", DRAFT_2020_12, "relative_json_pointer", "pointer"},
    {"regex", DRAFT_2020_12, "regex", "regex"},
};

enum { FORMAT_COUNT = sizeof formats / sizeof *formats };

/* OpenAPI's hints to code generators and forms. */
static bool is_annotation(slice name) {
    static const char *const hints[] = {"int32", "int64",  "float",   "double",
                                        "byte",  "binary", "password"};
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        if (slice_is(name, hints[i])) {
            return true;
        }
    }
    return false;
}

static const format_check *find_format(const lowering *state, slice name, draft version) {
    format_check *check = ARENA_NEW(state->memory, format_check);
    check->name = name;
    for (size_t i = 0; i < state->work->settings.custom_formats.count; i++) {
        const assignment *own = &state->work->settings.custom_formats.items[i];
        check->function = slice_is(name, own->key) ? own->value : check->function;
    }
    for (size_t i = 0; !check->function && i < FORMAT_COUNT; i++) {
        if (slice_is(name, formats[i].name) && version <= formats[i].last) {
            check->function = arena_printf(state->memory, "schemac_format_%s", formats[i].function);
            check->header = arena_printf(state->memory, "schemac/formats/%s.h", formats[i].module);
        }
    }
    return check->function ? check : NULL;
}

static const char *advice_on_unknown(arena *memory, slice name) {
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (spelling_distance(name, slice_of(formats[i].name)) <= 1) {
            return arena_printf(memory, "did you mean '%s'?", formats[i].name);
        }
    }
    return "to check it, name a C function with --format NAME=C_FUNCTION";
}

static bool is_asserted(lowering *state, const dialect *rules, const place *name) {
    if (state->work->settings.formats != FORMATS_BY_DRAFT) {
        return state->work->settings.formats == FORMATS_ON;
    }
    if (state->input->kind != KIND_PLAIN || rules->draft < DRAFT_2019_09 ||
        rules->asserts_formats) {
        return true;
    }
    if (!state->noted_formats) {
        state->noted_formats = true;
        report_key(state->work, SEVERITY_NOTE, name,
                   "%s does not assert \"format\" by default; give --formats on to check it",
                   draft_title(rules->draft));
    }
    return false;
}

const format_check *format_for(lowering *state, const place *name) {
    const dialect *rules = resolve_dialect(state->resolved, name->parent);
    if (!is_asserted(state, rules, name)) {
        return NULL;
    }
    const format_check *check =
        find_format(state, name->text, rules->draft ? rules->draft : DRAFT_2020_12);
    if (!check && !is_annotation(name->text)) {
        report(state->work, SEVERITY_WARNING, name, "the unknown format '%s' checks nothing",
               shown(state->memory, name->text))
            ->hint = advice_on_unknown(state->memory, name->text);
    }
    return check;
}
