/* Lays out digits. Where the build has the powers of ten, one product finds a double's digits
 * unless it is too close to call, and they are spelled eight at once. */
#include <schemac/to_text.h>

#include <schemac/powers_of_ten.h>
#include <schemac/to_text/exact.h>

enum { HEAD_DIGITS = 16, LEAST_PLAIN_PLACE = -4 };

#if SCHEMAC_HAS_POWERS

enum { EIGHT_DIGITS = 100000000 };

SCHEMAC_INLINE bool is_near(uint64_t a, uint64_t b) {
    const uint64_t margin = 32; /* above ten times the product's error */
    return a - b + margin <= 2 * margin;
}

/* The exact method's choice, from the value in tens of its unit with 64 bits after the point. */
SCHEMAC_INLINE schemac_digits shortest(schemac_binary value) {
    const int power = -schemac_place_within(value.exponent, false) - 1;
    const int shift = value.exponent + schemac_leading_bit_of_power(power); /* from -4 to -1 */
    const schemac_uint128 tens = schemac_times_power(value.significand << (shift + 4), power) >> 3;
    const uint64_t fraction = (uint64_t)tens;
    const uint64_t reach = schemac_power_of_ten(power)[0] >> -shift;
    const bool up = fraction + reach < fraction;
    const bool is_short = up | (fraction < reach);

    /* Of the two ties that a binary fraction can be, 2.5 goes down and 7.5 up. */
    const uint64_t half = UINT64_C(1) << 63;
    const schemac_uint128 units = (schemac_uint128)(fraction - (fraction == half / 2)) * 10;
    const bool is_exact = power >= 0 && power <= 22;
    if (SCHEMAC_UNLIKELY(is_near(fraction, reach) || is_near(fraction, 0 - reach) ||
                         (!is_exact && is_near((uint64_t)units, half)) ||
                         (value.significand <= SCHEMAC_HIDDEN_BIT &&
                          (value.significand < SCHEMAC_HIDDEN_BIT || !is_near(fraction, 0))))) {
        return schemac_shortest_exactly(value);
    }
    const uint64_t head = (uint64_t)(tens >> 64) + up;
    const unsigned last = (unsigned)((units + half) >> 64) & ((unsigned)is_short - 1);
    const uint64_t lacking = 0 - (uint64_t)(head < SCHEMAC_FULL_HEAD); /* a mask, not a branch */
    const schemac_digits digits = {head + ((head * 9 + last) & lacking), last & ~(unsigned)lacking,
                                   HEAD_DIGITS - 1 - power - (int)(lacking & 1)};
    return digits;
}

/* A digit in each byte, the first one lowest. Splits into fours, then pairs, then digits. */
SCHEMAC_INLINE uint64_t split_digits(uint64_t eight) {
    const uint64_t fours = (eight << 32) - (uint32_t)eight / 10000 * ((UINT64_C(10000) << 32) - 1);
    const uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007F0000007F);
    const uint64_t pairs = (fours << 16) - hundreds * ((100 << 16) - 1);
    const uint64_t tens = pairs * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    return (pairs << 8) - tens * ((10 << 8) - 1);
}

SCHEMAC_INLINE void store_word(char *out, uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    SCHEMAC_MEMCPY(out, &word, sizeof word);
}

SCHEMAC_INLINE void store_digits(char *out, uint64_t digits) {
    store_word(out, digits | SCHEMAC_EACH_BYTE('0'));
}

/* Digits that are ready to be stored. */
typedef struct {
    uint64_t front;
    uint64_t back;
    unsigned last;
    int count; /* up to the last that is not 0 */
    int first_place;
} spelling;

SCHEMAC_INLINE int count_digits(uint64_t split) {
    return (int)(8 - (unsigned)__builtin_clzll(split) / 8);
}

SCHEMAC_INLINE spelling spell(schemac_binary value) {
    const schemac_digits digits = shortest(value);
    const uint64_t front = split_digits(digits.head / EIGHT_DIGITS);
    const uint64_t back = split_digits(digits.head % EIGHT_DIGITS);
    /* Without a branch on `back`, which is hard to predict. */
    const int count = count_digits(back | (front & (0 - (uint64_t)!back))) + 8 * (back != 0);
    const spelling spelled = {front, back, digits.last, digits.last ? HEAD_DIGITS + 1 : count,
                              digits.first_place};
    return spelled;
}

/* Prices, counts and readings: rounds to seven or eight digits, and sees whether they read back. No
 * other decimal as short can. The scale is exact between about 1e-4 and 8e6. */
SCHEMAC_INLINE bool spell_short(schemac_binary value, spelling *spelled) {
    const int leading_bit = value.exponent + SCHEMAC_FRACTION_BITS;
    if (leading_bit < -13 || leading_bit > 22) {
        return false;
    }
    const int power = 6 - schemac_place_within(leading_bit, false);
    const uint64_t scale = schemac_power_of_ten(power)[0] >>
                           (-1 - value.exponent - schemac_leading_bit_of_power(power));
    const schemac_uint128 upper_end = (schemac_uint128)(2 * value.significand + 1) * (scale / 2);
    if ((uint64_t)upper_end >= scale) {
        return false;
    }
    const uint64_t digits = (uint64_t)(upper_end >> 64);
    const bool lacking = digits < EIGHT_DIGITS / 10;
    const uint64_t front = split_digits(digits) >> 8 * lacking;
    *spelled = (spelling){front, 0, 0, count_digits(front), 7 - power - lacking};
    return true;
}

/* Writes all seventeen digits, and counts them up to the last that is not 0. */
SCHEMAC_INLINE int write_digits(char *out, spelling spelled) {
    store_digits(out, spelled.front);
    store_digits(out + 8, spelled.back);
    out[HEAD_DIGITS] = (char)('0' + spelled.last);
    return spelled.count;
}

/* From one to eight digits. */
SCHEMAC_INLINE size_t write_few_digits(char *out, uint64_t value) {
    const uint64_t digits = split_digits(value);
    const unsigned zeros = schemac_lowest_bit(digits | UINT64_C(1) << 56) / 8;
    store_digits(out, digits >> 8 * zeros);
    return 8 - zeros;
}

size_t schemac_unsigned_text(uint64_t value, char out[SCHEMAC_UNSIGNED_TEXT_SIZE]) {
    if (value < EIGHT_DIGITS) {
        return write_few_digits(out, value);
    }
    const uint64_t front = value / EIGHT_DIGITS;
    size_t size;
    if (front < EIGHT_DIGITS) {
        size = write_few_digits(out, front);
    } else {
        size = write_few_digits(out, front / EIGHT_DIGITS);
        store_digits(out + size, split_digits(front % EIGHT_DIGITS));
        size += 8;
    }
    store_digits(out + size, split_digits(value % EIGHT_DIGITS));
    return size + 8;
}

#else

typedef schemac_digits spelling;

static spelling spell(schemac_binary value) {
    return schemac_shortest_exactly(value);
}

size_t schemac_unsigned_text(uint64_t value, char out[SCHEMAC_UNSIGNED_TEXT_SIZE]) {
    size_t size = 0;
    uint64_t rest = value;
    do {
        size++;
        (void)schemac_take_digit(&rest);
    } while (rest);
    for (size_t i = size; i-- > 0;) {
        out[i] = (char)('0' + schemac_take_digit(&value));
    }
    return size;
}

static int write_digits(char *out, spelling digits) {
    int count = (int)schemac_unsigned_text(digits.head * 10 + digits.last, out);
    while (out[count - 1] == '0') {
        count--;
    }
    return count;
}

#endif

/* The digits start at `out + 1`. Moves the first `whole` down, to make room for the point. */
SCHEMAC_INLINE void insert_point(char *out, int whole) {
#if SCHEMAC_HAS_POWERS
    if (SCHEMAC_LIKELY(whole < 8)) {
        const uint64_t digits = schemac_load_word(out + 1);
        const uint64_t after = UINT64_MAX << 8 * whole;
        store_word(out, (digits & ~after) | (digits << 8 & after));
        out[whole] = '.';
        return;
    }
#endif
    for (int i = 0; i < whole; i++) {
        out[i] = out[i + 1];
        out[i + 1] = '.';
    }
}

SCHEMAC_INLINE char *write_exponent(char *out, int exponent) {
    const unsigned size = (unsigned)(exponent < 0 ? -exponent : exponent);
    *out++ = 'e';
    *out = '-';
    out += exponent < 0;
    *out = (char)('0' + size / 100);
    out += size >= 100;
    *out = (char)('0' + size / 10 % 10);
    out += size >= 10;
    *out++ = (char)('0' + size % 10);
    return out;
}

SCHEMAC_INLINE char *lay_out(char *out, spelling digits) {
    const int place = digits.first_place;
    if (place < 0 && place >= LEAST_PLAIN_PLACE) {
        SCHEMAC_MEMCPY(out, "0.000000", 8);
        out += 1 - place;
        return out + write_digits(out, digits);
    }
    const bool is_plain = place >= 0 && place < HEAD_DIGITS;
    const int whole = is_plain ? place + 1 : 1;
    const int count = write_digits(out + 1, digits);
    insert_point(out, whole);
    out += count > whole ? count + 1 : whole;
    return is_plain ? out : write_exponent(out, place);
}

size_t schemac_double_text(double finite, char out[SCHEMAC_DOUBLE_TEXT_SIZE]) {
    const uint64_t bits = schemac_double_bits(finite);
    const int field = (int)((bits & SCHEMAC_INFINITY_BITS) >> SCHEMAC_FRACTION_BITS);
    schemac_binary value = {bits & (SCHEMAC_HIDDEN_BIT - 1), SCHEMAC_LEAST_EXPONENT};
    char *const start = out + (bits >> 63);
    *out = '-';
    if (SCHEMAC_LIKELY(field)) {
        value.significand |= SCHEMAC_HIDDEN_BIT;
        value.exponent += field - 1;
    } else if (!value.significand) {
        *start = '0';
        return (size_t)(start + 1 - out);
    }
#if SCHEMAC_HAS_POWERS
    spelling spelled;
    if (spell_short(value, &spelled)) {
        return (size_t)(lay_out(start, spelled) - out);
    }
#endif
    return (size_t)(lay_out(start, spell(value)) - out);
}
