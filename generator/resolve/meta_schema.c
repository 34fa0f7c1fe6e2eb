/* The text here is JSON with ' for each quote, and @ for "a schema of this dialect". */
#include "resolve/meta_schema.h"

#include "resolve/standard.h"

#include <string.h>

#define NAMES "{'type':'array','items':{'type':'string'},'uniqueItems':true}"
#define SOME_NAMES "{'type':'array','items':{'type':'string'},'uniqueItems':true,'minItems':1}"
#define TYPE_NAME "{'enum':['null','boolean','integer','number','string','array','object']}"
#define SCHEMAS "{'type':'array','minItems':1,'items':@}"
#define MAP_OF(value) "{'type':'object','additionalProperties':" value "}"
#define TEXT_IN(format) "{'type':'string','format':'" format "'}"

/* The first row of a shape that reaches to the draft is its schema there. */
static const struct {
    value_shape shape;
    draft last;
    const char *schema;
} shapes[] = {
    {SHAPE_ANY, DRAFT_2020_12, "{}"},
    {SHAPE_BOOLEAN, DRAFT_2020_12, "{'type':'boolean'}"},
    {SHAPE_STRING, DRAFT_2020_12, "{'type':'string'}"},
    {SHAPE_ARRAY, DRAFT_2020_12, "{'type':'array'}"},
    {SHAPE_NUMBER, DRAFT_2020_12, "{'type':'number'}"},
    {SHAPE_DIVISOR, DRAFT_4, "{'type':'number','minimum':0,'exclusiveMinimum':true}"},
    {SHAPE_DIVISOR, DRAFT_2020_12, "{'type':'number','exclusiveMinimum':0}"},
    {SHAPE_COUNT, DRAFT_2020_12, "{'type':'integer','minimum':0}"},
    {SHAPE_PATTERN, DRAFT_2020_12, TEXT_IN("regex")},
    {SHAPE_URI, DRAFT_4, "{'type':'string'}"},
    {SHAPE_URI, DRAFT_2020_12, TEXT_IN("uri")},
    {SHAPE_IDENTIFIER, DRAFT_4, "{'type':'string'}"},
    {SHAPE_IDENTIFIER, DRAFT_7, TEXT_IN("uri-reference")},
    {SHAPE_IDENTIFIER, DRAFT_2020_12,
     "{'type':'string','format':'uri-reference','pattern':'^[^#]*#?$'}"},
    {SHAPE_REFERENCE, DRAFT_4, "{}"},
    {SHAPE_REFERENCE, DRAFT_2020_12, TEXT_IN("uri-reference")},
    {SHAPE_ANCHOR, DRAFT_2019_09, "{'type':'string','pattern':'^[A-Za-z][A-Za-z0-9_.:-]*$'}"},
    {SHAPE_ANCHOR, DRAFT_2020_12, "{'type':'string','pattern':'^[A-Za-z_][A-Za-z0-9_.-]*$'}"},
    {SHAPE_VOCABULARIES, DRAFT_2020_12,
     "{'type':'object','propertyNames':{'format':'uri'},'additionalProperties':{'type':'boolean'}"
     "}"},
    {SHAPE_TYPES, DRAFT_2020_12,
     "{'anyOf':[" TYPE_NAME ",{'type':'array','minItems':1,'uniqueItems':true,'items':" TYPE_NAME
     "}]}"},
    {SHAPE_VALUES, DRAFT_7, "{'type':'array','minItems':1,'uniqueItems':true}"},
    {SHAPE_VALUES, DRAFT_2020_12, "{'type':'array'}"},
    {SHAPE_NAMES, DRAFT_4, SOME_NAMES},
    {SHAPE_NAMES, DRAFT_2020_12, NAMES},
    {SHAPE_NAMES_BY_NAME, DRAFT_2020_12, MAP_OF(NAMES)},
    {SHAPE_SCHEMA, DRAFT_2020_12, "@"},
    {SHAPE_SCHEMA_OR_BOOLEAN, DRAFT_4, "{'anyOf':[{'type':'boolean'},@]}"},
    {SHAPE_SCHEMA_OR_BOOLEAN, DRAFT_2020_12, "@"},
    {SHAPE_SCHEMAS, DRAFT_2020_12, SCHEMAS},
    {SHAPE_SCHEMA_OR_SCHEMAS, DRAFT_2020_12, "{'anyOf':[@," SCHEMAS "]}"},
    {SHAPE_SCHEMAS_BY_NAME, DRAFT_2020_12, MAP_OF("@")},
    {SHAPE_SCHEMAS_BY_PATTERN, DRAFT_4, MAP_OF("@")},
    {SHAPE_SCHEMAS_BY_PATTERN, DRAFT_2020_12,
     "{'type':'object','propertyNames':{'format':'regex'},'additionalProperties':@}"},
    {SHAPE_SCHEMAS_OR_NAMES_BY_NAME, DRAFT_4, MAP_OF("{'anyOf':[@," SOME_NAMES "]}")},
    {SHAPE_SCHEMAS_OR_NAMES_BY_NAME, DRAFT_2020_12, MAP_OF("{'anyOf':[@," NAMES "]}")},
};

/* Other schemas, such as Swagger's, point at the meta-schemas' definitions by these names. */
static const struct {
    const char *name;
    value_shape shape;
} definitions[] = {
    {"positiveInteger", SHAPE_COUNT},
    {"positiveIntegerDefault0", SHAPE_COUNT},
    {"nonNegativeInteger", SHAPE_COUNT},
    {"nonNegativeIntegerDefault0", SHAPE_COUNT},
    {"stringArray", SHAPE_NAMES},
    {"schemaArray", SHAPE_SCHEMAS},
    {"anchorString", SHAPE_ANCHOR},
    {"uriString", SHAPE_URI},
    {"uriReferenceString", SHAPE_REFERENCE},
};

static const char *shape_schema(value_shape shape, draft version) {
    size_t row = 0;
    while (shapes[row].shape != shape || shapes[row].last < version) {
        row++;
    }
    return shapes[row].schema;
}

/* From 2019-09 on, the vocabularies have the keywords, and the whole only those it reserves. */
static bool describes(const keyword *word, draft version, const standard_vocabulary *part) {
    if (part) {
        return keyword_is_in(word, version) && part->contents & 1U << word->vocabulary;
    }
    return version <= DRAFT_7 ? keyword_is_in(word, version) : keyword_is_reserved(word);
}

static void write_properties(buffer *out, draft version, const standard_vocabulary *part) {
    const char *separator = "";
    buffer_puts(out, "'properties':{");
    for (size_t i = 0; i < keyword_count; i++) {
        const keyword *word = &keyword_table[i];
        if (describes(word, version, part)) {
            buffer_printf(out, "%s\n'%s':%s", separator, word->name,
                          shape_schema(keyword_shape(word, version), version));
            separator = ",";
        }
    }
    if (version == DRAFT_2020_12 && !part) {
        buffer_printf(out, ",\n'$recursiveAnchor':%s,\n'$recursiveRef':%s",
                      shape_schema(SHAPE_ANCHOR, version), shape_schema(SHAPE_REFERENCE, version));
    }
    buffer_puts(out, "},\n");
}

static void write_definitions(buffer *out, draft version) {
    buffer_printf(out, "'%s':{'simpleTypes':" TYPE_NAME,
                  version <= DRAFT_7 ? "definitions" : "$defs");
    for (size_t i = 0; i < sizeof definitions / sizeof *definitions; i++) {
        buffer_printf(out, ",\n'%s':%s", definitions[i].name,
                      shape_schema(definitions[i].shape, version));
    }
    buffer_putc(out, '}');
}

static void write_vocabularies(buffer *out, draft version) {
    const char *separator = "";
    buffer_puts(out, "'allOf':[");
    for (size_t i = 0; i < standard_vocabulary_count; i++) {
        const standard_vocabulary *part = &standard_vocabularies[i];
        if (part->draft == version && !part->asserts_formats) {
            buffer_printf(out, "%s{'$ref':'meta/%s'}", separator, part->name);
            separator = ",";
        }
    }
    buffer_puts(out, "],\n");
}

static slice spell_out(arena *memory, const char *text, draft version) {
    const char *self = version == DRAFT_2020_12   ? "{\"$dynamicRef\":\"#meta\"}"
                       : version == DRAFT_2019_09 ? "{\"$recursiveRef\":\"#\"}"
                                                  : "{\"$ref\":\"#\"}";
    buffer out = buffer_new(memory);
    for (; *text; text++) {
        if (*text == '@') {
            buffer_puts(&out, self);
        } else {
            buffer_append(&out, (slice){*text == '\'' ? "\"" : text, 1});
        }
    }
    return buffer_slice(&out);
}

slice meta_schema_text(arena *memory, const char *uri) {
    static const char *const openings[] = {
        [DRAFT_4] = ("'type':'object','dependencies':"
                     "{'exclusiveMinimum':['minimum'],'exclusiveMaximum':['maximum']}"),
        [DRAFT_6] = "'type':['object','boolean']",
        [DRAFT_7] = "'type':['object','boolean']",
        [DRAFT_2019_09] = "'type':['object','boolean'],'$recursiveAnchor':true",
        [DRAFT_2020_12] = "'type':['object','boolean'],'$dynamicAnchor':'meta'",
    };
    const char *rest = NULL;
    const draft version = standard_draft(uri, &rest);
    const standard_vocabulary *part = standard_vocabulary_at(uri, "meta/");
    buffer out = buffer_new(memory);
    buffer_printf(&out, "{'$schema':'%sschema',%s,\n", standard_base(version), openings[version]);
    if (version > DRAFT_7 && !part) {
        write_vocabularies(&out, version);
    }
    write_properties(&out, version, part);
    write_definitions(&out, version);
    buffer_puts(&out, "}\n");
    return spell_out(memory, out.data, version);
}

const char *meta_schema_uri(arena *memory, const char *uri) {
    const char *rest = NULL;
    const draft version = standard_draft(uri, &rest);
    const bool known =
        rest && (strcmp(rest, "schema") == 0 || standard_vocabulary_at(uri, "meta/"));
    return known ? arena_printf(memory, "%s%s", standard_base(version), rest) : NULL;
}
