/* JSON files, and finding one's way in the model. */
#include "load/fixture.h"

static const place *load(job *work, const char *text) {
    const document *file = load_text(restart(work), "t.json", slice_of(text));
    return file ? file->root : NULL;
}

static void numbers_and_nul_survive(void **state) {
    const char *text =
        "{\"a\\u0000b\":[18446744073709551616,0.10,-0,1E+400,true,null,\"\\u0000\"]}";
    assert_string_equal(json_text(*state, load(*state, text)), text);
}

static void values_and_keys_have_positions(void **state) {
    const place *root = load(*state, "\xEF\xBB\xBF{\"é\": 1,\r\n\r\n \"b\":\r[\t2]}");
    assert_position(root->document, root->offset, 1, 1);
    assert_position(root->document, place_member(root, "é")->offset, 1, 7);
    assert_position(root->document, place_member(root, "b")->key_offset, 3, 2);
    assert_position(root->document, place_follow(root, slice_of("/b/0"))->offset, 4, 3);
}

static void positions_hold_far_into_a_file(void **state) {
    job *work = *state;
    const place *root =
        load(work, arena_printf(work->memory, "[%s0]", repeated(work, "\"山\",\r\n", 999)));
    for (size_t i = 1; i < 1000; i++) {
        assert_position(root->document, root->children.items[i]->offset, i + 1, 1);
    }
    root = load(work, arena_printf(work->memory, "[%s0]", repeated(work, "\"山\",", 999)));
    for (size_t i = 0; i < 1000; i++) {
        assert_position(root->document, root->children.items[i]->offset, 1, 2 + 4 * i);
    }
}

static void pointers_lead_there_and_back(void **state) {
    job *work = *state;
    const place *root = load(work, "{\"a/b\": {\"~1\": [0, {\"\": 7}]}}");
    const place *found = place_follow(root, slice_of("/a~1b/~01/1/"));
    assert_string_equal(found->text.data, "7");
    buffer pointer = buffer_new(work->memory);
    place_write_pointer(&pointer, NULL, found);
    assert_string_equal(pointer.data, "/a~1b/~01/1/");
    const char *nowhere[] = {"a~1b",         "/a/b",        "/a~1b/~01/01",
                             "/a~1b/~01/2",  "/a~1b/~01/-", "/a~1b/~01/18446744073709551617",
                             "/a~1b/~01/0/0"};
    for (size_t i = 0; i < COUNT(nowhere); i++) {
        assert_null(place_follow(root, slice_of(nowhere[i])));
    }
}

static void every_member_of_a_large_object_is_found(void **state) {
    job *work = *state;
    buffer text = buffer_new(work->memory);
    for (int i = 0; i < 100; i++) {
        buffer_printf(&text, "%s\"%d\":%d", i ? "," : "{", i, i);
    }
    buffer_puts(&text, ",\"3\":3}");
    const place *root = load(work, text.data);
    assert_int_equal(root->children.count, 100);
    for (int i = 0; i < 100; i++) {
        const char *key = arena_printf(work->memory, "%d", i);
        assert_string_equal(place_member(root, key)->text.data, key);
    }
    assert_null(place_member(root, "100"));
}

static void a_repeated_key_loses_nothing_silently(void **state) {
    job *work = *state;
    const place *root = load(work, "{\"a\":{\"x\":1,\"y\":[2]},\"a\":{\"y\":[2],\"x\":1}}");
    assert_string_equal(json_text(work, root), "{\"a\":{\"x\":1,\"y\":[2]}}");
    assert_int_equal(diagnostics_count(work->diagnostics, SEVERITY_NOTE), 0);

    assert_null(load(work, "{\"maximum\":1,\n\"m\\u0061ximum\":2}"));
    assert_contains(only_diagnostic(work, SEVERITY_ERROR, "'maximum' is repeated")->hint, "line 1");

    assert_non_null(load(work, "{\"title\":\"a\",\"title\":\"b\"}"));
    only_diagnostic(work, SEVERITY_WARNING, "'title' is repeated");
}

static void malformed_text_names_the_cause(void **state) {
    assert_null(load(*state, "{\"a\": 1,\n}"));
    const diagnostic *fault = only_diagnostic(*state, SEVERITY_ERROR, "trailing comma");
    assert_position(fault->document, fault->offset, 2, 1);
    assert_null(load(*state, ""));
    only_diagnostic(*state, SEVERITY_ERROR, "empty");
}

static void nesting_has_a_limit(void **state) {
    job *work = *state;
    const char *deepest = arena_printf(work->memory, "%s1%s", repeated(work, "[", MAX_FILE_DEPTH),
                                       repeated(work, "]", MAX_FILE_DEPTH));
    assert_non_null(load(work, deepest));
    assert_null(load(work, arena_printf(work->memory, "[%s]", deepest)));
    only_diagnostic(work, SEVERITY_ERROR, "deeper than the limit");
}

static void a_file_is_read_once_under_any_name(void **state) {
    job *work = *state;
    const document *file = load_file(work, write_file("a b.json", "{}"), NULL);
    assert_non_null(file);
    assert_ptr_equal(load_file(work, "./a b.json", NULL), file);
    assert_int_equal(work->documents.count, 1);
}

static void unreadable_and_oversized_files_are_refused(void **state) {
    job *work = *state;
    assert_null(load_file(work, "absent.json", NULL));
    only_diagnostic(work, SEVERITY_FATAL, "cannot read absent.json");
    assert_null(load_file(restart(work), ".", NULL));
    only_diagnostic(work, SEVERITY_FATAL, "directory");
    assert_int_equal(truncate(write_file("huge.json", "{}"), MAX_FILE_SIZE + 1), 0);
    assert_null(load_file(restart(work), "huge.json", NULL));
    only_diagnostic(work, SEVERITY_ERROR, "larger than the limit");
}

static void a_pipe_may_hold_either_format(void **state) {
    job *work = *state;
    const char *texts[] = {" {\"a\": 1}", "a: 1\n"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_true(write(ends[1], texts[i], strlen(texts[i])) > 0);
        close(ends[1]);
        const char *path = arena_printf(work->memory, "/dev/fd/%d", ends[0]);
        assert_string_equal(json_text(work, load_file(restart(work), path, NULL)->root),
                            "{\"a\":1}");
        close(ends[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(numbers_and_nul_survive),
        JOB_TEST(values_and_keys_have_positions),
        JOB_TEST(positions_hold_far_into_a_file),
        JOB_TEST(pointers_lead_there_and_back),
        JOB_TEST(every_member_of_a_large_object_is_found),
        JOB_TEST(a_repeated_key_loses_nothing_silently),
        JOB_TEST(malformed_text_names_the_cause),
        JOB_TEST(nesting_has_a_limit),
        JOB_TEST(a_file_is_read_once_under_any_name),
        JOB_TEST(unreadable_and_oversized_files_are_refused),
        JOB_TEST(a_pipe_may_hold_either_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
