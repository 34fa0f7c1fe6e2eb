/* However the keys of the samples grow, the tree of summaries does not. */
#include "infer/maps.h"
#include "testing.h"

#include <string.h>

typedef void sample_writer(buffer *out, uint32_t random);

static size_t summaries_made(const inference *all) {
    size_t count = all->root->weight;
    for (const summary *spare = all->spare; spare; spare = spare->next) {
        count++;
    }
    return count;
}

/* The field beside the growing part must come through, and the schema must have `expected`. */
static void expect_bounded(sample_writer *write, uint32_t samples, size_t most,
                           const char *expected) {
    arena *memory = arena_new();
    inference *all = inference_new(memory);
    buffer sample = buffer_new(memory);
    for (uint32_t i = 0; i < samples; i++) {
        sample.size = 0;
        buffer_puts(&sample, "{\"id\":1,\"data\":");
        write(&sample, i * 2654435761U);
        buffer_putc(&sample, '}');
        assert_int_not_equal(inference_add(all, buffer_slice(&sample), NULL), SAMPLE_MALFORMED);
    }
    assert_in_range(summaries_made(all), 1, most);
    const char *schema = inference_schema(all).data;
    assert_non_null(strstr(schema, "\"required\":[\"id\",\"data\"]"));
    assert_non_null(strstr(schema, expected));
    arena_free(memory);
}

static void write_new_key(buffer *out, uint32_t random) {
    buffer_printf(out, "{\"k%u\":1}", random);
}

static void write_huge_map(buffer *out, uint32_t random) {
    for (int i = 0; i < 100000; i++) {
        buffer_printf(out, "%c\"k%d\":%u", i ? ',' : '{', i, random);
    }
    buffer_putc(out, '}');
}

static void ever_new_keys(void **state) {
    (void)state;
    const char *of_integers = "\"additionalProperties\":{\"type\":\"integer\"}";
    expect_bounded(write_new_key, 100000, MAX_MEMBERS + 10, of_integers);
    expect_bounded(write_huge_map, 1, MAX_MEMBERS + 10, of_integers);
}

static void write_nested_maps(buffer *out, uint32_t random) {
    buffer_printf(out, "{\"a%u\":{\"b%u\":{\"c%u\":{\"d%u\":true}}}}", random & 255,
                  random >> 8 & 255, random >> 16 & 255, random >> 24);
}

static void few_keys_at_each_of_several_levels(void **state) {
    (void)state;
    expect_bounded(write_nested_maps, 100000, 2 * (size_t)MAX_WEIGHT, "boolean");
}

static void write_path_in_tree(buffer *out, uint32_t random) {
    for (int bit = 0; bit < 32; bit++) {
        buffer_puts(out, random >> bit & 1 ? "{\"left\":" : "{\"right\":");
    }
    buffer_puts(out, "null}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}");
}

static void trees_of_ever_new_forms(void **state) {
    (void)state;
    expect_bounded(write_path_in_tree, 20000, 2 * (size_t)MAX_WEIGHT,
                   "\"additionalProperties\":{}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ever_new_keys),
        cmocka_unit_test(few_keys_at_each_of_several_levels),
        cmocka_unit_test(trees_of_ever_new_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
