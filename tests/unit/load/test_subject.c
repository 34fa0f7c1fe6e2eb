/* Finding the schema in a file, and telling its kind. */
#include "load/fixture.h"
#include "load/subject.h"

static job *given(job *work, const char *yaml, const char *fragment) {
    restart(work)->settings.schema =
        arena_printf(work->memory, "%s%s", write_file("s.yaml", yaml), fragment);
    return work;
}

static const subject *expect(job *work, schema_kind kind, const char *root) {
    const subject *input = load_subject(work);
    assert_non_null(input);
    assert_int_equal(input->kind, kind);
    assert_string_equal(json_text(work, input->root), root);
    return input;
}

static const char *refusal_hint(job *work, severity level, const char *message) {
    assert_null(load_subject(work));
    return only_diagnostic(work, level, message)->hint;
}

static void a_place_is_encoded_or_plain(void **state) {
    job *work = *state;
    const char *yaml = "{a b: {title: 1}, c%20d: {title: 2}, 'e#f': {title: 3}}";
    expect(given(work, yaml, "#/a%20b"), KIND_PLAIN, "{\"title\":1}");
    expect(given(work, yaml, "#/a b"), KIND_PLAIN, "{\"title\":1}");
    expect(given(work, yaml, "#/c%20d"), KIND_PLAIN, "{\"title\":2}");
    assert_null(expect(given(work, yaml, "#/e#f"), KIND_PLAIN, "{\"title\":3}")->resource->parent);
    assert_contains(refusal_hint(given(work, yaml, "#/x/y"), SEVERITY_FATAL, "nothing at #/x/y"),
                    "a b, ");
    assert_contains(refusal_hint(given(work, yaml, "#x"), SEVERITY_FATAL, "nothing at #x"), "'/'");
}

static void a_file_name_may_hold_a_hash(void **state) {
    job *work = *state;
    work->settings.schema = write_file("c#.json", "{\"a\": true}");
    expect(work, KIND_PLAIN, "{\"a\":true}");
    work->settings.schema = "c#.json#/a";
    expect(work, KIND_PLAIN, "true");
}

static void kinds_are_detected(void **state) {
    static const struct {
        const char *yaml;
        schema_kind kind;
    } examples[] = {
        {"expertise_domains: {}", KIND_ENRICHMENT},
        {"x-expertiseDomains: {a: {}}", KIND_ENRICHMENT},
        {"$defs: {a: {properties: {default: {expertise: x}}}}", KIND_ENRICHMENT},
        {"root: {properties: {}}", KIND_ENRICHMENT},
        {"properties: {expertise: {type: string}, root: {properties: {}}}", KIND_PLAIN},
        {"properties: {properties: {properties: {expertise: {}}}}", KIND_PLAIN},
        {"default: {properties: {a: {expertise: x}}}", KIND_PLAIN},
        {"properties: {name: {}, parameters: {}, tools: {}, openapi: {}}", KIND_PLAIN},
        {"{name: a, parameters: {}, type: object, properties: {}}", KIND_PLAIN},
        {"{name: a, type: string}", KIND_PLAIN},
    };
    for (size_t i = 0; i < COUNT(examples); i++) {
        assert_int_equal(load_subject(given(*state, examples[i].yaml, ""))->kind, examples[i].kind);
    }
}

static void the_kind_can_be_given(void **state) {
    job *work = *state;
    given(work, "{}", "")->settings.kind = KIND_ENRICHMENT;
    expect(work, KIND_ENRICHMENT, "{}");
    given(work, "{}", "")->settings.kind = KIND_TOOLS;
    refusal_hint(work, SEVERITY_ERROR, "no tool");
    given(work, "{name: a, parameters: {}}", "")->settings.kind = KIND_PLAIN;
    expect(work, KIND_PLAIN, "{\"name\":\"a\",\"parameters\":{}}");
    only_diagnostic(work, SEVERITY_WARNING, "looks like a tool");
}

static void an_envelope_is_unwrapped(void **state) {
    const char *yaml = "{root: {properties: {}}, $defs: {a: {}}, expertise_domains: {d: {}}}";
    const subject *input = expect(given(*state, yaml, ""), KIND_ENRICHMENT, "{\"properties\":{}}");
    assert_true(input->envelope);
    assert_non_null(place_member(input->resource, "$defs"));
    assert_non_null(place_member(input->domains, "d"));
    assert_true(expect(given(*state, yaml, "#/$defs/a"), KIND_ENRICHMENT, "{}")->envelope);
}

static void every_tool_form_gives_the_arguments(void **state) {
    static const char *const forms[] = {
        "{type: function, name: f, parameters: {title: t}}",
        "{type: function, function: {name: f, parameters: {title: t}}}",
        "{name: f, input_schema: {title: t}}",
        "{name: f, inputSchema: {title: t}, outputSchema: {}}",
        "{name: f, parameters: {title: t}}",
        "{functionDeclarations: [{name: f, parameters: {title: t}}]}",
        "{functionDeclarations: [{name: f, parametersJsonSchema: {title: t}}]}",
    };
    static const char *const wrappers[][2] = {
        {"", ""},
        {"[", "]"},
        {"tools: [{type: web_search}, {type: bash_1, name: bash}, {googleSearch: {}}, ", "]"}};
    job *work = *state;
    for (size_t i = 0; i < COUNT(forms) * COUNT(wrappers); i++) {
        const char *const *wrapper = wrappers[i / COUNT(forms)];
        const char *yaml =
            arena_printf(work->memory, "%s%s%s", wrapper[0], forms[i % COUNT(forms)], wrapper[1]);
        const subject *input = expect(given(work, yaml, ""), KIND_TOOLS, "{\"title\":\"t\"}");
        assert_string_equal(input->tool_name.data, "f");
        assert_ptr_equal(input->resource, input->root);
    }
}

static void one_of_several_tools_is_chosen(void **state) {
    job *work = *state;
    const char *yaml = "[{name: a, parameters: {}}, {name: b, parameters: {not: {}}}, {name: c}]";
    assert_contains(refusal_hint(given(work, yaml, ""), SEVERITY_FATAL, "3 tools"), "a, b, c");
    given(work, yaml, "")->settings.tool = "b";
    expect(work, KIND_TOOLS, "{\"not\":{}}");
    given(work, yaml, "")->settings.tool = "c";
    expect(work, KIND_TOOLS, "{\"type\":\"object\"}");
    only_diagnostic(work, SEVERITY_WARNING, "no schema for its arguments");
    given(work, yaml, "")->settings.tool = "d";
    refusal_hint(work, SEVERITY_FATAL, "no tool 'd'");
    expect(given(work, yaml, "#/0"), KIND_TOOLS, "{}");
    const subject *inner = expect(given(work, yaml, "#/1/parameters/not"), KIND_PLAIN, "{}");
    assert_ptr_equal(inner->resource, inner->root->parent);
}

static void faulty_tool_lists_are_refused(void **state) {
    job *work = *state;
    refusal_hint(given(work, "tools: [{type: web_search}]", ""), SEVERITY_ERROR, "no tool");
    refusal_hint(given(work, "type: function", ""), SEVERITY_ERROR, "needs a name");
    refusal_hint(given(work, "tools: [7]", ""), SEVERITY_ERROR, "is an object");
    given(work, "tools: [{name: a}, {name: a}]", "")->settings.tool = "a";
    refusal_hint(work, SEVERITY_ERROR, "must be unique");
    given(work, "type: object", "")->settings.tool = "a";
    refusal_hint(work, SEVERITY_FATAL, "--tool");
}

static void gemini_parameters_become_json_schema(void **state) {
    const char *yaml = "functionDeclarations: [{name: f, parameters: {type: OBJECT, properties: {"
                       "type: {type: INTEGER, enum: ['1'], nullable: true},"
                       "b: {type: array, maxItems: '2', items: {type: STRING, enum: ['1']}}}}}]";
    expect(given(*state, yaml, ""), KIND_TOOLS,
           "{\"type\":\"object\",\"properties\":{"
           "\"type\":{\"type\":[\"integer\",\"null\"],\"enum\":[1,null],\"nullable\":true},"
           "\"b\":{\"type\":\"array\",\"maxItems\":2,\"items\":{\"type\":\"string\",\"enum\":["
           "\"1\"]}}}}");
}

static void openapi_needs_the_place_of_a_schema(void **state) {
    job *work = *state;
    const char *yaml =
        "{openapi: 3.0.3, components: {schemas: {Pet: {}, a/b: {}}}, paths: {p: {schema: {}}}}";
    assert_contains(refusal_hint(given(work, yaml, ""), SEVERITY_FATAL, "whole OpenAPI"),
                    "#/components/schemas/Pet, #/components/schemas/a~1b");
    refusal_hint(given(work, yaml, "#/components/schemas"), SEVERITY_FATAL, "not a schema");
    expect(given(work, yaml, "#/paths/p/schema"), KIND_PLAIN, "{}");
    assert_int_equal(
        expect(given(work, yaml, "#/components/schemas/Pet"), KIND_PLAIN, "{}")->openapi,
        OPENAPI_3_0);
    assert_int_equal(load_subject(given(work, "{openapi: 3.1, schema: {}}", "#/schema"))->openapi,
                     OPENAPI_3_1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(a_place_is_encoded_or_plain),
        JOB_TEST(a_file_name_may_hold_a_hash),
        JOB_TEST(kinds_are_detected),
        JOB_TEST(the_kind_can_be_given),
        JOB_TEST(an_envelope_is_unwrapped),
        JOB_TEST(every_tool_form_gives_the_arguments),
        JOB_TEST(one_of_several_tools_is_chosen),
        JOB_TEST(faulty_tool_lists_are_refused),
        JOB_TEST(gemini_parameters_become_json_schema),
        JOB_TEST(openapi_needs_the_place_of_a_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
