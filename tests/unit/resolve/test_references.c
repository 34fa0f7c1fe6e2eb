/* Where references lead, and what is said of those that lead nowhere. */
#include "load/fixture.h"

#include "resolve/resolve.h"

typedef struct {
    const char *target; /* FILE#POINTER, or NULL */
    const char *hint;
} outcome;

/* Follows the $ref of the subschema at `pointer`. */
static outcome follow(job *work, const char *schema, const char *pointer) {
    work->settings.schema = write_file("s.json", schema);
    const subject *input = load_subject(work);
    const place *reference = place_member(place_follow(input->root, slice_of(pointer)), "$ref");
    outcome found = {0};
    const place *target = resolve_target(resolve_subject(work, input), reference, &found.hint);
    if (target) {
        buffer name = buffer_new(work->memory);
        buffer_printf(&name, "%s#", target->document->path);
        place_write_pointer(&name, NULL, target);
        found.target = name.data;
    }
    return found;
}

static void assert_leads_to(job *work, const char *schema, const char *pointer,
                            const char *target) {
    const outcome found = follow(work, schema, pointer);
    assert_string_equal(found.target ? found.target : "nowhere", target);
    assert_int_equal(diagnostics_count(work->diagnostics, SEVERITY_NOTE), 0);
    restart(work);
}

static void assert_advises(job *work, const char *schema, const char *hint) {
    const outcome found = follow(work, schema, "");
    assert_null(found.target);
    assert_contains(found.hint, hint);
    restart(work);
}

static void pointers_anchors_and_identifiers(void **state) {
    assert_leads_to(*state, "{\"$ref\": \"#/$defs/a~1b%20é\", \"$defs\": {\"a/b é\": {}}}", "",
                    "s.json#/$defs/a~1b é");
    assert_leads_to(*state, "{\"$ref\": \"#here\", \"not\": {\"$anchor\": \"here\"}}", "",
                    "s.json#/not");
    assert_leads_to(*state,
                    "{\"$id\": \"https://example.com/a/b\", \"$ref\": \"../c#/items\","
                    " \"not\": {\"$id\": \"/c\", \"items\": {}}}",
                    "", "s.json#/not/items");
}

static void the_nearest_identifier_comes_before_the_root(void **state) {
    assert_leads_to(*state,
                    "{\"$defs\": {\"x\": {}}, \"not\": {\"$id\": \"inner\","
                    " \"$ref\": \"#/$defs/x\", \"$defs\": {\"x\": {}}}}",
                    "/not", "s.json#/not/$defs/x");
}

static void the_root_of_the_file_is_tried_next_with_a_warning(void **state) {
    const outcome found = follow(*state,
                                 "{\"$schema\": \"http://json-schema.org/draft-04/schema#\","
                                 " \"definitions\": {\"x\": {}}, \"not\": {\"id\": \"inner\","
                                 " \"items\": {\"$ref\": \"#/definitions/x\"}}}",
                                 "/not/items");
    assert_string_equal(found.target, "s.json#/definitions/x");
    only_diagnostic(*state, SEVERITY_WARNING, "read from the root of the file");
}

static void a_reference_that_names_its_schema_gets_no_second_try(void **state) {
    const outcome found = follow(
        *state, "{\"$defs\": {\"x\": {}}, \"not\": {\"$id\": \"in\", \"$ref\": \"in#/$defs/x\"}}",
        "/not");
    assert_null(found.target);
}

static void other_files(void **state) {
    job *work = *state;
    write_file("my part.yaml", "items: {}");
    assert_leads_to(work, "{\"$ref\": \"my%20part.yaml#/items\"}", "", "my part.yaml#/items");
    assert_leads_to(work, "{\"$id\": \"https://example.com/s\", \"$ref\": \"my part.yaml\"}", "",
                    "my part.yaml#");
    LIST_PUSH(work->memory, work->settings.folders, (assignment){"https://example.com/a/", "."});
    assert_leads_to(work, "{\"$ref\": \"https://example.com/a/my%20part.yaml\"}", "",
                    "./my part.yaml#");
}

static void a_folder_of_resolve_cannot_be_left(void **state) {
    job *work = *state;
    LIST_PUSH(work->memory, work->settings.folders, (assignment){"https://example.com/", "."});
    assert_advises(work, "{\"$ref\": \"https://example.com/..%2Fs.json\"}", "cannot lead out");
}

static void advice(void **state) {
    assert_advises(*state, "{\"$ref\": \"#/definitions/adress\", \"$defs\": {\"address\": {}}}",
                   "did you mean '#/$defs/address'?");
    assert_advises(*state, "{\"$ref\": \"#/title\", \"title\": \"a\"}", "not a schema");
    assert_advises(*state, "{\"$ref\": \"absent.json\"}", "there is no file 'absent.json'");
    assert_advises(*state, "{\"$ref\": \"https://example.com/a/b.json\"}",
                   "--resolve https://example.com/a/=DIR");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(pointers_anchors_and_identifiers),
        JOB_TEST(the_nearest_identifier_comes_before_the_root),
        JOB_TEST(the_root_of_the_file_is_tried_next_with_a_warning),
        JOB_TEST(a_reference_that_names_its_schema_gets_no_second_try),
        JOB_TEST(other_files),
        JOB_TEST(a_folder_of_resolve_cannot_be_left),
        JOB_TEST(advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
