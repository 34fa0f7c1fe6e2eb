#include "cli/yaml_input.h"

#include "load/diagnostics.h"

#include <schemac/walk.h>

#include <string.h>

/* The loader has reported an error. */
static verdict malformed(const job *reading) {
    diagnostic *const *fault = diagnostics_list(reading->diagnostics).items;
    while ((*fault)->severity < SEVERITY_ERROR) {
        fault++;
    }
    schemac_error *error = ARENA_NEW(reading->memory, schemac_error);
    *error = (schemac_error){.instance_location = "",
                             .keyword_location = "",
                             .message = (*fault)->message,
                             .offset = (*fault)->offset};
    return (verdict){.errors = error, .error_count = 1};
}

static bool starts_key(slice json, size_t offset) {
    return json.data[offset] == '"' &&
           *schemac_string_end(json.data + offset, json.data + json.size) == ':';
}

static size_t yaml_offset(const document *file, slice json, const schemac_error *error) {
    slice pointer = {error->instance_location, error->instance_location_size};
    const place *value = place_follow(file->root, pointer);
    while (!value) { /* the location was cut short, or enrichment made it */
        pointer.size =
            (size_t)((const char *)memrchr(pointer.data, '/', pointer.size) - pointer.data);
        value = place_follow(file->root, pointer);
    }
    return starts_key(json, error->offset) ? value->key_offset : value->offset;
}

void yaml_read(arena *memory, const char *path, record *into) {
    job reading = {.memory = memory, .diagnostics = diagnostics_new(memory)};
    into->yaml = load_text(&reading, path, into->text);
    if (into->yaml) {
        buffer json = buffer_new(memory);
        place_write_json(&json, into->yaml->root);
        into->json = buffer_slice(&json);
    } else {
        verdict *fault = ARENA_NEW(memory, verdict);
        *fault = malformed(&reading);
        into->fault = fault;
    }
}

void yaml_place_errors(const document *file, slice json, const verdict *found) {
    for (size_t i = 0; i < found->error_count; i++) {
        found->errors[i].offset = yaml_offset(file, json, &found->errors[i]);
    }
}
