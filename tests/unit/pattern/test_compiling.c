/* What compiling a pattern refuses, what it finds out, and how much it writes. */
#include "compiling.h"

#include <string.h>

static void check_refusal(arena *memory, const char *source, const char *words, size_t offset) {
    pattern_fault fault = {"", 0};
    if (pattern_compile(memory, slice_of(source), &fault) || !strstr(fault.message, words)) {
        fail_msg("%.80s should be refused with \"%s\"", source, words);
    }
    assert_int_equal(fault.offset, offset);
}

static void refuses_broken_patterns(void **state) {
    check_refusal(*state, "(a)\\1", "back-references", 3);
    check_refusal(*state, "(?<q>a)\\k<q>", "back-references", 7);
    check_refusal(*state, "\\\\é\\z", "not an escape", 4);
    check_refusal(*state, "a\\", "not an escape", 1);
    check_refusal(*state, "\\u{110000}", "not an escape", 0);
    check_refusal(*state, "\\pL", "\\p{Name}", 0);
    check_refusal(*state, "a\\p{Greek}", "no such Unicode property", 1);
    check_refusal(*state, "[\\p{sc=Lu}]", "no such Unicode property", 1);
    check_refusal(*state, "(?i)a", "(? is followed", 0);
    check_refusal(*state, "(?i:a)", "flags", 0);
    check_refusal(*state, "(?<1>a)", "name", 0);
    check_refusal(*state, "[az-b]", "range", 2);
    check_refusal(*state, "a{3,2}", "count", 1);
    check_refusal(*state, "*.c", "nothing to repeat", 0);
    check_refusal(*state, "a++", "nothing to repeat", 2);
    check_refusal(*state, "(?<=a)?", "nothing to repeat", 6);
    check_refusal(*state, "[ab", "[ is not closed", 3);
    check_refusal(*state, "(a|b", "( is not closed", 4);
    check_refusal(*state, "a)", "closes no group", 1);
}

static const char *different_characters(arena *memory, unsigned count) {
    buffer source = buffer_new(memory);
    for (unsigned i = 0; i < count; i++) {
        buffer_printf(&source, "\\u%04X", 0x4E00 + i);
    }
    return source.data;
}

static void refuses_past_its_limits(void **state) {
    arena *memory = *state;
    compiled(memory, repeated(memory, repeated(memory, "", "(", 256, "a"), ")", 256, ""));
    check_refusal(memory, repeated(memory, "", "(", 257, ""), "256 deep", 256);
    check_refusal(memory, repeated(memory, "", "a", 65537, ""), "65536 bytes", 0);
    compiled(memory, different_characters(memory, 2047));
    check_refusal(memory, different_characters(memory, 2048), "2048", 0);
    check_refusal(memory, repeated(memory, "", "\\p{L}", 513, ""), "512 times", (size_t)512 * 5);
    check_refusal(memory, "((a|bc){1000}){1000}", "65535 steps", 0);
    check_refusal(memory, "a.{4000000000}b", "16 KiB", 0);
    check_refusal(memory, "(?<=a.*)b.{30}c(?=.*d)", "linear time", 0);
}

static void knows_what_matches_everything(void **state) {
    static const char *const all[] = {"", ".*", "^[\\s\\S]*$", "a|", "(?!x).*", "^(a|[^a]|$)"};
    static const char *const some[] = {"^.*$", ".", "^[^]{0,99}$", "^(?!x)", "a[ab]{40}$"};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        assert_true(pattern_matches_all(compiled(*state, all[i])));
    }
    for (size_t i = 0; i < COUNT_OF(some); i++) {
        assert_false(pattern_matches_all(compiled(*state, some[i])));
    }
}

static bool overlap(arena *memory, const char *a, const char *b) {
    return patterns_may_overlap(compiled(memory, a), compiled(memory, b));
}

static void knows_which_patterns_overlap(void **state) {
    assert_false(overlap(*state, "^x-", "^/"));
    assert_false(overlap(*state, "^(?!id$)", "^id$"));
    assert_false(overlap(*state, "^\\p{Lu}", "^[à-ö]"));
    assert_false(overlap(*state, "^.{20}$", "^.{21,}$"));
    assert_true(overlap(*state, "^x-", "s$"));
    assert_true(overlap(*state, "^\\p{Lu}", "^[à-Ā]"));
    assert_true(overlap(*state, "a[ab]{40}$", "^b"));
}

static const char *emitted(arena *memory, const char *source) {
    buffer out = buffer_new(memory);
    pattern_emit(&out, compiled(memory, source), "is_code");
    return out.data;
}

static void keeps_tables_small(void **state) {
    static const char *const sources[] = {
        "^.{0,1000000}$",          "^[0-9a-f]{4096}$",         "a[ab]{40}$",
        "^\\w{1,9999}=.{0,9999}$", "^(?=.*a)(?=.*b).{8,512}$", "^(\\w+ ){1,50000}$"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        assert_in_range(strlen(emitted(*state, sources[i])), 1, 2500);
    }
    /* Failed, matched, and one for each length so far. */
    assert_int_equal(compiled(*state, "^(ab|ac)(d|e)$")->dfa.runtime.state_count, 2 + 4);
    assert_string_equal(pattern_header(compiled(*state, "^a+$")), "schemac/pattern.h");
    assert_string_equal(pattern_header(compiled(*state, "a.{40}b")), "schemac/nfa.h");
}

static void keeps_the_source_inside_its_comment(void **state) {
    const char *code = emitted(*state, "a*/\n@name@");
    assert_non_null(strstr(code, "@name@ */\n"));
    assert_ptr_equal(strstr(code, "*/") + 2, strchr(code, '\n'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refuses_broken_patterns),
        cmocka_unit_test(refuses_past_its_limits),
        cmocka_unit_test(knows_what_matches_everything),
        cmocka_unit_test(knows_which_patterns_overlap),
        cmocka_unit_test(keeps_tables_small),
        cmocka_unit_test(keeps_the_source_inside_its_comment),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
