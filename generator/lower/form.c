/* Checks that each keyword's value has the shape that the keyword table gives it. A departure from
 * the meta-schema that has one reading, such as a name that is required twice, passes. */
#include "load/diagnostics.h"
#include "lower/lowering.h"

#include <schemac/decimal.h>

/* `at` is NULL if all is well. */
typedef struct {
    const place *at;
    const char *wanted;
    const char *hint;
} misfit;

static misfit unless(bool fits, const place *at, const char *wanted) {
    return (misfit){fits ? NULL : at, wanted, NULL};
}

static schemac_span number_text(const place *value) {
    return slice_span(value->text);
}

static int sign_of(const place *number) {
    return schemac_decimal_compare(number_text(number), SCHEMAC_SPAN("0"));
}

static bool is_count(const place *value) {
    return json_is_number(value->json) && sign_of(value) >= 0 &&
           schemac_decimal_is_integer(number_text(value));
}

static misfit divisor_misfit(const place *value) {
    if (!json_is_number(value->json) || sign_of(value) <= 0) {
        return unless(false, value, "a number above zero");
    }
    schemac_decimal parts;
    schemac_decimal_split(number_text(value), &parts);
    const bool has_point = parts.digits.begin < parts.point && parts.point < parts.digits.end;
    _Static_assert(SCHEMAC_MAX_DIVISOR_DIGITS == 100, "the message names the limit");
    return unless(schemac_span_size(parts.digits) - has_point <= SCHEMAC_MAX_DIVISOR_DIGITS, value,
                  "a number of at most 100 significant digits");
}

static misfit misfit_of(const place *value, value_shape shape);

static misfit misfit_within(const place *value, json_type container, value_shape each,
                            const char *wanted) {
    misfit found = unless(json_typeof(value->json) == container, value, wanted);
    for (size_t i = 0; !found.at && i < value->children.count; i++) {
        const place *child = value->children.items[i];
        const bool lists_names = each == SHAPE_SCHEMAS_OR_NAMES_BY_NAME;
        found = misfit_of(child, !lists_names                 ? each
                                 : json_is_array(child->json) ? SHAPE_NAMES
                                                              : SHAPE_SCHEMA);
        found.wanted = wanted;
    }
    return found;
}

static misfit types_misfit(const place *value) {
    const char *wanted = "a type's name, or a list of one or more";
    misfit found = json_array_size(value->json)
                       ? misfit_within(value, JSON_ARRAY, SHAPE_STRING, wanted)
                       : unless(json_is_string(value->json), value, wanted);
    found.hint = found.at && json_is_null(found.at->json) ? "quote it: \"null\"" : NULL;
    return found;
}

static misfit misfit_of(const place *value, value_shape shape) {
    const json_t *json = value->json;
    switch (shape) {
    case SHAPE_ANY:
        return (misfit){0};
    case SHAPE_BOOLEAN:
        return unless(json_is_boolean(json), value, "true or false");
    case SHAPE_ARRAY:
    case SHAPE_VALUES:
        return unless(json_is_array(json), value, "an array");
    case SHAPE_NUMBER:
        return unless(json_is_number(json), value, "a number");
    case SHAPE_BOUND:
        return unless(json_is_number(json) || json_is_boolean(json), value, "a number");
    case SHAPE_DIVISOR:
        return divisor_misfit(value);
    case SHAPE_COUNT:
        return unless(is_count(value), value, "an integer that is not negative");
    case SHAPE_VOCABULARIES:
        return misfit_within(value, JSON_OBJECT, SHAPE_BOOLEAN, "an object of booleans");
    case SHAPE_TYPES:
        return types_misfit(value);
    case SHAPE_NAMES:
        return misfit_within(value, JSON_ARRAY, SHAPE_STRING, "an array of strings");
    case SHAPE_NAMES_BY_NAME:
        return misfit_within(value, JSON_OBJECT, SHAPE_NAMES, "an object of arrays of strings");
    case SHAPE_SCHEMA:
    case SHAPE_SCHEMA_OR_BOOLEAN:
        return unless(place_is_schema(value), value, "a schema: an object or a boolean");
    case SHAPE_SCHEMAS:
        return json_array_size(json)
                   ? misfit_within(value, JSON_ARRAY, SHAPE_SCHEMA, "an array of schemas")
                   : unless(false, value, "an array of one or more schemas");
    case SHAPE_SCHEMA_OR_SCHEMAS:
        return json_is_array(json)
                   ? misfit_within(value, JSON_ARRAY, SHAPE_SCHEMA, "an array of schemas")
                   : misfit_of(value, SHAPE_SCHEMA);
    case SHAPE_SCHEMAS_BY_NAME:
    case SHAPE_SCHEMAS_BY_PATTERN:
        return misfit_within(value, JSON_OBJECT, SHAPE_SCHEMA, "an object of schemas");
    case SHAPE_SCHEMAS_OR_NAMES_BY_NAME:
        return misfit_within(value, JSON_OBJECT, shape,
                             "an object of schemas or of arrays of strings");
    default:
        return unless(json_is_string(json), value, "a string");
    }
}

static const char *advice(const keyword *word, const place *value) {
    if (word->shape == SHAPE_NAMES && json_is_boolean(value->json)) {
        return "list the property's name in \"required\" of the object around it";
    }
    if (word->shape == SHAPE_NAMES && json_is_string(value->json)) {
        return "put it in brackets";
    }
    if (word->shape == SHAPE_SCHEMA_OR_SCHEMAS && json_is_array(value->json)) {
        return "draft 2020-12 calls a list of item schemas \"prefixItems\"";
    }
    if (word->shape == SHAPE_BOUND) {
        return "it is a boolean beside the bound in draft 4, and the bound itself from draft 6 on";
    }
    return NULL;
}

static misfit misfit_of_keyword(const resolution *resolved, const keyword *word,
                                const place *member) {
    const draft version = resolve_dialect(resolved, member->parent)->draft;
    return misfit_of(member, keyword_shape(word, version));
}

bool is_sound(const resolution *resolved, const place *member) {
    const keyword *word = resolve_keyword(resolved, member);
    return word && word->role > ROLE_DEFINITIONS && !misfit_of_keyword(resolved, word, member).at;
}

/* A fault is an error only where it leaves a verdict in doubt. */
static void check_keyword(job *work, const resolution *resolved, const keyword *word,
                          const place *member) {
    const misfit found = misfit_of_keyword(resolved, word, member);
    if (found.at) {
        const bool matters =
            word->role > ROLE_DEFINITIONS && resolve_is_used(resolved, member->parent);
        report(work, matters ? SEVERITY_ERROR : SEVERITY_WARNING, found.at, "\"%s\" must be %s",
               word->name, found.wanted)
            ->hint = found.hint ? found.hint : advice(word, member);
    }
}

void check_forms(job *work, const resolution *resolved) {
    const place_list schemas = resolve_schemas(resolved);
    map *harmless = map_new(work->memory);
    for (size_t i = 0; i < schemas.count; i++) {
        for (size_t j = 0; j < json_object_size(schemas.items[i]->json); j++) {
            const place *member = schemas.items[i]->children.items[j];
            const keyword *word = resolve_keyword(resolved, member);
            if (word) {
                check_keyword(work, resolved, word, member);
                warn_of_idle_nullable(work, resolved, member);
            } else {
                warn_of_ignored(work, resolved, harmless, member);
            }
        }
    }
}
