#include "resolve/keywords.h"

#include <string.h>

const keyword keyword_table[] = {
    /* Identity and references */
    {"$schema", DRAFT_4, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_URI, ROLE_IDENTITY},
    {"$vocabulary", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_VOCABULARIES,
     ROLE_IDENTITY},
    {"id", DRAFT_4, DRAFT_4, VOCABULARY_CORE, SHAPE_IDENTIFIER, ROLE_IDENTITY},
    {"$id", DRAFT_6, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_IDENTIFIER, ROLE_IDENTITY},
    {"$anchor", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_ANCHOR, ROLE_IDENTITY},
    {"$recursiveAnchor", DRAFT_2019_09, DRAFT_2019_09, VOCABULARY_CORE, SHAPE_BOOLEAN,
     ROLE_IDENTITY},
    {"$dynamicAnchor", DRAFT_2020_12, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_ANCHOR, ROLE_IDENTITY},
    {"$ref", DRAFT_4, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_REFERENCE, ROLE_IN_PLACE},
    {"$recursiveRef", DRAFT_2019_09, DRAFT_2019_09, VOCABULARY_CORE, SHAPE_REFERENCE,
     ROLE_IN_PLACE},
    {"$dynamicRef", DRAFT_2020_12, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_REFERENCE, ROLE_IN_PLACE},
    {"definitions", DRAFT_4, DRAFT_7, VOCABULARY_CORE, SHAPE_SCHEMAS_BY_NAME, ROLE_DEFINITIONS},
    {"$defs", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_SCHEMAS_BY_NAME,
     ROLE_DEFINITIONS},

    /* Any value */
    {"type", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_TYPES, ROLE_ASSERTION},
    {"enum", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_VALUES, ROLE_ASSERTION},
    {"const", DRAFT_6, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_ANY, ROLE_ASSERTION},
    {"allOf", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS, ROLE_IN_PLACE},
    {"anyOf", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS, ROLE_IN_PLACE},
    {"oneOf", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS, ROLE_IN_PLACE},
    {"not", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA, ROLE_IN_PLACE},
    {"if", DRAFT_7, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA, ROLE_IN_PLACE},
    {"then", DRAFT_7, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA, ROLE_IN_PLACE},
    {"else", DRAFT_7, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA, ROLE_IN_PLACE},

    /* Numbers */
    {"minimum", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_NUMBER, ROLE_ASSERTION},
    {"maximum", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_NUMBER, ROLE_ASSERTION},
    {"exclusiveMinimum", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_BOUND,
     ROLE_ASSERTION},
    {"exclusiveMaximum", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_BOUND,
     ROLE_ASSERTION},
    {"multipleOf", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_DIVISOR, ROLE_ASSERTION},

    /* Strings */
    {"minLength", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT, ROLE_ASSERTION},
    {"maxLength", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT, ROLE_ASSERTION},
    {"pattern", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_PATTERN, ROLE_ASSERTION},
    {"format", DRAFT_4, DRAFT_2020_12, VOCABULARY_FORMAT, SHAPE_STRING, ROLE_ASSERTION},

    /* Arrays */
    {"minItems", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT, ROLE_ASSERTION},
    {"maxItems", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT, ROLE_ASSERTION},
    {"uniqueItems", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_BOOLEAN, ROLE_ASSERTION},
    {"prefixItems", DRAFT_2020_12, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS, ROLE_ITEMS},
    {"items", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA_OR_SCHEMAS, ROLE_ITEMS},
    {"additionalItems", DRAFT_4, DRAFT_2019_09, VOCABULARY_APPLICATOR, SHAPE_SCHEMA_OR_BOOLEAN,
     ROLE_ITEMS},
    {"contains", DRAFT_6, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA, ROLE_ITEMS},
    {"minContains", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT,
     ROLE_ASSERTION},
    {"maxContains", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT,
     ROLE_ASSERTION},
    {"unevaluatedItems", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_UNEVALUATED, SHAPE_SCHEMA,
     ROLE_ITEMS},

    /* Objects */
    {"minProperties", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT, ROLE_ASSERTION},
    {"maxProperties", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_COUNT, ROLE_ASSERTION},
    {"required", DRAFT_4, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_NAMES, ROLE_ASSERTION},
    {"properties", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS_BY_NAME,
     ROLE_PROPERTIES},
    {"patternProperties", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS_BY_PATTERN,
     ROLE_PROPERTIES},
    {"additionalProperties", DRAFT_4, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA_OR_BOOLEAN,
     ROLE_PROPERTIES},
    {"propertyNames", DRAFT_6, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMA, ROLE_KEYS},
    {"dependencies", DRAFT_4, DRAFT_7, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS_OR_NAMES_BY_NAME,
     ROLE_IN_PLACE},
    {"dependentRequired", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_VALIDATION, SHAPE_NAMES_BY_NAME,
     ROLE_ASSERTION},
    {"dependentSchemas", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_APPLICATOR, SHAPE_SCHEMAS_BY_NAME,
     ROLE_IN_PLACE},
    {"unevaluatedProperties", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_UNEVALUATED, SHAPE_SCHEMA,
     ROLE_PROPERTIES},

    /* Annotations */
    {"$comment", DRAFT_7, DRAFT_2020_12, VOCABULARY_CORE, SHAPE_STRING, ROLE_ANNOTATION},
    {"title", DRAFT_4, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_STRING, ROLE_ANNOTATION},
    {"description", DRAFT_4, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_STRING, ROLE_ANNOTATION},
    {"default", DRAFT_4, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_ANY, ROLE_ANNOTATION},
    {"examples", DRAFT_6, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_ARRAY, ROLE_ANNOTATION},
    {"readOnly", DRAFT_7, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_BOOLEAN, ROLE_ANNOTATION},
    {"writeOnly", DRAFT_7, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_BOOLEAN, ROLE_ANNOTATION},
    {"deprecated", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_META_DATA, SHAPE_BOOLEAN,
     ROLE_ANNOTATION},
    {"contentEncoding", DRAFT_7, DRAFT_2020_12, VOCABULARY_CONTENT, SHAPE_STRING, ROLE_ANNOTATION},
    {"contentMediaType", DRAFT_7, DRAFT_2020_12, VOCABULARY_CONTENT, SHAPE_STRING, ROLE_ANNOTATION},
    {"contentSchema", DRAFT_2019_09, DRAFT_2020_12, VOCABULARY_CONTENT, SHAPE_SCHEMA,
     ROLE_ANNOTATION},

    /* Enrichment schemas. OpenAPI 3.0 and Gemini have `nullable` too. */
    {"nullable", DRAFT_4, DRAFT_2020_12, VOCABULARY_EXTENSION, SHAPE_BOOLEAN, ROLE_ASSERTION},
    {"multilingual", DRAFT_4, DRAFT_2020_12, VOCABULARY_EXTENSION, SHAPE_BOOLEAN, ROLE_ASSERTION},
    {"expertise_domains", DRAFT_4, DRAFT_2020_12, VOCABULARY_EXTENSION, SHAPE_ANY, ROLE_ANNOTATION},
    {"expertise", DRAFT_4, DRAFT_2020_12, VOCABULARY_EXTENSION, SHAPE_ANY, ROLE_ANNOTATION},
    {"preserve", DRAFT_4, DRAFT_2020_12, VOCABULARY_EXTENSION, SHAPE_BOOLEAN, ROLE_ANNOTATION},
    {"is_key", DRAFT_4, DRAFT_2020_12, VOCABULARY_EXTENSION, SHAPE_BOOLEAN, ROLE_ANNOTATION},
};

const size_t keyword_count = sizeof keyword_table / sizeof *keyword_table;

const keyword *keyword_named(slice name) {
    for (size_t i = 0; name.size > 1 && i < keyword_count; i++) {
        const char *own = keyword_table[i].name;
        if (own[0] == name.data[0] && own[1] == name.data[1] && slice_is(name, own)) {
            return &keyword_table[i];
        }
    }
    return NULL;
}

bool keyword_is_in(const keyword *word, draft version) {
    return word->vocabulary != VOCABULARY_EXTENSION && word->first <= version &&
           version <= word->last;
}

bool keyword_is_reserved(const keyword *word) {
    return strcmp(word->name, "definitions") == 0 || strcmp(word->name, "dependencies") == 0;
}

value_shape keyword_shape(const keyword *word, draft version) {
    if (word->shape == SHAPE_BOUND && version != DRAFT_UNSTATED) {
        return version == DRAFT_4 ? SHAPE_BOOLEAN : SHAPE_NUMBER;
    }
    if (word->shape == SHAPE_SCHEMA_OR_SCHEMAS && version == DRAFT_2020_12) {
        return SHAPE_SCHEMA;
    }
    return word->shape;
}

bool place_is_schema(const place *value) {
    return json_is_object(value->json) || json_is_boolean(value->json);
}

static place_list schemas_among(arena *memory, const place *const *values, size_t count) {
    place_list schemas = {0};
    for (size_t i = 0; i < count; i++) {
        if (place_is_schema(values[i])) {
            LIST_PUSH(memory, schemas, values[i]);
        }
    }
    return schemas;
}

place_list keyword_subschemas(arena *memory, const keyword *word, const place *value) {
    bool in_children = false;
    switch (word->shape) {
    case SHAPE_SCHEMA:
    case SHAPE_SCHEMA_OR_BOOLEAN:
        return schemas_among(memory, &value, 1);
    case SHAPE_SCHEMA_OR_SCHEMAS:
        if (!json_is_array(value->json)) {
            return schemas_among(memory, &value, 1);
        }
        in_children = true;
        break;
    case SHAPE_SCHEMAS:
        in_children = json_is_array(value->json);
        break;
    case SHAPE_SCHEMAS_BY_NAME:
    case SHAPE_SCHEMAS_BY_PATTERN:
    case SHAPE_SCHEMAS_OR_NAMES_BY_NAME:
        in_children = json_is_object(value->json);
        break;
    default:
        break;
    }
    return schemas_among(memory, value->children.items, in_children ? value->children.count : 0);
}
