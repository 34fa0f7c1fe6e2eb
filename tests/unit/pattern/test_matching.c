/* What patterns match, by both methods. Texts are the contents of JSON strings. */
#include "compiling.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    const char *source;
    const char *match;
    const char *miss;
} example;

static void check_text(const pattern *tested, const char *text, bool expected) {
    if (pattern_matches_span(tested, schemac_span_of(text, strlen(text))) != expected) {
        fail_msg("%s by method %d should %s \"%.80s\"", tested->source.data, tested->method,
                 expected ? "match" : "miss", text);
    }
}

static void check(arena *memory, const example *examples, size_t count) {
    for (size_t i = 0; i < count * 2; i++) {
        const example each = examples[i / 2];
        const pattern *tested = compiled_by(memory, each.source, i % 2 ? PATTERN_NFA : PATTERN_DFA);
        check_text(tested, each.match, true);
        check_text(tested, each.miss, false);
    }
}

static void searches_and_anchors(void **state) {
    static const example examples[] = {
        {"ssi", "misssion", "misison"},
        {"^ok$", "ok", "ok\\n"},
        {"^ok", "okay", "\\nok"},
        {"^in|out$", "layout", "pin outs"},
        {"^$", "", " "},
        {"^x{2}?y+?$", "xxyy", "yy"},
        {"^(?<n>ab|c)*$", "abcab", "abb"},
        {"^(a*)*b", "aab", "aa"},
        {"^(?:){9999999999}a", "a", "b"},
        {"^a{0}b", "b", "ab"},
    };
    check(*state, examples, COUNT_OF(examples));
}

static void reads_code_points(void **state) {
    static const example examples[] = {
        {"^.$", "🦉", "🦉🦉"},
        {"^.$", "\\ud83e\\udd89", "\\u2028"},
        {"^\\uD83E\\uDD89{2}$", "🦉🦉", "🦉"},
        {"^[\\u{1F980}-\\u{1F98F}]$", "🦉", "🐲"},
        {"^\\xE9$", "é", "Ã©"},
        {"^\\d\\w$", "7_", "७é"},
        {"^\\s+$", "\\t\\u000b\\u00a0\\u3000\\ufeff", "\\u200b"},
        {"^\\0\\cj[\\b]$", "\\u0000\\n\\b", "0jb"},
        {"^a\\\\n$", "a\\\\n", "a\\n"},
        {"^[a-z\\\\]+$", "abcd\\\\efgh\\u0069", "abcdefgh\\nabcd"},
    };
    check(*state, examples, COUNT_OF(examples));
}

static void knows_unicode_properties(void **state) {
    static const example examples[] = {
        {"^\\p{Lu}\\P{Uppercase_Letter}$", "Жж", "ЖЖ"},
        {"^\\p{gc=LC}\\p{digit}$", "ǅ४", "中४"},
        {"^\\p{Script=Hiragana}+$", "かな", "かー"},
        {"^\\p{scx=Hira}+$", "かー", "かカ"},
        {"^\\p{scx=Ogham}$", "ᚁ", "b"},
        {"^[^\\p{Alpha}\\p{space}]$", "4", "ß"},
        {"^\\p{Assigned}\\p{Any}$", "a\\uffff", "\\uffffa"},
        {"^\\p{Extended_Pictographic}\\p{ASCII}$", "🦉~", "~🦉"},
    };
    check(*state, examples, COUNT_OF(examples));
}

static void takes_loose_syntax(void **state) {
    static const example examples[] = {
        {"^\\-\\_\\@\\é$", "-_@é", "\\\\-"}, {"^{{id}}$", "{{id}}", "id"},
        {"^a{,2}]$", "a{,2}]", "aa]"},       {"^[\\w-.]+$", "a-b.c", "a,b"},
        {"^[\\d-a-f]+$", "1-af", "c"},       {"^[\\000-\\037]$", "\\u001f", "3"},
    };
    check(*state, examples, COUNT_OF(examples));
}

static void looks_around(void **state) {
    static const example examples[] = {
        {"^(?!tmp$).+", "tmp2", "tmp"},
        {"^(?=.*\\d)(?=.*[A-Z]).{4,}$", "ab1C", "abc1"},
        {"(?<=\\$\\d+)\\.", "$120.5", "120.5"},
        {"(?<!^a*)b", "acb", "aab"},
        {"(?<=a(?=bc))b", "abc", "abd"},
        {"a(?=.*(?<!b)c)", "abbcc", "abbc"},
        {"\\bcat\\b", "écat.", "cats"},
        {"\\Bcat", "scat", "a cat"},
        {"(?<=\\\\u0041)$", "\\\\u0041", "\\u0041"},
        {"^x(?=.*🦉\\\\$)|z(?=.*z)", "x\\ud83e\\udd89\\\\", "x\\\\ud83e\\\\"},
    };
    check(*state, examples, COUNT_OF(examples));
}

static void counts_long_repeats(void **state) {
    arena *memory = *state;
    const example examples[] = {
        {"^.{3,65535}$", repeated(memory, "", "é", 65535, ""),
         repeated(memory, "", "e", 65536, "")},
        {"^.{20,}$", repeated(memory, "", "e", 20, ""),
         repeated(memory, "", "\\ud83e\\udd89", 19, "")},
        {"^#(ab){1,5000}$", repeated(memory, "#", "ab", 5000, ""),
         repeated(memory, "#", "ab", 5001, "")},
        {"^(?=.{0,40}$)(a+,)*$", repeated(memory, "", "a,", 20, ""),
         repeated(memory, "a", "a,", 20, "")},
        {"^(\\w+,){0,100000}$", repeated(memory, "", "ab,", 100000, ""),
         repeated(memory, "", "a,", 100001, "")},
        {"^\\w+-\\d{9000}\\b", repeated(memory, "a-", "7", 9000, ""),
         repeated(memory, "a-", "7", 9001, "")},
        {"^([a-z]{1,63}\\.){1,127}$", repeated(memory, "", "ab.", 127, ""),
         repeated(memory, "a.", "b", 64, ".")},
        {"^[^@]{1,64}@[^@]{1,255}$", repeated(memory, "a@", "b", 255, ""),
         repeated(memory, "a@", "b", 256, "")},
    };
    check(memory, examples, COUNT_OF(examples));
}

/* Any of these would take a backtracking or a quadratic matcher for ever. */
static void gets_through_long_texts(void **state) {
    arena *memory = *state;
    const char *many = repeated(memory, "", "a", 200000, "");
    const char *slashes = repeated(memory, "", "\\\\", 200000, "");
    const example examples[] = {
        {"^(a+)+$", many, arena_printf(memory, "%s!", many)},
        {"a[ab]{40}$", many, repeated(memory, many, "b", 41, "")},
        {"a[ab]{40}c", arena_printf(memory, "%sc", many), many},
        {"(?=.*z)a.{30}z", arena_printf(memory, "%sz", many), many},
        {"(?<=z.*)a.{30}$", arena_printf(memory, "z%s", many), many},
        {"z.{30}\\\\*$", arena_printf(memory, "z%s", slashes), slashes},
    };
    check(memory, examples, COUNT_OF(examples));
}

/* Each size, with a stranger at each place, against both ends of readable memory. */
static void runs_stay_inside_the_text(void **state) {
    const pattern *tested = compiled(*state, "^[a-z]*$");
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + page, page, PROT_READ | PROT_WRITE), 0);
    for (size_t size = 0; size <= 50; size++) {
        char *const starts[] = {pages + page, pages + 2 * page - size};
        for (size_t i = 0; i < 2 * (size + 1); i++) {
            const size_t stranger = i / 2;
            char *text = memset(starts[i % 2], 'q', size);
            if (stranger < size) {
                text[stranger] = 'Q';
            }
            assert_int_equal(pattern_matches_span(tested, schemac_span_of(text, size)),
                             stranger == size);
        }
    }
    assert_int_equal(munmap(pages, 3 * page), 0);
}

static void matches_plain_text(void **state) {
    const pattern *tested = compiled(*state, "^\\\\n\"\\0?$");
    assert_true(pattern_matches(tested, slice_of("\\n\"")));
    assert_true(pattern_matches(tested, (slice){"\\n\"\0", 4}));
    assert_false(pattern_matches(tested, slice_of("\n\"")));
    assert_false(pattern_matches(tested, (slice){NULL, 0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_and_anchors),
        cmocka_unit_test(reads_code_points),
        cmocka_unit_test(knows_unicode_properties),
        cmocka_unit_test(takes_loose_syntax),
        cmocka_unit_test(looks_around),
        cmocka_unit_test(counts_long_repeats),
        cmocka_unit_test(gets_through_long_texts),
        cmocka_unit_test(runs_stay_inside_the_text),
        cmocka_unit_test(matches_plain_text),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
