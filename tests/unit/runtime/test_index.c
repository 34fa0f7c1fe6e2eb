/* Every instruction set that this processor has must list the strings that the grammar allows. */
#include "testing.h"

#include "made_up.h"

#include <schemac/index.h>
#include <schemac/syntax.h>

#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STRINGS = 24, ROOM = 4096 };

typedef struct {
    char text[ROOM];
    size_t size;
    uint32_t ends[MOST_STRINGS];
    size_t count;
    size_t good; /* strings before the first broken one */
} sample;

static uint32_t next_random(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

static void append(sample *made, const char *text) {
    memcpy(made->text + made->size, text, strlen(text));
    made->size += strlen(text);
}

static const char *random_piece(uint64_t *seed) {
    static const char *const good[] = {"a",
                                       "bcdefgh",
                                       " ",
                                       ",:[",
                                       "\\\"",
                                       "\\\\",
                                       "\\n",
                                       "\\u00e9",
                                       "\\ud83d\\uDE00",
                                       "\xC2\x80",
                                       "\xDF\xBF",
                                       "\xE0\xA0\x80",
                                       "\xED\x9F\xBF",
                                       "\xEF\xBF\xBF",
                                       "\xF0\x90\x80\x80",
                                       "\xF4\x8F\xBF\xBF",
                                       "\x7F"};
    static const char *const risky[] = {"\n",
                                        "\x1F",
                                        "\\x",
                                        "\\u12",
                                        "\\ud83d",
                                        "\\ude00",
                                        "\x80",
                                        "\xC1\xBF",
                                        "\xC2",
                                        "\xE0\x9F\xBF",
                                        "\xED\xA0\x80",
                                        "\xE1\x80",
                                        "\xF0\x8F\xBF\xBF",
                                        "\xF4\x90\x80\x80",
                                        "\xF5\x80\x80\x80",
                                        "\xF1\x80\x80",
                                        "\xFF"};
    const uint32_t pick = next_random(seed);
    if (next_random(seed) % 150 == 0) {
        return risky[pick % (sizeof risky / sizeof *risky)];
    }
    return good[pick % (next_random(seed) % 2 ? 2 : sizeof good / sizeof *good)];
}

/* A string as RFC 8259 and RFC 3629 have it, with no lone surrogate. */
#define HEX "[0-9a-fA-F]"
#define UNIT "([0-9a-ce-fA-CE-F]" HEX "|[dD][0-7])" HEX HEX
#define PAIR "[dD][89abAB]" HEX HEX "\\\\u[dD][c-fC-F]" HEX HEX
#define ESCAPE "\\\\([\"\\/bfnrt]|u(" UNIT "|" PAIR "))"
#define TAIL "[\x80-\xBF]"
#define OF_THREE "\xE0[\xA0-\xBF]|\xED[\x80-\x9F]|[\xE1-\xEC\xEE\xEF]" TAIL
#define OF_FOUR "(\xF0[\x90-\xBF]|\xF4[\x80-\x8F]|[\xF1-\xF3]" TAIL ")" TAIL
#define STRING "^\"([] !#-[^-\x7F]|" ESCAPE "|([\xC2-\xDF]|" OF_THREE "|" OF_FOUR ")" TAIL ")*\"$"

static sample make_sample(uint64_t *seed, const regex_t *grammar) {
    sample made = {.count = 1 + next_random(seed) % MOST_STRINGS};
    made.good = made.count;
    const uint32_t longest = 1 + next_random(seed) % 12;
    for (size_t i = 0; i < made.count; i++) {
        append(&made, !i ? "[" : next_random(seed) % 8 ? "," : ",\n\t");
        const size_t start = made.size;
        append(&made, "\"");
        for (uint32_t pieces = next_random(seed) % longest; pieces; pieces--) {
            append(&made, random_piece(seed));
        }
        append(&made, "\"");
        made.ends[i] = (uint32_t)made.size;
        if (i < made.good && regexec(grammar, made.text + start, 0, NULL, 0) != 0) {
            made.good = i;
        }
    }
    append(&made, "]");
    return made;
}

static void check_indexers(const sample *made, const char *text) {
#if SCHEMAC_HAS_INDEX
    for (size_t width = 16; width <= SCHEMAC_BLOCK_SIZE && made->size >= SCHEMAC_BLOCK_SIZE;
         width *= 2) {
        uint32_t ends[SCHEMAC_INDEX_CAPACITY];
        const bool may_escape = schemac_pick_indexer(width)(text, text + made->size, ends);
        size_t listed = 0;
        for (; ends[listed]; listed++) {
            assert_true(listed < made->good);
            assert_int_equal(ends[listed], made->ends[listed]);
        }
        if (made->good == made->count) {
            assert_int_equal(listed, made->count);
            assert_int_equal(may_escape, memchr(text, '\\', made->size) != NULL);
        }
    }
#else
    (void)made;
    (void)text;
#endif
}

static void strings_are_judged_by_their_grammar(void **state) {
    (void)state;
    uint64_t seed = 1;
    const long count = rounds(20000);
    long refused = 0;
    regex_t grammar;
    assert_int_equal(regcomp(&grammar, STRING, REG_EXTENDED | REG_NOSUB), 0);
    for (long round = 0; round < count; round++) {
        const sample made = make_sample(&seed, &grammar);
        char *text = malloc(made.size); /* no more, so that a sanitizer sees a read past the end */
        assert_non_null(text);
        memcpy(text, made.text, made.size);
        check_indexers(&made, text);
        size_t offset = 0;
        const schemac_status status = schemac_check_syntax(text, made.size, 0, &offset);
        assert_int_equal(status, made.good == made.count ? SCHEMAC_OK : SCHEMAC_MALFORMED);
        if (status != SCHEMAC_OK) {
            assert_in_range(offset, made.good ? made.ends[made.good - 1] : 0,
                            made.ends[made.good] - 1);
            refused++;
        }
        free(text);
    }
    regfree(&grammar);
    assert_in_range(refused, count / 10, count / 2);
}

static void a_full_index_is_filled_again(void **state) {
    (void)state;
    sample made = {0};
    while (made.size < ROOM - 8) {
        append(&made, made.size ? ",\"\"" : "[\"\"");
    }
    append(&made, ",\"\t\"]");
    size_t offset = 0;
    assert_int_equal(schemac_check_syntax(made.text, made.size, 0, &offset), SCHEMAC_MALFORMED);
    assert_int_equal(offset, made.size - 3);
    made.text[offset] = ' ';
    assert_int_equal(schemac_check_syntax(made.text, made.size, 0, &offset), SCHEMAC_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_are_judged_by_their_grammar),
        cmocka_unit_test(a_full_index_is_filled_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
