/* The "regex" format, where it differs from what compiles or from Node. */
#include "compiling.h"

#include "pattern/parse.h"

#include <schemac/formats/regex.h>

static void check(arena *memory, const char *const *sources, size_t count, bool expected) {
    for (size_t i = 0; i < count; i++) {
        if (schemac_format_regex(pattern_span(memory, slice_of(sources[i]))) != expected) {
            fail_msg("%s should be %s", sources[i], expected ? "valid" : "invalid");
        }
    }
}

static void takes_all_of_ecma_262(void **state) {
    static const char *const sources[] = {"",
                                          "(a)(b)\\2",
                                          "\\1(a)",
                                          "\\k<late>(?<late>a)",
                                          "(?<\\u0061b>.)\\k<ab>",
                                          "(?<é$1>)",
                                          "(?<n>a)|(?<n>b)",
                                          "((?<n>a)|b(?<n>c))",
                                          "(?i:a)(?-s:b)(?m-i:c)",
                                          "\\p{sc=Grek}",
                                          "(?=a)*"};
    check(*state, sources, COUNT_OF(sources), true);
}

static void refuses_other_dialects_and_loose_ends(void **state) {
    static const char *const sources[] = {"(a)\\2",
                                          "(?<a>.)\\k<ab>",
                                          "\\k",
                                          "(?<n>a)(?<n>b)",
                                          "((?<n>a)|b)(?<n>c)",
                                          "(?<n>a|(?<n>b))",
                                          "(?<>a)",
                                          "(?P<n>a)",
                                          "(?>a)",
                                          "(?ii:a)",
                                          "(?i-i:a)",
                                          "(?-:a)",
                                          "\\Aa",
                                          "\\p{}",
                                          "\\p{a=}",
                                          "[\\B]"};
    check(*state, sources, COUNT_OF(sources), false);
}

static void reads_through_json_escapes(void **state) {
    (void)state;
    assert_true(schemac_format_regex(SCHEMAC_SPAN("\\u0028a\\u005c\\u0029)")));
    assert_false(schemac_format_regex(SCHEMAC_SPAN("\\u0028a\\u005c)")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_all_of_ecma_262),
        cmocka_unit_test(refuses_other_dialects_and_loose_ends),
        cmocka_unit_test(reads_through_json_escapes),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
