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

/* --- Reading --- */

SCHEMAC_INLINE const char *append_digits(uint64_t *digits, const char *at, const char *end) {
    for (; at < end && (unsigned char)(*at - '0') < 10; at++) {
        *digits = *digits * 10 + (unsigned char)(*at - '0');
    }
    return at;
}

SCHEMAC_INLINE const char *append_fraction(uint64_t *digits, const char *at, schemac_span text) {
    for (; text.end - at > 8; at += 8) {
        const uint64_t values = load_values(at);
        if (values & NOT_DIGITS) {
            return append_digits(digits, at, text.end);
        }
        *digits = *digits * small_powers[8] + join_digits(values);
    }
    if (schemac_span_size(text) >= 8) {
        const ptrdiff_t left = text.end - at;
        const uint64_t values = load_values(text.end - 8) & UINT64_MAX << 8 * (8 - left);
        if (!(values & NOT_DIGITS)) {
            *digits = *digits * small_powers[left] + join_digits(values);
            return text.end;
        }
    }
    return append_digits(digits, at, text.end);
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

SCHEMAC_NOINLINE static bool convert_long(schemac_span text, double *value) {
    const bool negative = *text.begin == '-';
    const char *const first = text.begin + negative;
    uint64_t digits = 0;
    const char *end = append_digits(&digits, first, text.end);
    ptrdiff_t count = end - first;
    ptrdiff_t power = 0;
    if (end < text.end && *end == '.') {
        const char *const fraction = end + 1;
        end = append_fraction(&digits, fraction, text);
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

/* Up to eight characters without an exponent are the quotient of two exact doubles. */
bool schemac_to_double(schemac_span number, double *value) {
    static const double divisors[][8] = {{1, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1},
                                         {-1, -1e6, -1e5, -1e4, -1e3, -1e2, -1e1, -1}};
    const bool negative = *number.begin == '-';
    const size_t size = schemac_span_size(number) - negative;
    if (FLT_EVAL_METHOD != 0 || size > 8) {
        return convert_long(number, value);
    }
    const uint64_t values = load_few_values(number.begin + negative, size);
    if (values & LETTERS) {
        return convert_long(number, value);
    }
    const uint64_t point = values & NOT_DIGITS;
    const uint64_t to_point = (point << 4) - (point != 0);
    const uint64_t digits = join_digits((values << 8 & to_point) | (values & ~to_point));
    const unsigned point_index = schemac_lowest_bit(point | UINT64_C(1) << 63) / 8;
    *value = (double)(int64_t)digits / divisors[negative][point_index];
    return true;
}

#else

bool schemac_to_double(schemac_span number, double *value) {
    return schemac_to_double_exactly(number, value);
}

#endif
