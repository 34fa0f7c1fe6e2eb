#include "awkward.h"
#include "testing.h"

#include <errno.h>
#include <string.h>

static void each_key_has_a_name_of_its_own(void **state) {
    (void)state;
    const awkward_document value = {.a_b = true,
                                    .class_ = true,
                                    .u540d_u524d = true,
                                    .n2d = true,
                                    .has_x_2 = true,
                                    .errno_ = true,
                                    .sign = AWKWARD_SIGN_LESS_EQUAL};
    static const char expected[] =
        "{\"a-b\":false,\"a_b\":true,\"class\":true,\"int\":false,\"名前\":true,\"価格\":false,"
        "\"2d\":true,\"has_x\":false,\"x\":false,\"errno\":true,\"size_t\":false,"
        "\"awkward_document\":false,\"sign\":\"<=\",\"\":false}";
    char out[AWKWARD_MAX_ENCODED_SIZE];
    size_t size = 0;
    assert_int_equal(awkward_encode(&value, out, sizeof out, &size, NULL), SCHEMAC_OK);
    assert_int_equal(size, strlen(expected));
    assert_memory_equal(out, expected, size);
}

static void the_largest_value_fits_the_stated_size(void **state) {
    (void)state;
    const awkward_document value = {.has_x_2 = true, .sign = AWKWARD_SIGN_A_B_2};
    char out[AWKWARD_MAX_ENCODED_SIZE];
    size_t size = 0;
    assert_int_equal(awkward_encode(&value, out, sizeof out, &size, NULL), SCHEMAC_OK);
    assert_in_range(size, sizeof out - 2, sizeof out);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_key_has_a_name_of_its_own),
                                       cmocka_unit_test(the_largest_value_fits_the_stated_size)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
