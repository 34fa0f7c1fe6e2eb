#include "cli/yaml_input.h"

#include "load/diagnostics.h"

#include <schemac/walk.h>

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
    const place *value =
        place_follow(file->root, (slice){error->instance_location, error->instance_location_size});
    if (!value) { /* the location was cut short */
        return file->root->offset;
    }
    return starts_key(json, error->offset) ? value->key_offset : value->offset;
}

verdict judge_yaml(arena *memory, judge *bench, const char *path, slice yaml) {
    job reading = {.memory = memory, .diagnostics = diagnostics_new(memory)};
    const document *file = load_text(&reading, path, yaml);
    if (!file) {
        return malformed(&reading);
    }
    buffer json = buffer_new(memory);
    place_write_json(&json, file->root);
    const verdict found = judge_json(bench, buffer_slice(&json));
    for (size_t i = 0; i < found.error_count; i++) {
        found.errors[i].offset = yaml_offset(file, buffer_slice(&json), &found.errors[i]);
    }
    return found;
}
