/* Exact decimals: chosen edges, and random spellings against integer arithmetic. */
#include "made_up.h"
#include "testing.h"

#include <schemac/decimal.h>

static schemac_span number(arena *memory, const char *text) {
    return exact_span(memory, slice_of(text));
}

static int sign_of(long long value) {
    return (value > 0) - (value < 0);
}

static void orders_numbers_of_any_size(void **state) {
    /* Rows rise; the two in a row are equal. */
    static const char *const rows[][2] = {
        {"-1e100000000000000000000000", "-10e99999999999999999999999"},
        {"-18446744073709551617", "-1.8446744073709551617e19"},
        {"-18446744073709551616", "-18446744073709551616.000"},
        {"-1e-100000000000000000000000", "-0.1e-99999999999999999999999"},
        {"-0", "0.000e999999999999999999999999"},
        {"1e-18446744073709551616", "100E-018446744073709551618"},
        {"0.1", "1e-0000000000000000000000001"},
        {"0.10000000000000000000000001", "10000000000000000000000001e-26"},
        {"1", "0.001e+3"},
        {"1e18446744073709551615", "0.1e18446744073709551616"},
        {"1e18446744073709551616", "10e18446744073709551615"}};
    for (size_t a = 0; a < COUNT_OF(rows); a++) {
        for (size_t b = 0; b < COUNT_OF(rows); b++) {
            const int order =
                schemac_decimal_compare(number(*state, rows[a][0]), number(*state, rows[b][1]));
            assert_int_equal(sign_of(order), (a > b) - (a < b));
        }
    }
}

static void knows_integers_by_value(void **state) {
    assert_true(schemac_decimal_is_integer(number(*state, "-0.0e-7")));
    assert_true(schemac_decimal_is_integer(number(*state, "1200e-2")));
    assert_true(schemac_decimal_is_integer(number(*state, "0.5e99999999999999999999999")));
    assert_false(schemac_decimal_is_integer(number(*state, "1200e-3")));
    assert_false(schemac_decimal_is_integer(number(*state, "5e-18446744073709551616")));
    assert_false(schemac_decimal_is_integer(number(*state, "1.00000000000000000000000001")));
}

static void divides_numbers_of_any_size(void **state) {
    static const struct {
        const char *whole;
        const char *part;
        bool divides;
    } cases[] = {{"19.99", "0.01", true},
                 {"19.991", "0.01", false},
                 {"1e999999999", "0.0625", true},
                 {"1e999999999", "3", false},
                 {"1e-999999999", "0.5", false},
                 {"0", "1e999999999", true},
                 {"6e100000000000000000000", "15e99999999999999999999", true},
                 {"6e99999999999999999999", "15e99999999999999999999", false},
                 {"1e64", "18446744073709551616", true},
                 {"1e63", "18446744073709551616", false},
                 {"340282366920938463463374607431768211455", "18446744073709551617", true},
                 {"340282366920938463463374607431768211456", "18446744073709551617", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(schemac_decimal_is_multiple(number(*state, cases[i].whole),
                                                     number(*state, cases[i].part)),
                         cases[i].divides);
    }
}

static schemac_span nines(arena *memory, size_t count) {
    return schemac_span_of(memset(arena_alloc(memory, count, 1), '9', count), count);
}

/* 10^m - 1 divides 10^n - 1 just when m divides n. */
static void takes_divisors_up_to_the_limit(void **state) {
    for (size_t digits = 1; digits <= SCHEMAC_MAX_DIVISOR_DIGITS; digits++) {
        assert_int_equal(schemac_decimal_is_multiple(nines(*state, 1200), nines(*state, digits)),
                         1200 % digits == 0);
    }
}

static schemac_span in_thousandths(arena *memory, dice *luck, long long value) {
    buffer text = buffer_new(memory);
    spell_number(&text, luck, value, -3);
    return exact_span(memory, buffer_slice(&text));
}

static void agrees_with_integer_arithmetic(void **state) {
    static const size_t sizes[] = {10, 2000, 1000000000};
    dice luck = {1};
    for (int i = 0; i < 20000; i++) {
        const long long b = (1LL + roll(&luck, sizes[i % 3])) * (1 + roll(&luck, 100));
        const long long factor = roll(&luck, sizes[i % 2]) - 5;
        const long long a = b * factor + roll(&luck, 3) - 1;
        const schemac_span left = in_thousandths(*state, &luck, a);
        const schemac_span right = in_thousandths(*state, &luck, b);
        assert_int_equal(sign_of(schemac_decimal_compare(left, right)), sign_of(a - b));
        assert_int_equal(schemac_decimal_is_multiple(left, right), a % b == 0);
        assert_int_equal(schemac_decimal_is_integer(left), a % 1000 == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(orders_numbers_of_any_size),
                                       cmocka_unit_test(knows_integers_by_value),
                                       cmocka_unit_test(divides_numbers_of_any_size),
                                       cmocka_unit_test(takes_divisors_up_to_the_limit),
                                       cmocka_unit_test(agrees_with_integer_arithmetic)};
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
