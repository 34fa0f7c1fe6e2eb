/* Writes the number out in binary, as far as rounding can depend on it. */
#include <schemac/from_text/exact.h>

#include <schemac/binary64.h>
#include <schemac/decimal.h>
#include <schemac/limbs.h>

enum {
    /* Of a first digit. Outside these, the number rounds to zero or to infinity. */
    LEAST_PLACE = -324,
    MOST_PLACE = 308,
    /* Half the smallest double has this many digits after the point, in binary and in decimal. */
    FINEST = 1 - SCHEMAC_LEAST_EXPONENT
};

/* The significant digits, where they lie in the text. */
typedef struct {
    const char *text;
    size_t size;
    size_t point;    /* its offset; past the size if it is not among them */
    int first_place; /* the power of ten that the first digit stands for */
} placed_digits;

/* False if the number is far out of range. Zero has no digits. */
static bool place_digits(schemac_span text, placed_digits *number) {
    schemac_decimal parts;
    schemac_decimal_split(text, &parts);
    int64_t exponent = 0;
    for (const char *at = parts.exponent.begin; at < parts.exponent.end; at++) {
        exponent = exponent >> 56 ? exponent : exponent * 10 + (*at - '0');
    }
    const int64_t place =
        parts.exponent_sign * exponent + schemac_decimal_place(&parts, parts.digits.begin);
    number->text = parts.digits.begin;
    number->size = schemac_span_size(parts.digits);
    number->point = (size_t)(parts.point - parts.digits.begin);
    number->first_place = (int)place;
    return place >= LEAST_PLACE && place <= MOST_PLACE;
}

/* Where the digit for `place` lies. Past the size if there is none. */
static size_t offset_of(const placed_digits *number, int place) {
    const size_t offset = (size_t)(number->first_place - place);
    return place > number->first_place ? SIZE_MAX : offset + (offset >= number->point);
}

static bool has_digits_below(const placed_digits *number, int place) {
    return place > number->first_place || offset_of(number, place - 1) < number->size;
}

/* The chunk of digits that ends at `place`. */
static schemac_limb chunk_at(const placed_digits *number, int place) {
    unsigned chunk = 0;
    for (int i = SCHEMAC_CHUNK_DIGITS; i-- > 0;) {
        const size_t offset = offset_of(number, place + i);
        chunk *= 10;
        chunk += offset < number->size ? (unsigned)(number->text[offset] - '0') : 0;
    }
    return (schemac_limb)chunk;
}

/* Works from the last digit that can matter up to the point: rounding down at each division gives
 * the same as rounding down once. True if anything was left out. */
static bool write_fraction(const placed_digits *number, schemac_limb *limbs, int count) {
    int place = 0;
    bool inexact;
    while ((inexact = has_digits_below(number, place)) && place > -FINEST) {
        place -= SCHEMAC_CHUNK_DIGITS;
    }
    for (int i = 0; i < count; i++) {
        limbs[i] = 0;
    }
    for (; place < 0; place += SCHEMAC_CHUNK_DIGITS) {
        inexact |=
            schemac_limbs_divide(limbs, count, SCHEMAC_CHUNK_BASE, chunk_at(number, place)) != 0;
    }
    return inexact;
}

/* Gives the count of limbs. */
static int write_whole_part(const placed_digits *number, schemac_limb *limbs) {
    int count = 0;
    for (int place = number->first_place - number->first_place % SCHEMAC_CHUNK_DIGITS; place >= 0;
         place -= SCHEMAC_CHUNK_DIGITS) {
        const schemac_limb carry =
            schemac_limbs_multiply(limbs, count, SCHEMAC_CHUNK_BASE, chunk_at(number, place));
        if (carry) {
            limbs[count++] = carry;
        }
    }
    return count;
}

/* The bits of the nearest double. Bit number `finest` of the limbs is half the smallest double. */
static uint64_t round_limbs(const schemac_limb *limbs, int count, int finest, bool inexact) {
    uint64_t halves = 0;
    int exponent = 0;
    for (unsigned index = (unsigned)count * SCHEMAC_LIMB_BITS; index-- > 0;) {
        const bool bit = limbs[index / SCHEMAC_LIMB_BITS] >> index % SCHEMAC_LIMB_BITS & 1;
        if (halves < 2 * SCHEMAC_HIDDEN_BIT && (int)index >= finest) {
            halves = halves * 2 + bit;
            exponent = (int)index - finest;
        } else {
            inexact |= bit;
        }
    }
    const bool up_from_half = inexact || halves & 2;
    return ((uint64_t)exponent << SCHEMAC_FRACTION_BITS) + (halves + up_from_half) / 2;
}

static uint64_t nearest_bits(const placed_digits *number) {
    /* A number with a long whole part needs no bits after the point, and the reverse. */
    schemac_limb limbs[SCHEMAC_LIMBS_FOR(FINEST)];
    const int wanted = SCHEMAC_FRACTION_BITS + 2 - number->first_place * 10 / 3;
    const int fraction = SCHEMAC_LIMBS_FOR(wanted < 0 ? 0 : wanted > FINEST ? FINEST : wanted);
    const bool inexact = write_fraction(number, limbs, fraction);
    const int whole = write_whole_part(number, limbs + fraction);
    return round_limbs(limbs, fraction + whole, fraction * SCHEMAC_LIMB_BITS - FINEST, inexact);
}

bool schemac_to_double_exactly(schemac_span text, double *value) {
    placed_digits number;
    const bool negative = *text.begin == '-';
    const uint64_t bits = place_digits(text, &number) && number.size ? nearest_bits(&number) : 0;
    *value = schemac_signed_double(bits, negative);
    return bits ? bits < SCHEMAC_INFINITY_BITS : !number.size;
}
