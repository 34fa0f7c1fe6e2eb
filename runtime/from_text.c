/* Shortcuts to the exact method, from the cheapest on. Each passes on what it cannot be sure of. */
#include <schemac/from_text.h>

#include <schemac/binary64.h>
#include <schemac/from_text/exact.h>
#include <schemac/powers_of_ten.h>

#include <float.h>

#if SCHEMAC_HAS_POWERS

enum { WORD_DIGITS = 19 }; /* as many as always fit 64 bits */

static const uint32_t small_powers[] = {1,      10,      100,      1000,     10000,
                                        100000, 1000000, 10000000, 100000000};

/* The bits of the double nearest to `digits`, which is not 0, times ten to the `power`. Gives 0
 * near a tie and outside the normal doubles. */
SCHEMAC_INLINE uint64_t estimate(uint64_t digits, int power) {
    if (SCHEMAC_UNLIKELY(power < SCHEMAC_LEAST_POWER || power > SCHEMAC_MOST_POWER)) {
        return 0;
    }
    const int zeros = __builtin_clzll(digits);
    const schemac_uint128 product = schemac_times_power(digits << zeros, power);
    const uint64_t high = (uint64_t)(product >> 64);
    const int spare = 10 + (int)(high >> 63); /* the bits of `high` that a double cannot keep */
    const uint64_t dropped = high << (64 - spare) | (uint64_t)product >> spare;
    const int exponent =
        schemac_leading_bit_of_power(power) + 1 - zeros + spare - SCHEMAC_LEAST_EXPONENT;
    const uint64_t half = UINT64_C(1) << 63;
    if (SCHEMAC_UNLIKELY(half - dropped <= 1 || exponent < 0 || exponent > 0x7FC)) {
        return 0;
    }
    return ((uint64_t)exponent << SCHEMAC_FRACTION_BITS) + (high >> spare) + (dropped >> 63);
}

/* --- Eight characters at once. Less '0', all of a number's but the digits have bit 4 set. --- */

#define NOT_DIGITS SCHEMAC_EACH_BYTE(0x10)
#define LETTERS SCHEMAC_EACH_BYTE(0x40)

SCHEMAC_INLINE uint64_t load_values(const char *at) {
    return schemac_load_word(at) ^ SCHEMAC_EACH_BYTE('0');
}

SCHEMAC_INLINE uint64_t load_four(const unsigned char *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* From one to eight characters, padded in front with zeros. Reads nothing around them. */
SCHEMAC_INLINE uint64_t load_few_values(const char *text, size_t size) {
    const unsigned char *const at = (const unsigned char *)text;
    const uint64_t word = size >= 4 ? load_four(at) | load_four(at + size - 4) << 8 * (size - 4)
                                    : (uint64_t)(at[0] | at[size / 2] << 8 | at[size - 1] << 16);
    return (word ^ SCHEMAC_EACH_BYTE('0')) << 8 * (8 - size);
}

/* Joins neighbours into pairs, then fours, then all eight. */
SCHEMAC_INLINE uint64_t join_digits(uint64_t values) {
    values = (values * (10 << 8 | 1)) >> 8 & UINT64_C(0x00FF00FF00FF00FF);
    values = (values * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000FFFF0000FFFF);
    return (values * (UINT64_C(10000) << 32 | 1)) >> 32;
}

/* Takes out the point, which is flagged in `point` if there is one. */
SCHEMAC_INLINE uint64_t join_around(uint64_t values, uint64_t point) {
    const uint64_t to_point = (point << 4) - (point != 0);
    return join_digits((values << 8 & to_point) | (values & ~to_point));
}

/* --- Any spelling --- */

SCHEMAC_INLINE const char *append_digits(uint64_t *digits, const char *at, const char *end) {
    for (; at < end && (unsigned char)(*at - '0') < 10; at++) {
        *digits = *digits * 10 + (unsigned char)(*at - '0');
    }
    return at;
}

SCHEMAC_INLINE const char *append_fraction(uint64_t *digits, const char *at, const char *end) {
    for (; end - at >= 8 && !(load_values(at) & NOT_DIGITS); at += 8) {
        *digits = *digits * small_powers[8] + join_digits(load_values(at));
    }
    return append_digits(digits, at, end);
}

/* The digits after the first WORD_DIGITS cannot matter if those round as their successor does. */
SCHEMAC_NOINLINE static uint64_t estimate_many(const char *at, const char *end, int last_place) {
    uint64_t digits = 0;
    const uint64_t enough = UINT64_C(1000000000000000000);
    for (; at < end && digits < enough; at++) {
        digits = *at == '.' ? digits : digits * 10 + (unsigned char)(*at - '0');
    }
    int power = last_place;
    for (const char *rest = at; rest < end; rest++) {
        power += *rest != '.';
    }
    const uint64_t bits = digits ? estimate(digits, power) : 0;
    return at == end || bits == estimate(digits + 1, power) ? bits : 0;
}

SCHEMAC_NOINLINE static bool convert_any(schemac_span text, double *value) {
    const bool negative = *text.begin == '-';
    const char *const first = text.begin + negative;
    uint64_t digits = 0;
    const char *end = append_digits(&digits, first, text.end);
    ptrdiff_t count = end - first;
    ptrdiff_t power = 0;
    if (end < text.end && *end == '.') {
        const char *const fraction = end + 1;
        end = append_fraction(&digits, fraction, text.end);
        power = fraction - end;
        count -= power;
    }
    if (end < text.end) {
        uint64_t exponent = 0;
        if (SCHEMAC_UNLIKELY(text.end - end > 8)) {
            return schemac_to_double_exactly(text, value);
        }
        (void)append_digits(&exponent, end + 1 + (end[1] < '0'), text.end);
        power += end[1] == '-' ? -(ptrdiff_t)exponent : (ptrdiff_t)exponent;
    }
    uint64_t bits = 0;
    if (SCHEMAC_LIKELY(count <= WORD_DIGITS)) {
        if (SCHEMAC_UNLIKELY(!digits)) {
            *value = schemac_signed_double(0, negative);
            return true;
        }
        bits = estimate(digits, (int)power);
    } else if (count <= INT16_MAX) {
        bits = estimate_many(first, end, (int)power);
    }
    *value = schemac_signed_double(bits, negative);
    return SCHEMAC_LIKELY(bits) || schemac_to_double_exactly(text, value);
}

/* --- The usual spelling: no exponent, and a point among the first eight characters --- */

/* Up to fifteen digits are an exact double, so one division rounds correctly. */
SCHEMAC_INLINE double divide(uint64_t digits, size_t places, bool negative) {
    static const double divisors[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    return schemac_signed_double(schemac_double_bits((double)(int64_t)digits / divisors[places]),
                                 negative);
}

/* The last `size` characters, from one to eight, of at least eight. */
SCHEMAC_INLINE uint64_t load_last_values(const char *end, size_t size) {
    return load_values(end - 8) & UINT64_MAX << 8 * (8 - size);
}

/* From 9 to 24 characters. */
SCHEMAC_NOINLINE static bool convert_long(schemac_span text, double *value) {
    const bool negative = *text.begin == '-';
    const char *const first = text.begin + negative;
    const size_t size = (size_t)(text.end - first);
    const size_t tail_size = (size - 1) % 8 + 1;
    const uint64_t head = load_values(first);
    const uint64_t middle = size > 16 ? load_values(first + 8) : 0;
    const uint64_t tail = load_last_values(text.end, tail_size);
    const uint64_t point = head & NOT_DIGITS;
    if (SCHEMAC_UNLIKELY(!point || head & LETTERS || (middle | tail) & NOT_DIGITS)) {
        return convert_any(text, value);
    }
    const size_t places = size - 1 - schemac_lowest_bit(point) / 8;
    uint64_t digits = join_around(head, point);
    if (size <= 16) {
        *value = divide(digits * small_powers[tail_size] + join_digits(tail), places, negative);
        return true;
    }
    if (SCHEMAC_UNLIKELY(digits * small_powers[tail_size] >= UINT64_C(100000000000))) {
        return convert_any(text, value); /* more than WORD_DIGITS */
    }
    digits = digits * small_powers[8] + join_digits(middle);
    digits = digits * small_powers[tail_size] + join_digits(tail);
    const uint64_t bits = digits ? estimate(digits, -(int)places) : 0;
    *value = schemac_signed_double(bits, negative);
    return SCHEMAC_LIKELY(bits) || convert_any(text, value);
}

bool schemac_to_double(schemac_span number, double *value) {
    const bool negative = *number.begin == '-';
    const size_t size = schemac_span_size(number) - negative;
    if (FLT_EVAL_METHOD != 0 || size > 24) {
        return convert_any(number, value);
    }
    if (size > 8) {
        return convert_long(number, value);
    }
    const uint64_t values = load_few_values(number.begin + negative, size);
    if (values & LETTERS) {
        return convert_any(number, value);
    }
    const uint64_t point = values & NOT_DIGITS;
    const size_t places = 7 - schemac_lowest_bit(point | UINT64_C(1) << 63) / 8;
    *value = divide(join_around(values, point), places, negative);
    return true;
}

#else

bool schemac_to_double(schemac_span number, double *value) {
    return schemac_to_double_exactly(number, value);
}

#endif
