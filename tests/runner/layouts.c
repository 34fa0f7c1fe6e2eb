/* Turns the corpus folders that hold no case files into groups. */
#include "system.h"

#include <string.h>

static slice_list lines_of(arena *memory, slice text) {
    slice_list lines = {0};
    for (const char *at = text.data; *at;) {
        const slice line = {at, strcspn(at, "\n")};
        LIST_PUSH(memory, lines, line);
        at += line.size + (at[line.size] == '\n');
    }
    return lines;
}

static void add_test(arena *memory, group *to, const char *description, slice text,
                     unsigned statuses) {
    const test_case test = {.description = description, .text = text, .statuses = statuses};
    LIST_PUSH(memory, to->tests, test);
}

/* schema.json and the valid documents of the JSON Lines files beside it, or a folder of such. */
void read_data_set(arena *memory, const char *path, group_list *groups) {
    const word_list schemas = files_in(memory, path, "schema.json");
    if (schemas.count == 0) {
        const word_list sets = files_in(memory, path, "*");
        for (size_t i = 0; i < sets.count; i++) {
            read_data_set(memory, sets.items[i], groups);
        }
        return;
    }
    group set = {.file = path,
                 .description = "data set",
                 .schema = {"schema.json", read_file(memory, schemas.items[0])}};
    const word_list files = files_in(memory, path, "*.jsonl");
    for (size_t i = 0; i < files.count; i++) {
        const slice_list lines = lines_of(memory, read_file(memory, files.items[i]));
        for (size_t line = 0; line < lines.count; line++) {
            add_test(memory, &set, arena_printf(memory, "line %zu", line + 1), lines.items[line],
                     STATUS_BIT(SCHEMAC_OK));
        }
    }
    LIST_PUSH(memory, *groups, set);
}

/* JSONTestSuite: y_ files are JSON, n_ files are not, and i_ files may go either way. Each schema
 * accepts all of them, but reads them by a different path. */
void read_parsing_folder(arena *memory, const char *path, group_list *groups) {
    static const char *const schemas[] = {
        "true",
        "{\"items\": {\"$ref\": \"#\"}, \"additionalProperties\": {\"$ref\": \"#\"},"
        " \"maxLength\": 100000, \"not\": {\"const\": 987.654}}",
        "{\"anyOf\": [{\"type\": \"integer\"}, {\"pattern\": \"^a\", \"maxItems\": 1},"
        " {\"not\": {\"enum\": [\"absent\", {\"absent\": []}]}}]}",
    };
    const unsigned accepted = STATUS_BIT(SCHEMAC_OK);
    const unsigned refused = STATUS_BIT(SCHEMAC_MALFORMED) | STATUS_BIT(SCHEMAC_LIMIT);
    const word_list files = files_in(memory, path, "[yni]_*.json");
    for (size_t i = 0; i < sizeof schemas / sizeof *schemas; i++) {
        group all = {.file = path,
                     .description = arena_printf(memory, "schema %zu", i + 1),
                     .schema = {"schema.json", slice_of(schemas[i])}};
        for (size_t file = 0; file < files.count; file++) {
            const char *name = strrchr(files.items[file], '/') + 1;
            const bool is_json = *name == 'y' || strstr(name, "i_number_") == name ||
                                 strstr(name, "i_structure_") == name;
            add_test(memory, &all, name, read_file(memory, files.items[file]),
                     is_json ? accepted : refused);
        }
        LIST_PUSH(memory, *groups, all);
    }
}

/* NAME.yaml means NAME.json if, as the value of `const`, it accepts that document. */
void read_yaml_twins(arena *memory, const char *path, group_list *groups) {
    const word_list files = files_in(memory, path, "*.yaml");
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        const slice yaml = read_file(memory, file);
        const group itself = {
            .file = file, .description = "as a schema", .schema = {"schema.yaml", yaml}};
        LIST_PUSH(memory, *groups, itself);

        buffer constant = buffer_new(memory);
        buffer_puts(&constant, "const:\n");
        const slice_list lines = lines_of(memory, yaml);
        for (size_t line = 0; line < lines.count; line++) {
            buffer_printf(&constant, "  %.*s\n", (int)lines.items[line].size,
                          lines.items[line].data);
        }
        group twins = {.file = file,
                       .description = "as a constant",
                       .schema = {"schema.yaml", buffer_slice(&constant)}};
        const int stem = (int)(strlen(file) - strlen(".yaml"));
        add_test(memory, &twins, "its JSON twin",
                 read_file(memory, arena_printf(memory, "%.*s.json", stem, file)),
                 STATUS_BIT(SCHEMAC_OK));
        LIST_PUSH(memory, *groups, twins);
    }
}
