/* Writes only keywords that mean the same in every draft, and nothing that more samples of the same
 * kind would be likely to break: no enum, no bounds and no closed objects. */
#include "infer/maps.h"

#include <schemac/inference.h>

static void write_summary(buffer *out, const summary *of);

static void write_type_names(buffer *out, unsigned types, const char *separator) {
    for (size_t i = 0; i < SCHEMAC_INFERENCE_COUNT; i++) {
        if (types & schemac_inferences[i].type) {
            buffer_printf(out, "%s\"%s\"", separator, schemac_inferences[i].name);
            separator = ",";
        }
    }
}

static void write_type(buffer *out, unsigned types) {
    types &= types & SCHEMAC_NUMBER ? ~(unsigned)SCHEMAC_INTEGER : types;
    buffer_puts(out, "\"type\":");
    if (types & (types - 1)) {
        write_type_names(out, types & ~(unsigned)SCHEMAC_NULL, "[");
        write_type_names(out, types & SCHEMAC_NULL, ",");
        buffer_putc(out, ']');
    } else {
        write_type_names(out, types, "");
    }
}

static void write_properties(buffer *out, const summary *object) {
    for (const summary *member = object->first_member; member; member = member->next) {
        buffer_puts(out, member == object->first_member ? ",\"properties\":{" : ",");
        buffer_json_string(out, buffer_slice(&member->key));
        buffer_putc(out, ':');
        write_summary(out, member);
    }
    buffer_puts(out, object->first_member ? "}" : "");
}

static void write_required(buffer *out, const summary *object) {
    bool some = false;
    for (const summary *member = object->first_member; member; member = member->next) {
        if (member->holders == object->objects) {
            buffer_puts(out, some ? "," : ",\"required\":[");
            buffer_json_string(out, buffer_slice(&member->key));
            some = true;
        }
    }
    buffer_puts(out, some ? "]" : "");
}

static void write_subschema(buffer *out, const char *keyword, const summary *of) {
    if (of) {
        buffer_printf(out, ",\"%s\":", keyword);
        write_summary(out, of);
    }
}

static void write_summary(buffer *out, const summary *of) {
    buffer_putc(out, '{');
    write_type(out, of->types);
    if (of->format) {
        buffer_printf(out, ",\"format\":\"%s\"", of->format->name);
    }
    write_properties(out, of);
    write_required(out, of);
    write_subschema(out, "additionalProperties", of->rest);
    if (of->opaque && of->objects) { /* declares the keys, for rule 8 */
        buffer_puts(out, ",\"additionalProperties\":{}");
    }
    write_subschema(out, "items", of->items);
    buffer_putc(out, '}');
}

slice inference_schema(inference *all) {
    maps_recognise(all, all->root);
    buffer out = buffer_new(all->memory);
    write_summary(&out, all->root);
    return buffer_slice(&out);
}
