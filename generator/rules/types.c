/* The valid names come from the inference table. */
#include "rules/types.h"

#include "resolve/spelling.h"

#include <ctype.h>
#include <string.h>

unsigned types_named(slice name) {
    for (size_t i = 0; i < SCHEMAC_INFERENCE_COUNT; i++) {
        const schemac_type type = schemac_inferences[i].type;
        if (slice_is(name, schemac_inferences[i].name)) {
            return type == SCHEMAC_NUMBER ? SCHEMAC_NUMBER | SCHEMAC_INTEGER : type;
        }
    }
    return 0;
}

const char *types_text(arena *memory, unsigned types) {
    types &= types == SCHEMAC_NULL ? types : ~(unsigned)SCHEMAC_NULL;
    types &= types & SCHEMAC_NUMBER ? ~(unsigned)SCHEMAC_INTEGER : types;
    buffer text = buffer_new(memory);
    for (size_t i = 0; i < SCHEMAC_INFERENCE_COUNT; i++) {
        if (types & schemac_inferences[i].type) {
            buffer_printf(&text, "%s%s", text.size ? " or " : "", schemac_inferences[i].name);
        }
    }
    return text.data;
}

/* What programming languages and databases call them. */
static const struct {
    const char *names; /* each between spaces */
    const char *hint;
} borrowed_names[] = {
    {" float double decimal real numeric ", "use 'number'"},
    {" int uint long short byte bigint ", "use 'integer'"},
    {" str text char varchar enum ", "use 'string'"},
    {" bool ", "use 'boolean'"},
    {" list tuple set vector sequence arraylist ", "use 'array'"},
    {" dict map hashmap dictionary record struct ", "use 'object'"},
    {" none nil void ", "use 'null'"},
    {" date time datetime timestamp uuid email uri url ", "use 'string' with a format"},
    {" any ", "leave out 'type' to allow any value"},
};

/* In lower case, and less a size or an item type: Float64 and list[str] give float and list. */
static slice stem_of(arena *memory, slice name) {
    buffer stem = buffer_new(memory);
    for (size_t i = 0; i < name.size && isalpha((unsigned char)name.data[i]); i++) {
        buffer_putc(&stem, (char)tolower((unsigned char)name.data[i]));
    }
    return buffer_slice(&stem);
}

const char *type_hint(arena *memory, slice name) {
    const slice stem = stem_of(memory, name);
    const char *word = arena_printf(memory, " %s ", stem.data);
    for (size_t i = 0; i < sizeof borrowed_names / sizeof *borrowed_names; i++) {
        if (strstr(borrowed_names[i].names, word)) {
            return borrowed_names[i].hint;
        }
    }
    const bool is_compound = strpbrk(name.data, "[|,");
    for (size_t i = 0; !is_compound && i < SCHEMAC_INFERENCE_COUNT; i++) {
        if (spelling_distance(stem, slice_of(schemac_inferences[i].name)) <= 1) {
            return arena_printf(memory, "use '%s'", schemac_inferences[i].name);
        }
    }
    return "use string, number, integer, boolean, array, object or null, or a list of them";
}

const schemac_inference *infer_type(const place *value) {
    switch (json_typeof(value->json)) {
    case JSON_OBJECT:
        return schemac_infer(SCHEMAC_SPAN("{}"));
    case JSON_ARRAY:
        return schemac_infer(SCHEMAC_SPAN("[]"));
    case JSON_STRING:
        return schemac_infer(SCHEMAC_SPAN("\"\""));
    default:
        return schemac_infer(slice_span(value->text));
    }
}
