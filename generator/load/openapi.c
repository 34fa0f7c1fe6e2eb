/* Most of an OpenAPI document is no schema, and taken for one it would accept everything. */
#include "load/openapi.h"

#include "load/diagnostics.h"
#include "load/outline.h"

#include <string.h>

static bool starts_with(const place *version, const char *start) {
    return version && strncmp(version->text.data, start, strlen(start)) == 0;
}

openapi_version openapi_version_of(const document *file) {
    const place *version = place_member(file->root, "openapi");
    if (has_own_shape(file->root)) {
        return OPENAPI_NONE;
    }
    if (starts_with(version, "3.0") || starts_with(place_member(file->root, "swagger"), "2")) {
        return OPENAPI_3_0;
    }
    return starts_with(version, "3") ? OPENAPI_3_1 : OPENAPI_NONE;
}

static const place *named_schemas(const document *file) {
    const place *schemas = object_member(place_member(file->root, "components"), "schemas");
    return schemas ? schemas : object_member(file->root, "definitions");
}

static bool is_schema(const place *value) {
    const place *named = named_schemas(value->document);
    for (const place *step = value; step->parent; step = step->parent) {
        if (step->parent == named || slice_is(step->key, "schema")) {
            return true;
        }
    }
    /* An extension may hold one too. A $ref alone may as well name a response or a parameter. */
    return value != named && has_own_shape(value) && !place_member(value, "$ref");
}

static const char *schemas_hint(arena *memory, const document *file) {
    const place *named = named_schemas(file);
    if (!named || !named->children.count) {
        return "it has no named schemas; name the place of one, as in "
               "#/paths/~1orders/post/requestBody/content/application~1json/schema";
    }
    slice_list pointers = {0};
    for (size_t i = 0; i < named->children.count; i++) {
        buffer pointer = buffer_new(memory);
        buffer_putc(&pointer, '#');
        place_write_pointer(&pointer, NULL, named->children.items[i]);
        LIST_PUSH(memory, pointers, buffer_slice(&pointer));
    }
    return arena_printf(memory, "add one of these to the file's name: %s",
                        list_names(memory, pointers));
}

bool openapi_expect_schema(job *work, const place *value) {
    if (is_schema(value)) {
        return true;
    }
    diagnostic *fault =
        report_key(work, SEVERITY_FATAL, value, "this is %s OpenAPI document, not a schema",
                   value->parent ? "a part of an" : "a whole");
    fault->hint = schemas_hint(work->memory, value->document);
    return false;
}
