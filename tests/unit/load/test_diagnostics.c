/* What a diagnostic looks like. */
#include "load/fixture.h"

static const char *printed(const job *work, bool colour) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    diagnostics_print(work->diagnostics, stream, colour);
    assert_int_equal(fclose(stream), 0);
    arena_adopt(work->memory, text, free);
    return text;
}

static const place *value_at(job *work, const char *json, const char *pointer) {
    return place_follow(load_text(work, "t.json", slice_of(json))->root, slice_of(pointer));
}

static void it_has_place_line_caret_rule_and_hint(void **state) {
    job *work = *state;
    diagnostic *fault =
        report(work, SEVERITY_ERROR,
               value_at(work, "{\r\n\t\"山e\xCC\x81\": 1\r\n}", "/山e\xCC\x81"), "wrong");
    fault->rule = 3;
    fault->hint = "mend it";
    report(work, SEVERITY_FATAL, NULL, "stop");
    assert_string_equal(printed(work, false), "t.json:2:9: error: wrong [rule 3]\n"
                                              "    2 |     \"山e\xCC\x81\": 1\n"
                                              "      |            ^\n"
                                              "  hint: mend it\n"
                                              "schemac: error: stop\n");
    assert_contains(printed(work, true), "\033[1;31merror");
}

static void a_long_line_is_shown_in_part(void **state) {
    job *work = *state;
    const char *side = repeated(work, "0,", 5000);
    report(work, SEVERITY_NOTE,
           value_at(work, arena_printf(work->memory, "[%s7,%s0]", side, side), "/5000"), "here");
    assert_string_equal(
        printed(work, false),
        arena_printf(work->memory,
                     "t.json:1:10002: note: here\n    1 | ...%s7,%s...\n      | %83s^\n",
                     repeated(work, "0,", 40), repeated(work, "0,", 29), ""));
}

static void control_characters_are_spelled_out(void **state) {
    job *work = *state;
    assert_null(load_text(work, "\033.json", slice_of("[\x07\xC2\x9B\xFF]")));
    report(work, SEVERITY_WARNING, NULL, "%s", shown(work->memory, (slice){"a\0\n\033", 4}));
    const char *text = printed(work, false);
    assert_contains(text, "\\u001b.json:1:2:");
    assert_contains(text, "| [\\u0007\\u009b\\xff]\n");
    assert_contains(text, "warning: a\\u0000\\u000a\\u001b\n");
}

static void a_repeat_is_kept_once(void **state) {
    job *work = *state;
    const place *member = value_at(work, "{\"a\": 1}", "/a");
    const diagnostic *first = report(work, SEVERITY_ERROR, member, "wrong");
    assert_ptr_equal(report(work, SEVERITY_ERROR, member, "wr%s", "ong"), first);
    report_key(work, SEVERITY_ERROR, member, "wrong");
    report(work, SEVERITY_WARNING, member, "odd");
    assert_int_equal(diagnostics_count(work->diagnostics, SEVERITY_WARNING), 3);
    assert_int_equal(diagnostics_count(work->diagnostics, SEVERITY_ERROR), 2);
    assert_int_equal(diagnostics_count(work->diagnostics, SEVERITY_FATAL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(it_has_place_line_caret_rule_and_hint),
        JOB_TEST(a_long_line_is_shown_in_part),
        JOB_TEST(control_characters_are_spelled_out),
        JOB_TEST(a_repeat_is_kept_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
