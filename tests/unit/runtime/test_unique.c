/* Equality and the search for repeats: spellings, repeated keys, limits and colliding hashes. */
#include "made_up.h"
#include "testing.h"

#include <schemac/unique/equal.h>
#include <schemac/unique/hash.h>
#include <schemac/walk.h>

#include <stdio.h>

static schemac_repeat search(arena *memory, const char *json, const schemac_context *context) {
    const schemac_span text = exact_span(memory, slice_of(json));
    if (*json == '{') {
        return schemac_find_repeated_key(text.begin, text.end, context);
    }
    size_t count = 0;
    for (schemac_walk walk = schemac_walk_into(text.begin, text.end); schemac_walk_next(&walk);) {
        count++;
    }
    return schemac_find_repeated_item(text.begin, text.end, count, context);
}

static schemac_likeness likeness(arena *memory, const char *json) {
    return search(memory, json, NULL).likeness;
}

/* With scratch memory of the advised size, at an odd address. */
static schemac_likeness aided_likeness(arena *memory, const char *json) {
    schemac_context context = {.scratch_size = schemac_scratch_size(strlen(json))};
    context.scratch = ARENA_ARRAY(memory, char, context.scratch_size + 1) + 1;
    return search(memory, json, &context).likeness;
}

/* `before`, a number and `after`, for each number from `first` to `last` either way. */
static const char *entries(arena *memory, const char *before, const char *after, int first,
                           int last) {
    buffer text = buffer_new(memory);
    for (int i = first; i != last; i += first < last ? 1 : -1) {
        buffer_printf(&text, "%s%d%s,", before, i, after);
    }
    buffer_printf(&text, "%s%d%s", before, last, after);
    return text.data;
}

static void judges_small_containers(void **state) {
    static const struct {
        const char *json;
        schemac_likeness expected;
    } cases[] = {{"[0,false,null,\"\",[],{},[[]],[{}],\"0\",true,\"true\"]", SCHEMAC_DISTINCT},
                 {"[\"\",\"\"]", SCHEMAC_EQUAL},
                 {"[\"a\",\"a\\u0000\",\"a\\\\\",\"a\\\"\",\"a\\n\",\"an\"]", SCHEMAC_DISTINCT},
                 {"[\"a/b\" , \"a\\/b\"]", SCHEMAC_EQUAL},
                 {"[\"😀\",\"\\ud83d\\uDE00\"]", SCHEMAC_EQUAL},
                 {"[0,-0.0e7]", SCHEMAC_EQUAL},
                 {"[1e100000000000000000000,10e99999999999999999999]", SCHEMAC_EQUAL},
                 {"[1,1e18446744073709551616]", SCHEMAC_DISTINCT},
                 {"[{\"a\":1,\"b\":2},{\"a\":2,\"b\":1}]", SCHEMAC_DISTINCT},
                 {"[{\"a\":1,\"a\":2},{\"a\":1}]", SCHEMAC_KEY_REPEATS},
                 {"[[{\"a\":2}],[{\"a\":1,\"\\u0061\":2}]]", SCHEMAC_KEY_REPEATS},
                 {"[{\"a\":1,\"a\":2},{\"a\":2,\"a\":1}]", SCHEMAC_KEY_REPEATS},
                 {"{}", SCHEMAC_DISTINCT},
                 {"{\"a\":{\"a\":1,\"a\":1},\"b\":\"a\"}", SCHEMAC_DISTINCT},
                 {"{\"a\":[],\"b\":1,\"\\u0061\":2}", SCHEMAC_KEY_REPEATS}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (likeness(*state, cases[i].json) != cases[i].expected) {
            fail_msg("%s", cases[i].json);
        }
    }
}

static void points_at_both_repeats(void **state) {
    const schemac_repeat items = search(*state, "[7, 20, 3, 2e1]", NULL);
    assert_memory_equal(items.first, "20,", 3);
    assert_memory_equal(items.second, "2e1", 3);
    const schemac_repeat keys = search(*state, "[0,{\"k\":1,\"k\":2}]", NULL);
    assert_memory_equal(keys.first, "\"k\":1", 5);
    assert_memory_equal(keys.second, "\"k\":2", 5);
}

/* --- Random values. `meaning` decides what a value is, and `style` how it is spelled. --- */

static void write_string(buffer *out, dice meaning, dice *style) {
    static const char *const spellings[][2] = {{"a", "\\u0061"},    {"/", "\\/"},
                                               {"\\\"", "\\u0022"}, {"\\\\", "\\u005C"},
                                               {"é", "\\u00e9"},    {"0123456", "012345\\u0036"}};
    for (int left = roll(&meaning, 6); left; left--) {
        buffer_puts(out, spellings[roll(&meaning, COUNT_OF(spellings))][!roll(style, 8)]);
    }
    buffer_putc(out, '"');
}

static void write_value(buffer *out, dice meaning, dice *style, int depth);

static void write_container(buffer *out, dice meaning, dice *style, int depth, bool is_object) {
    const int count = roll(&meaning, 4);
    const int turn = is_object ? roll(style, 6) : 0;
    buffer_putc(out, is_object ? '{' : '[');
    for (int i = 0; i < count; i++) {
        const int place = (turn + (turn % 2 ? count - i : i)) % count;
        const dice part = {meaning.seed * 31 + (unsigned)place};
        buffer_puts(out, i ? "," : "");
        if (is_object) {
            buffer_printf(out, "\"%d", place);
            write_string(out, part, style);
            buffer_putc(out, ':');
        }
        write_value(out, part, style, depth - 1);
    }
    buffer_putc(out, is_object ? '}' : ']');
}

static void write_value(buffer *out, dice meaning, dice *style, int depth) {
    static const char *const words[] = {"null", "true", "false"};
    buffer_puts(out, roll(style, 4) ? "" : " \n");
    const int kind = roll(&meaning, depth ? 7 : 3);
    if (kind == 0) {
        buffer_puts(out, words[roll(&meaning, COUNT_OF(words))]);
    } else if (kind == 1) {
        spell_number(out, style, roll(&meaning, 40) - 20, -1);
    } else if (kind == 2) {
        buffer_putc(out, '"');
        write_string(out, meaning, style);
    } else {
        write_container(out, meaning, style, depth, kind > 3);
    }
    buffer_puts(out, roll(style, 4) ? "" : "\t");
}

static const char *spelled(arena *memory, int meaning, int style) {
    buffer text = buffer_new(memory);
    write_value(&text, (dice){(unsigned)meaning}, &(dice){(unsigned)style}, 3);
    return text.data;
}

static schemac_span trimmed(arena *memory, const char *json) {
    const char *value = schemac_next_token(json);
    const char *end = schemac_value_end(value, strchr(value, 0));
    return exact_span(memory, (slice){value, (size_t)(end - value)});
}

static size_t member_count(const char *json) {
    size_t count = 0;
    for (; *json; json++) {
        count += *json == ':';
    }
    return count;
}

/* Two values are equal just when one style spells them alike. */
static void ignores_spelling_and_nothing_else(void **state) {
    dice luck = {2};
    for (int i = 0; i < 10000; i++) {
        const int a = roll(&luck, 5000);
        const int b = i % 2 ? a : roll(&luck, 5000);
        const bool equal = strcmp(spelled(*state, a, 0), spelled(*state, b, 0)) == 0;
        const schemac_likeness expected = equal ? SCHEMAC_EQUAL : SCHEMAC_DISTINCT;
        const char *left = spelled(*state, a, i);
        const char *right = spelled(*state, b, i + 1);
        const schemac_span spans[] = {trimmed(*state, left), trimmed(*state, right)};
        assert_int_equal(likeness(*state, arena_printf(*state, "[%s,%s]", left, right)), expected);
        assert_int_equal(schemac_compare_values(spans[0], spans[1], NULL).likeness, expected);
        if (member_count(left) == member_count(right)) { /* as if their hashes had collided */
            assert_int_equal(schemac_equal_values(spans[0], spans[1], member_count(left), NULL),
                             expected);
        }
    }
}

static void finds_a_key_only_in_its_own_object(void **state) {
    const schemac_span a = trimmed(*state, "{\"x\":{\"p\":1},\"y\":{\"q\":1}}");
    const schemac_span b = trimmed(*state, "{\"y\":{\"p\":1},\"x\":{\"q\":1}}");
    assert_int_equal(schemac_equal_values(a, b, 4, NULL), SCHEMAC_DISTINCT);
}

/* --- Size --- */

static void searches_up_to_the_limit_without_scratch(void **state) {
    static const int counts[] = {3, 200, 4095, SCHEMAC_MAX_ITEMS_WITHOUT_SCRATCH - 1};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const char *items = entries(*state, "\"item ", "\"", 1, counts[i]);
        const char *members = entries(*state, "\"", "\":0", 1, counts[i]);
        assert_int_equal(likeness(*state, arena_printf(*state, "[%s,\"item 0\"]", items)),
                         SCHEMAC_DISTINCT);
        assert_int_equal(likeness(*state, arena_printf(*state, "[%s,\"item 2\"]", items)),
                         SCHEMAC_EQUAL);
        assert_int_equal(likeness(*state, arena_printf(*state, "[{%s,\"0\":1},1]", members)),
                         SCHEMAC_DISTINCT);
        assert_int_equal(likeness(*state, arena_printf(*state, "[{%s,\"2\":1},1]", members)),
                         SCHEMAC_KEY_REPEATS);
    }
}

static void needs_scratch_past_the_limit(void **state) {
    const char *items = entries(*state, "{\"id\":", "}", 0, SCHEMAC_MAX_ITEMS_WITHOUT_SCRATCH);
    const char *members = entries(*state, "\"", "\":0", 0, SCHEMAC_MAX_ITEMS_WITHOUT_SCRATCH);
    const char *const documents[] = {arena_printf(*state, "[%s]", items),
                                     arena_printf(*state, "[%s,{%s}]", items, members),
                                     arena_printf(*state, "[1,{%s}]", members)};
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        assert_int_equal(likeness(*state, documents[i]), SCHEMAC_TOO_MANY);
        assert_int_equal(aided_likeness(*state, documents[i]), SCHEMAC_DISTINCT);
    }
    assert_int_equal(aided_likeness(*state, arena_printf(*state, "[%s,{\"id\":5.0}]", items)),
                     SCHEMAC_EQUAL);
}

static const char *mirrored_objects(arena *memory, int count) {
    return arena_printf(memory, "[{%s},{%s}]", entries(memory, "\"", "\":0", 1, count),
                        entries(memory, "\"", "\":0", count, 1));
}

static void compares_large_objects_in_any_order(void **state) {
    assert_int_equal(likeness(*state, mirrored_objects(*state, 256)), SCHEMAC_EQUAL);
    assert_int_equal(likeness(*state, mirrored_objects(*state, SCHEMAC_STACK_SLOTS / 2)),
                     SCHEMAC_EQUAL);
    assert_int_equal(likeness(*state, mirrored_objects(*state, 4000)), SCHEMAC_TOO_MANY);
    assert_int_equal(aided_likeness(*state, mirrored_objects(*state, 50000)), SCHEMAC_EQUAL);
}

static void compares_many_small_objects_without_scratch(void **state) {
    const char *json =
        arena_printf(*state, "[[%s],[%s]]", entries(*state, "{\"a\":", ",\"b\":0}", 1, 9000),
                     entries(*state, "{\"b\":0,\"a\":", "}", 1, 9000));
    assert_int_equal(likeness(*state, json), SCHEMAC_EQUAL);
}

static void compares_deep_objects_in_any_order(void **state) {
    const char *left = "1";
    const char *right = "1.0";
    for (int depth = 1; depth < SCHEMAC_MAX_DEPTH; depth++) {
        left = arena_printf(*state, "{\"in\":%s,\"n\":%d}", left, depth);
        right = arena_printf(*state, "{\"n\":%d,\"in\":%s}", depth, right);
    }
    assert_int_equal(aided_likeness(*state, arena_printf(*state, "[%s,%s]", left, right)),
                     SCHEMAC_EQUAL);
}

static void outlasts_hashes_that_crowd_together(void **state) {
    buffer items = buffer_new(*state);
    char item[16];
    for (int candidate = 0, found = 0; found < 400; candidate++) {
        const char *at = item;
        schemac_hasher hasher = {.end = item + snprintf(item, sizeof item, "%d", candidate)};
        if (schemac_hash_value(&hasher, &at) >> 56 == 0) {
            buffer_printf(&items, "%s,", item);
            found++;
        }
    }
    assert_int_equal(likeness(*state, arena_printf(*state, "[%s-1]", items.data)),
                     SCHEMAC_DISTINCT);
    assert_int_equal(likeness(*state, arena_printf(*state, "[%s%s]", items.data, item)),
                     SCHEMAC_EQUAL);
}

static void scratch_size_does_not_wrap(void **state) {
    (void)state;
    assert_true(schemac_scratch_size(SIZE_MAX / 2) == SIZE_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(judges_small_containers),
        cmocka_unit_test(points_at_both_repeats),
        cmocka_unit_test(ignores_spelling_and_nothing_else),
        cmocka_unit_test(finds_a_key_only_in_its_own_object),
        cmocka_unit_test(searches_up_to_the_limit_without_scratch),
        cmocka_unit_test(needs_scratch_past_the_limit),
        cmocka_unit_test(compares_large_objects_in_any_order),
        cmocka_unit_test(compares_many_small_objects_without_scratch),
        cmocka_unit_test(compares_deep_objects_in_any_order),
        cmocka_unit_test(outlasts_hashes_that_crowd_together),
        cmocka_unit_test(scratch_size_does_not_wrap)};
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
