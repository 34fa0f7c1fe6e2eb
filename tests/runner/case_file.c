/* Reads a file in the shape of the official suite, with the additions of docs/testing.md. */
#include "json.h"
#include "system.h"

#include <string.h>

const char *const error_field_names[] = {"instanceLocation", "keywordLocation", "error", "offset"};

typedef struct {
    arena *memory;
    const char *path;
} case_file;

static const char *string_member(const case_file *file, schemac_span object, const char *key) {
    return json_text(file->memory, json_member(object, key)).data;
}

static schemac_span required_member(const case_file *file, schemac_span object, const char *key) {
    const schemac_span value = json_member(object, key);
    if (!value.begin) {
        give_up("%s: \"%s\" is missing in %.80s", file->path, key, object.begin);
    }
    return value;
}

/* A string, or a list of strings, byte values and [string, times] pairs. */
static slice read_pieces(arena *memory, schemac_span value) {
    buffer text = buffer_new(memory);
    const span_list pieces = json_items(memory, value);
    for (size_t i = 0; i < pieces.count; i++) {
        const span_list parts = json_items(memory, pieces.items[i]);
        const char byte = (char)json_count(parts.items[0]);
        const bool is_string = *parts.items[0].begin == '"';
        const slice piece = is_string ? json_text(memory, parts.items[0]) : (slice){&byte, 1};
        for (size_t left = parts.count > 1 ? json_count(parts.items[1]) : 1; left > 0; left--) {
            buffer_append(&text, piece);
        }
    }
    return buffer_slice(&text);
}

/* The member `as_json` as it is spelled, or else the pieces of `as_text`. */
static slice read_either(const case_file *file, schemac_span object, const char *as_json,
                         const char *as_text) {
    const schemac_span value = json_member(object, as_json);
    return value.begin ? json_spelling(value)
                       : read_pieces(file->memory, required_member(file, object, as_text));
}

static schemac_status status_named(const case_file *file, slice name) {
    static const char *const names[] = {"valid", "invalid", "malformed", "limit"};
    for (schemac_status status = SCHEMAC_OK; status <= SCHEMAC_LIMIT; status++) {
        if (slice_is(name, names[status])) {
            return status;
        }
    }
    give_up("%s: unknown status %s", file->path, name.data);
}

static unsigned read_statuses(const case_file *file, schemac_span test) {
    const span_list names = json_items(file->memory, json_member(test, "status"));
    if (names.count == 0) {
        const bool valid = json_true(required_member(file, test, "valid"));
        return STATUS_BIT(valid ? SCHEMAC_OK : SCHEMAC_INVALID);
    }
    unsigned statuses = 0;
    for (size_t i = 0; i < names.count; i++) {
        statuses |= STATUS_BIT(status_named(file, json_text(file->memory, names.items[i])));
    }
    return statuses;
}

static size_t error_field_named(const case_file *file, slice name) {
    for (size_t field = 0; field < ERROR_FIELD_COUNT; field++) {
        if (slice_is(name, error_field_names[field])) {
            return field;
        }
    }
    give_up("%s: an error has no field \"%s\"", file->path, name.data);
}

static error_fields read_error(const case_file *file, schemac_span error) {
    error_fields read = {0};
    schemac_walk walk = schemac_walk_into(error.begin, error.end);
    while (schemac_walk_next(&walk)) {
        const size_t field = error_field_named(file, json_unescape(file->memory, walk.key));
        read.fields[field] = json_text(file->memory, walk.value);
    }
    return read;
}

static test_case read_test(const case_file *file, schemac_span test) {
    const schemac_span errors = json_member(test, "errors");
    const char *description = string_member(file, test, "description");
    test_case read = {
        .description = description ? description : "",
        .text = read_either(file, test, "data", "text"),
        .max_depth = json_count(json_member(test, "max_depth")),
        .scratch = json_true(json_member(test, "scratch")),
        .statuses = read_statuses(file, test),
        .states_errors = errors.begin != NULL,
    };
    const span_list each = json_items(file->memory, errors);
    for (size_t i = 0; i < each.count; i++) {
        LIST_PUSH(file->memory, read.errors, read_error(file, each.items[i]));
    }
    return read;
}

/* The official suite tells by its folders which draft a file is in and whether it is optional. */
static void add_suite_options(const case_file *file, word_list *options) {
    static const char marker[] = "tests/draft";
    const char *found = strstr(file->path, marker);
    if (!found) {
        return;
    }
    arena *memory = file->memory;
    const char *draft = found + strlen(marker);
    ADD_WORDS(memory, options, "--draft",
              arena_printf(memory, "%.*s", (int)strcspn(draft, "/"), draft), "--resolve",
              arena_printf(memory, "http://localhost:1234/=%.*sremotes", (int)(found - file->path),
                           file->path));
    if (strstr(draft, "/optional/")) {
        ADD_WORDS(memory, options, "--formats", "on");
    }
}

static void read_files(arena *memory, schemac_span files, group *into) {
    schemac_walk walk = schemac_walk_into(files.begin, files.end);
    while (schemac_walk_next(&walk)) {
        const named_text file = {json_unescape(memory, walk.key).data,
                                 json_text(memory, walk.value)};
        LIST_PUSH(memory, into->files, file);
    }
}

static group read_group(const case_file *file, schemac_span value) {
    arena *memory = file->memory;
    const char *schema_name = string_member(file, value, "schema_name");
    group read = {
        .file = file->path,
        .description = json_text(memory, required_member(file, value, "description")).data,
        .schema = {schema_name ? schema_name : "schema.json",
                   read_either(file, value, "schema", "schema_text")},
        .place = string_member(file, value, "place"),
        .refusal = string_member(file, value, "refusal"),
        .warning = string_member(file, value, "warning"),
    };
    const schemac_span files = json_member(value, "files");
    if (files.begin) {
        read_files(memory, files, &read);
    }
    add_suite_options(file, &read.options);
    const span_list options = json_items(memory, json_member(value, "options"));
    for (size_t i = 0; i < options.count; i++) {
        LIST_PUSH(memory, read.options, json_text(memory, options.items[i]).data);
    }
    const span_list tests = json_items(memory, json_member(value, "tests"));
    for (size_t i = 0; i < tests.count; i++) {
        LIST_PUSH(memory, read.tests, read_test(file, tests.items[i]));
    }
    return read;
}

void read_case_file(arena *memory, const char *path, group_list *groups) {
    if (is_folder(path)) {
        const word_list paths = files_in(memory, path, "*.json");
        for (size_t i = 0; i < paths.count; i++) {
            read_case_file(memory, paths.items[i], groups);
        }
        return;
    }
    const case_file file = {memory, path};
    const span_list values = json_items(memory, json_read(memory, path));
    for (size_t i = 0; i < values.count; i++) {
        LIST_PUSH(memory, *groups, read_group(&file, values.items[i]));
    }
}
