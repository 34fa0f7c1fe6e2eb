/* YAML beside the JSON that it means. */
#include "load/fixture.h"

typedef struct {
    const char *yaml;
    const char *expected;
} example;

static const place *load(job *work, const char *text) {
    const document *file = load_text(restart(work), "t.yaml", slice_of(text));
    return file ? file->root : NULL;
}

static void assert_meanings(job *work, const example *examples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const place *root = load(work, examples[i].yaml);
        diagnostics_print(work->diagnostics, stderr, false);
        assert_non_null(root);
        assert_string_equal(json_text(work, root), examples[i].expected);
    }
}

static void scalars_follow_the_core_schema(void **state) {
    static const example examples[] = {
        {"[no, Yes, off, nULL, 1999-12-31, 8:30, 1_0, 0b1, -0x1, 0o8, 1e, ., +, inf]",
         "[\"no\",\"Yes\",\"off\",\"nULL\",\"1999-12-31\",\"8:30\",\"1_0\",\"0b1\",\"-0x1\","
         "\"0o8\","
         "\"1e\",\".\",\"+\",\"inf\"]"},
        {"[~, Null, TRUE, False, 'true', \"1\"]", "[null,null,true,false,\"true\",\"1\"]"},
        {"a:\nb: |\n  1\n", "{\"a\":null,\"b\":\"1\\n\"}"},
        {"[+3, 0644, 000, -007, .25, -.5e3, 2., 2.e-1, 1E5, 0.10]",
         "[3,644,0,-7,0.25,-0.5e3,2.0,2.0e-1,1E5,0.10]"},
        {"[0x0, 0x00ff, 0o17, 0xFFFFFFFFFFFFFFFFF]", "[0,255,15,295147905179352825855]"},
        {"[!!str 1, ! true, !!int '7', !!float 2, !!null '', !!bool 'true', !!seq []]",
         "[\"1\",\"true\",7,2,null,true,[]]"},
        {"{404: a, 0x10: b, true: c, ~: d, 1.5: e}",
         "{\"404\":\"a\",\"16\":\"b\",\"true\":\"c\",\"null\":\"d\",\"1.5\":\"e\"}"},
        {"%YAML 1.2\n---\n\"a\\0b\"\n...\n", "\"a\\u0000b\""},
        {"{\n\t\"a\": \"\\ud83e\\udd8a\"\n}", "{\"a\":\"🦊\"}"},
    };
    assert_meanings(*state, examples, COUNT(examples));
}

static void aliases_and_merge_keys_expand(void **state) {
    static const example examples[] = {
        {"[&a 1, *a, &a 2, *a]", "[1,1,2,2]"},
        {"[&a [&a 1], *a]", "[[1],1]"},
        {"{&k x: 1, y: {*k : 2}}", "{\"x\":1,\"y\":{\"x\":2}}"},
        {"[&a {x: 1, y: 2}, {y: 3, <<: *a}, {<<: *a, x: 4}]",
         "[{\"x\":1,\"y\":2},{\"y\":3,\"x\":1},{\"y\":2,\"x\":4}]"},
        {"<<: [{x: 1}, {x: 2, y: 2}]", "{\"x\":1,\"y\":2}"},
        {"'<<': {x: 1}", "{\"<<\":{\"x\":1}}"},
        {"a: 1\na: 1", "{\"a\":1}"},
    };
    assert_meanings(*state, examples, COUNT(examples));
}

static void a_copy_has_places_of_its_own(void **state) {
    const place *root = load(*state, "a: &a {b: [1]}\nc: *a\n");
    const place *item = place_follow(root, slice_of("/c/b/0"));
    assert_ptr_equal(item->parent->parent, place_member(root, "c"));
    assert_ptr_not_equal(item, place_follow(root, slice_of("/a/b/0")));
}

static void what_json_cannot_hold_is_refused(void **state) {
    static const example examples[] = {
        {"a: -.inf", "no number -.inf"},
        {"a: .NaN", "no number .NaN"},
        {"a: !Ref b", "tag !Ref"},
        {"a: !!int 1.5", "tag !!int"},
        {"a: !!set {b}", "tag !!set"},
        {"[1]: 2", "key must be a scalar"},
        {"a: *b", "no anchor"},
        {"&a [*a]", "inside its own anchor"},
        {"<<: 1", "takes a mapping"},
        {"a: 1\n---\nb: 2", "second YAML document"},
        {"# nothing\n", "empty"},
        {"title: a\ntitle: b", "repeated"},
        {"1: a\n'1': b", "repeated"},
        {"a: [1", "not valid YAML"},
        {"a: \xFF", "UTF-8"},
        {"\xFF\xFE"
         "a",
         "UTF-16"},
        {"a: 'b\xC2\x85"
         "c'",
         "U+0085"},
    };
    for (size_t i = 0; i < COUNT(examples); i++) {
        assert_null(load(*state, examples[i].yaml));
        only_diagnostic(*state, SEVERITY_ERROR, examples[i].expected);
    }
}

static void offsets_are_bytes(void **state) {
    const place *root = load(*state, "\xEF\xBB\xBF# 🦊\r\nü山: \"é\"\r\nß: [ñ, x]\r\n");
    const place *last = place_follow(root, slice_of("/ß/1"));
    assert_int_equal(root->document->text.data[last->offset], 'x');
    assert_position(root->document, last->offset, 3, 8);

    assert_null(load(*state, "é: 山\nb:\n\t- 1"));
    const diagnostic *fault = only_diagnostic(*state, SEVERITY_ERROR, "not valid YAML");
    assert_position(fault->document, fault->offset, 3, 1);
    assert_contains(fault->hint, "tabs");
}

static void expansion_has_limits(void **state) {
    job *work = *state;
    buffer bomb = buffer_new(work->memory);
    buffer_puts(&bomb, "- &a0 x\n");
    for (int i = 1; i < 40; i++) {
        buffer_printf(&bomb, "- &a%d [*a%d, *a%d]\n", i, i - 1, i - 1);
    }
    assert_null(load(work, bomb.data));
    only_diagnostic(work, SEVERITY_ERROR, "aliases expand past the limit");

    assert_null(load(work, arena_printf(work->memory, "[&a %s%s]", repeated(work, "x", 100000),
                                        repeated(work, ", *a", 1000))));
    only_diagnostic(work, SEVERITY_ERROR, "aliases expand past the limit");

    assert_null(load(work, arena_printf(work->memory, "0x%s", repeated(work, "f", 1001))));
    only_diagnostic(work, SEVERITY_ERROR, "limit of 1000 digits");
}

static void nesting_has_a_limit_through_aliases_too(void **state) {
    job *work = *state;
    const char *inner = repeated(work, "- ", MAX_FILE_DEPTH - 1);
    assert_non_null(load(work, arena_printf(work->memory, "- &a\n  %sx\n- *a", inner)));
    assert_null(load(work, arena_printf(work->memory, "- &a\n  %sx\n- [*a]", inner)));
    only_diagnostic(work, SEVERITY_ERROR, "deeper than the limit");
    assert_null(load(work, repeated(work, "[", 100000)));
    only_diagnostic(work, SEVERITY_ERROR, "deeper than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(scalars_follow_the_core_schema),
        JOB_TEST(aliases_and_merge_keys_expand),
        JOB_TEST(a_copy_has_places_of_its_own),
        JOB_TEST(what_json_cannot_hold_is_refused),
        JOB_TEST(offsets_are_bytes),
        JOB_TEST(expansion_has_limits),
        JOB_TEST(nesting_has_a_limit_through_aliases_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
