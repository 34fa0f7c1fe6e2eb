#include "enrich/answer_schema.h"

#include "enrich/candidates.h"

#include <schemac/inference.h>

/* Past this, and where a schema comes back to itself, any value is allowed. The merge judges the
 * answer by the whole schema all the same. */
enum { MOST_SUBSCHEMAS = 5000 };

/* An object that is being written. The first of two equal keys stays. */
typedef struct {
    answer_writer *writer;
    buffer *out;
    map *keys;
    bool inherits;
    constraint_list rules; /* on members, which are written together at the end */
} schema_object;

annotations joint_annotations(annotator *known, constraint_list schemas) {
    annotations joint = {0};
    for (size_t i = 0; i < schemas.count; i++) {
        joint = annotations_joined(joint, annotations_of(known, schemas.items[i]));
    }
    return joint;
}

static bool is_own(const answer_writer *writer, annotations marks, bool inherits) {
    return marks.expertise ? slice_equals(marks.expertise->text, writer->domain) : inherits;
}

/* Whether the value, or a part of it, is the domain's. */
static bool concerns_domain(const answer_writer *writer, constraint_list schemas, bool inherits,
                            map *met) {
    const annotations marks = joint_annotations(writer->annotations, schemas);
    if (marks.preserved || is_own(writer, marks, inherits)) {
        return !marks.preserved;
    }
    const constraint_list rules = rules_for_parts(writer->memory, schemas);
    for (size_t i = 0; i < rules.count; i++) {
        const constraint *rule = rules.items[i];
        const bool is_new = !map_get(met, KEY_OF(rule));
        map_put(met, KEY_OF(rule), rule);
        for (size_t j = 0; j < rule->operands.count && is_new; j++) {
            const constraint_list part = {rule->operands.items + j, 1, 1};
            if (concerns_domain(writer, part, false, met)) {
                return true;
            }
        }
    }
    return false;
}

static bool begin_member(schema_object *object, slice key) {
    if (map_get(object->keys, key)) {
        return false;
    }
    buffer_puts(object->out, object->out->data[object->out->size - 1] == '{' ? "" : ",");
    map_put(object->keys, key, object);
    buffer_json_string(object->out, key);
    buffer_putc(object->out, ':');
    return true;
}

static void copy_member(schema_object *object, const char *key, const place *value) {
    if (value && !json_is_null(value->json) && begin_member(object, slice_of(key))) {
        place_write_json(object->out, value);
    }
}

static void write_types(buffer *out, unsigned types) {
    types |= types & SCHEMAC_PLAIN_INTEGER ? SCHEMAC_INTEGER : 0;
    types &= types & SCHEMAC_NUMBER ? ~(unsigned)SCHEMAC_INTEGER : ~0U;
    const bool several = __builtin_popcount(types & SCHEMAC_ANY_TYPE) > 1;
    const char *before = several ? "[" : "";
    for (size_t i = 0; i < SCHEMAC_INFERENCE_COUNT; i++) {
        if (types & schemac_inferences[i].type) {
            buffer_printf(out, "%s\"%s\"", before, schemac_inferences[i].name);
            before = ",";
        }
    }
    buffer_puts(out, several ? "]" : "");
}

static void write_operand(schema_object *object, const char *key, const constraint *rule) {
    if (begin_member(object, slice_of(key))) {
        write_answer_schema(object->writer, object->out, rule->operands, object->inherits);
    }
}

static void write_branches(schema_object *object, const constraint *rule) {
    if (rule->operands.count && begin_member(object, slice_of("anyOf"))) {
        for (size_t i = 0; i < rule->operands.count; i++) {
            buffer_putc(object->out, i ? ',' : '[');
            write_answer_schema(object->writer, object->out,
                                (constraint_list){rule->operands.items + i, 1, 1},
                                object->inherits);
        }
        buffer_putc(object->out, ']');
    }
}

static void write_rule(schema_object *object, const constraint *rule) {
    const place *value = rule->place;
    switch (rule->kind) {
    case SCHEMAC_ALL:
    case SCHEMAC_REF:
        if (!map_get(object->keys, KEY_OF(rule))) {
            const place *description = place_member(value, "description");
            map_put(object->keys, KEY_OF(rule), rule);
            copy_member(object, "description",
                        description && json_is_string(description->json) ? description : NULL);
            for (size_t i = 0; i < rule->operands.count; i++) {
                write_rule(object, rule->operands.items[i]);
            }
        }
        break;
    case SCHEMAC_ANY:
    case SCHEMAC_ONE:
        write_branches(object, rule);
        break;
    case SCHEMAC_TYPE:
        if (begin_member(object, slice_of("type"))) {
            write_types(object->out, rule->types);
        }
        break;
    case SCHEMAC_EXCLUSIVE_MINIMUM: /* draft 4 spells these otherwise */
        copy_member(object, "exclusiveMinimum", value);
        break;
    case SCHEMAC_EXCLUSIVE_MAXIMUM:
        copy_member(object, "exclusiveMaximum", value);
        break;
    case SCHEMAC_ITEMS:
        object->writer->has_list = true;
        if (!rule->least && rule->most == UNBOUNDED) {
            write_operand(object, "items", rule);
        }
        break;
    case SCHEMAC_OTHER_PROPERTIES:
        if (!rule->patterns.count) {
            write_operand(object, "additionalProperties", rule);
        }
        break;
    case SCHEMAC_PROPERTIES:
    case SCHEMAC_REQUIRED:
        LIST_PUSH(object->writer->memory, object->rules, rule);
        break;
    default:
        if (!rule->operands.count) {
            copy_member(object, value->key.data, value);
        }
    }
}

static void write_required(schema_object *object, const map *listed) {
    map *required = map_new(object->writer->memory);
    bool any = false;
    for (size_t i = 0; i < object->rules.count; i++) {
        const constraint *rule = object->rules.items[i];
        for (size_t j = 0; j < rule->names.count && rule->kind == SCHEMAC_REQUIRED; j++) {
            const slice name = rule->names.items[j];
            if (map_get(listed, name) && !map_get(required, name)) {
                map_put(required, name, rule);
                buffer_puts(object->out, any ? "," : ",\"required\":[");
                buffer_json_string(object->out, name);
                any = true;
            }
        }
    }
    buffer_puts(object->out, any ? "]" : "");
}

static void write_properties(schema_object *object) {
    answer_writer *writer = object->writer;
    schema_object properties = {.out = object->out, .keys = map_new(writer->memory)};
    begin_member(object, slice_of("properties"));
    buffer_putc(object->out, '{');
    for (size_t i = 0; i < object->rules.count; i++) {
        const constraint *rule = object->rules.items[i];
        for (size_t j = 0; j < rule->operands.count; j++) {
            const slice name = rule->names.items[j];
            const constraint_list schemas = schemas_for_key(writer->memory, object->rules, name);
            if (concerns_domain(writer, schemas, object->inherits, map_new(writer->memory)) &&
                begin_member(&properties, name)) {
                write_answer_schema(writer, object->out, schemas, object->inherits);
            }
        }
    }
    buffer_putc(object->out, '}');
    write_required(object, properties.keys);
}

void write_answer_schema(answer_writer *writer, buffer *out, constraint_list schemas,
                         bool inherits) {
    const slice identity = {(const char *)schemas.items, schemas.count * sizeof *schemas.items};
    if (schemas.count == 1 && json_is_false(schemas.items[0]->place->json)) {
        buffer_puts(out, "false");
        return;
    }
    if (map_get(writer->open, identity) || ++writer->written > MOST_SUBSCHEMAS) {
        buffer_puts(out, "{}");
        return;
    }
    map_put(writer->open, identity, writer);
    schema_object object = {
        writer,
        out,
        map_new(writer->memory),
        is_own(writer, joint_annotations(writer->annotations, schemas), inherits),
        {0}};
    buffer_putc(out, '{');
    for (size_t i = 0; i < schemas.count; i++) {
        write_rule(&object, schemas.items[i]);
    }
    if (object.rules.count) {
        write_properties(&object);
    }
    buffer_putc(out, '}');
    map_put(writer->open, identity, NULL);
}
