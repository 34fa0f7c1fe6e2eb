/* Text to double and back, against the C library. */
#include "testing.h"

#include "made_up.h"

#include <schemac/binary64.h>
#include <schemac/from_text.h>
#include <schemac/to_text.h>

#include <inttypes.h>
#include <stdio.h>

static uint64_t any_word(dice *luck) {
    uint64_t word = 0;
    for (int i = 0; i < 4; i++) {
        word = word << 16 | (uint64_t)roll(luck, 1 << 16);
    }
    return word;
}

/* Positive and finite. Often of an everyday size, and often with few bits. */
static uint64_t any_bits(dice *luck) {
    const int field = roll(luck, 2) ? roll(luck, 0x7FF) : 990 + roll(luck, 120);
    const int zeros = roll(luck, 2) ? roll(luck, 53) : 0;
    return (uint64_t)field << SCHEMAC_FRACTION_BITS | any_word(luck) >> 12 >> zeros << zeros;
}

static void check_reading(const char *text) {
    const slice whole = slice_of(text);
    char *const alone = malloc(whole.size); /* so that a sanitizer sees a read outside it */
    assert_non_null(alone);
    memcpy(alone, whole.data, whole.size);
    double value = 0;
    const bool fits = schemac_to_double(schemac_span_of(alone, whole.size), &value);
    free(alone);

    const uint64_t expected = schemac_double_bits(strtod(text, NULL));
    const uint64_t magnitude = expected << 1 >> 1;
    const bool is_zero = strspn(text, "-0.") == strcspn(text, "eE");
    if (fits != (is_zero || (magnitude && magnitude < SCHEMAC_INFINITY_BITS)) ||
        (fits && schemac_double_bits(value) != expected)) {
        fail_msg("%.900s gave %d and %a", text, fits, value);
    }
}

static void reads_the_hard_cases(void **state) {
    static const char *const cases[] = {"0",
                                        "-0",
                                        "0.0",
                                        "-0.000",
                                        "0e999999999999999999999",
                                        "-0.00000000000000000000000e-5",
                                        "1",
                                        "-1",
                                        "0.1",
                                        "99999999",
                                        "0.000001",
                                        "123456.7",
                                        "1E5",
                                        "1e+0",
                                        "1.5e-0",
                                        "1e23",
                                        "8.5e22",
                                        "9007199254740993",
                                        "9007199254740995",
                                        "9007199254740993.0000000000000000001",
                                        "18446744073709551615",
                                        "18446744073709551616",
                                        "184467440737095516160",
                                        "1.7976931348623157e308",
                                        "1.7976931348623158e308",
                                        "1.7976931348623159e308",
                                        "1e308",
                                        "9.99e308",
                                        "1e309",
                                        "-1e323",
                                        "1e324",
                                        "1e4294967296",
                                        "1e18446744073709551617",
                                        "2.2250738585072011e-308",
                                        "2.2250738585072012e-308",
                                        "2.2250738585072014e-308",
                                        "5e-324",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "1e-324",
                                        "9e-325",
                                        "-1e-400",
                                        "1e-4294967296",
                                        "1e00000000000000000000000000000001",
                                        "1e-0000005"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_reading(cases[i]);
    }
    for (int zeros = 20; zeros < 100000; zeros *= 4) {
        check_reading(arena_printf(*state, "1%0*de-%d", zeros, 7, zeros));
        check_reading(arena_printf(*state, "0.%0*de%d", zeros, 7, zeros));
        check_reading(arena_printf(*state, "9007199254740993.%0*d", zeros, 0));
        check_reading(arena_printf(*state, "9007199254740993.%0*d", zeros, 1));
    }
}

static char *put_digits(char *at, dice *luck, int count) {
    const int run = roll(luck, 4) ? count : roll(luck, 20);
    const int filler = roll(luck, 2) * 9;
    for (int i = 0; i < count; i++) {
        *at++ = (char)('0' + (i < run ? roll(luck, 10) : filler));
    }
    return at;
}

static void reads_any_spelling(void **state) {
    (void)state;
    dice luck = {1};
    for (long round = rounds(1000000); round > 0; round--) {
        char text[128] = "-";
        char *at = text + roll(&luck, 2);
        const size_t most = (size_t)4 << roll(&luck, 4);
        const int first = roll(&luck, 10);
        *at++ = (char)('0' + first);
        at = put_digits(at, &luck, first ? roll(&luck, most) : 0);
        if (roll(&luck, 4)) {
            *at++ = '.';
            at = put_digits(at, &luck, 1 + roll(&luck, most));
        }
        if (!roll(&luck, 3)) {
            (void)snprintf(at, 8, roll(&luck, 2) ? "e%d" : "E%+d", roll(&luck, 700) - 360);
        }
        check_reading(text);
    }
}

/* Halves the sum of two numbers that have their point in the same column, into the first. */
static void average(char *a, const char *b) {
    int carry = 0;
    for (size_t i = strlen(a); i-- > 0;) {
        if (a[i] != '.') {
            carry = carry / 10 + (a[i] - '0') + (b[i] - '0');
            a[i] = (char)('0' + carry % 10);
        }
    }
    for (carry /= 10; *a; a++) {
        if (*a != '.') {
            carry = carry % 2 * 10 + (*a - '0');
            *a = (char)('0' + carry / 2);
        }
    }
}

static void reads_ties_and_their_neighbours(void **state) {
    (void)state;
    enum { WHOLE = 309, SIZE = WHOLE + 1 + 1100 };
    dice luck = {2};
    for (long round = 0; round < rounds(4000); round++) {
        const uint64_t bits = round < 3 ? (uint64_t)round : any_bits(&luck);
        char tie[SIZE + 1];
        char above[SIZE + 1];
        (void)snprintf(tie, sizeof tie, "%0*.1100f", SIZE, schemac_signed_double(bits, false));
        (void)snprintf(above, sizeof tie, "%0*.1100f", SIZE,
                       schemac_signed_double(bits + 1, false));
        average(tie, above);
        const size_t zeros = strspn(tie, "0");
        const char *const text = tie + (zeros == WHOLE ? WHOLE - 1 : zeros);
        check_reading(text);
        tie[SIZE - 1] = '1';
        check_reading(text);
        for (int end = SIZE - 1; end > WHOLE + 1; end -= 1 + roll(&luck, (size_t)end / 4)) {
            tie[end] = '\0';
            check_reading(text);
        }
    }
}

/* The byte after the room shows an overrun without a sanitizer too. */
static void write_text(double value, char text[SCHEMAC_DOUBLE_TEXT_SIZE + 1]) {
    text[SCHEMAC_DOUBLE_TEXT_SIZE] = '!';
    const size_t size = schemac_double_text(value, text);
    assert_true(size <= SCHEMAC_DOUBLE_TEXT_SIZE && text[SCHEMAC_DOUBLE_TEXT_SIZE] == '!');
    text[size] = '\0';
}

static void lays_out_as_documented(void **state) {
    (void)state;
    static const char *const texts[] = {"0",
                                        "-0",
                                        "1",
                                        "-100",
                                        "0.5",
                                        "19.99",
                                        "0.1",
                                        "0.0001",
                                        "-0.00012345678901234567",
                                        "1e-5",
                                        "1.5e-7",
                                        "1234567.8",
                                        "12345678.9",
                                        "100000000",
                                        "1000000000000000",
                                        "9007199254740992",
                                        "1e16",
                                        "1.2345678901234568e16",
                                        "1e23",
                                        "1e100",
                                        "1e-10",
                                        "5e-324",
                                        "1e-323",
                                        "1.7976931348623157e308",
                                        "-2.2250738585072014e-308",
                                        "0.30000000000000004"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char text[SCHEMAC_DOUBLE_TEXT_SIZE + 1];
        write_text(strtod(texts[i], NULL), text);
        assert_string_equal(text, texts[i]);
    }
}

/* The significant digits as a number, and their count. */
static int significant_digits(const char *text, uint64_t *digits) {
    int count = 0;
    for (*digits = 0; *text && *text != 'e'; text++) {
        if (*text >= '0') {
            *digits = *digits * 10 + (uint64_t)(*text - '0');
            count += *digits != 0;
        }
    }
    for (; *digits % 10 == 0; *digits /= 10) {
        count--;
    }
    return count;
}

static void check_writing(double value) {
    char text[SCHEMAC_DOUBLE_TEXT_SIZE + 1];
    char other[48];
    uint64_t digits = 0;
    uint64_t nearest = 0;
    write_text(value, text);
    const int count = significant_digits(text, &digits);
    bool right = strtod(text, NULL) == value;

    (void)snprintf(other, sizeof other, "%.*e", count - 1, value);
    (void)significant_digits(other, &nearest);
    right &= nearest == digits || strtod(other, NULL) != value;

    /* If a shorter decimal reads back, so does one of the two around this one. */
    const long place = strtol(strchr(other, 'e') + 1, NULL, 10) - count + 2;
    for (uint64_t up = 0; up < 2 && count > 1; up++) {
        (void)snprintf(other, sizeof other, "%" PRIu64 "e%ld", digits / 10 + up, place);
        right &= strtod(other, NULL) != value;
    }
    if (!right) {
        fail_msg("%a gave %s", value, text);
    }
    check_reading(text);
}

static void writes_around_each_power(void **state) {
    for (uint64_t bits = SCHEMAC_HIDDEN_BIT; bits < SCHEMAC_INFINITY_BITS;
         bits += SCHEMAC_HIDDEN_BIT) {
        check_writing(schemac_signed_double(bits - 1, false));
        check_writing(schemac_signed_double(bits, false));
        check_writing(schemac_signed_double(bits + 1, false));
        check_writing(schemac_signed_double(bits >> SCHEMAC_FRACTION_BITS, false));
    }
    for (int power = -322; power <= 308; power++) {
        const double near = strtod(arena_printf(*state, "1e%d", power), NULL);
        for (uint64_t step = 0; step < 3; step++) {
            check_writing(schemac_signed_double(schemac_double_bits(near) - 1 + step, false));
        }
    }
}

static void writes_the_shortest_and_nearest(void **state) {
    (void)state;
    dice luck = {3};
    for (long round = rounds(200000); round > 0; round--) {
        char text[40];
        const uint64_t bits = any_bits(&luck);
        check_writing(schemac_signed_double(bits ? bits : 1, false));
        (void)snprintf(text, sizeof text, "%" PRIu64 "e%d",
                       (any_word(&luck) >> (8 + roll(&luck, 56))) + 1, roll(&luck, 50) - 25);
        check_writing(strtod(text, NULL));
        (void)snprintf(text, sizeof text, "%de-%d", 1 + roll(&luck, 1 << roll(&luck, 28)),
                       roll(&luck, 13));
        const uint64_t near_short =
            schemac_double_bits(strtod(text, NULL)) - 1 + (uint64_t)roll(&luck, 3);
        check_writing(schemac_signed_double(near_short, false));
    }
}

static void check_integer(uint64_t value) {
    char text[SCHEMAC_UNSIGNED_TEXT_SIZE + 1];
    char expected[sizeof text];
    text[schemac_unsigned_text(value, text)] = '\0';
    (void)snprintf(expected, sizeof expected, "%" PRIu64, value);
    assert_string_equal(text, expected);
}

static void writes_integers(void **state) {
    (void)state;
    dice luck = {4};
    check_integer(UINT64_MAX);
    for (uint64_t power = 1, zeros = 0; zeros < 20; zeros++, power *= 10) {
        check_integer(power - 1);
        check_integer(power);
    }
    for (long round = rounds(200000); round > 0; round--) {
        check_integer(any_word(&luck) >> roll(&luck, 64));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_hard_cases),
        cmocka_unit_test(reads_any_spelling),
        cmocka_unit_test(reads_ties_and_their_neighbours),
        cmocka_unit_test(lays_out_as_documented),
        cmocka_unit_test(writes_around_each_power),
        cmocka_unit_test(writes_the_shortest_and_nearest),
        cmocka_unit_test(writes_integers),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
