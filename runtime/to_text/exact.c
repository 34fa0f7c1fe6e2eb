/* The numbers that read back as a double fill an interval around it. Counted in the largest power
 * of ten that fits, the interval holds at least one whole number and at most one multiple of ten.
 * That multiple is the shortest; without one, the nearest whole number is. This is the argument of
 * Raffaello Giulietti's Schubfach. */
#include <schemac/to_text/exact.h>

#include <schemac/limbs.h>

enum { WORD_LIMBS = 64 / SCHEMAC_LIMB_BITS };

static void write_word(schemac_limb *limbs, uint64_t word) {
    for (int i = 0; i < WORD_LIMBS; i++, word >>= SCHEMAC_LIMB_BITS) {
        limbs[i] = (schemac_limb)word;
    }
}

static uint64_t read_word(const schemac_limb *limbs) {
    uint64_t word = 0;
    for (int i = WORD_LIMBS; i-- > 0;) {
        word = word << SCHEMAC_LIMB_BITS | limbs[i];
    }
    return word;
}

unsigned schemac_take_digit(uint64_t *value) {
    schemac_limb limbs[WORD_LIMBS];
    write_word(limbs, *value);
    const unsigned digit = schemac_limbs_divide(limbs, WORD_LIMBS, 10, 0);
    *value = read_word(limbs);
    return digit;
}

/* Ten to the `*power`, or as much of that as fits a limb. Leaves the rest in `*power`. */
static schemac_limb take_factor(int *power) {
    unsigned factor = 1;
    for (; *power && factor < SCHEMAC_CHUNK_BASE; --*power) {
        factor *= 10;
    }
    return (schemac_limb)factor;
}

/* `factor` times two to the `exponent`, in units of ten to the `place`. A result that is not whole
 * becomes the odd number beside it, which compares with even numbers as the true value does. */
static uint64_t rescale(uint64_t factor, int exponent, int place) {
    schemac_limb limbs[SCHEMAC_LIMBS_FOR(-SCHEMAC_LEAST_EXPONENT) + WORD_LIMBS + 1] = {0};
    const int fraction = exponent < 0 ? SCHEMAC_LIMBS_FOR(-exponent) : 0;
    const int shift = fraction * SCHEMAC_LIMB_BITS + exponent;
    const int count = fraction + shift / SCHEMAC_LIMB_BITS + WORD_LIMBS + 1;
    write_word(limbs + shift / SCHEMAC_LIMB_BITS, factor);
    (void)schemac_limbs_multiply(limbs, count, (schemac_limb)(1U << shift % SCHEMAC_LIMB_BITS), 0);

    bool inexact = false;
    for (int power = -place; power > 0;) {
        (void)schemac_limbs_multiply(limbs, count, take_factor(&power), 0);
    }
    for (int power = place; power > 0;) {
        inexact |= schemac_limbs_divide(limbs, count, take_factor(&power), 0) != 0;
    }
    for (int i = 0; i < fraction; i++) {
        inexact |= limbs[i] != 0;
    }
    return read_word(limbs + fraction) | inexact;
}

schemac_digits schemac_shortest_exactly(schemac_binary value) {
    const bool lopsided = schemac_is_lopsided(value);
    const int place = schemac_place_within(value.exponent, lopsided);
    const uint64_t quarters = value.significand * 4;
    /* A tie is read as the even double, so an odd one does not own the interval's ends. */
    const bool open = value.significand & 1;
    const uint64_t least = (rescale(quarters - 2 + lopsided, value.exponent, place) + open + 3) / 4;
    const uint64_t most = (rescale(quarters + 2, value.exponent, place) - open) / 4;

    schemac_digits digits = {most, 0, place + 16};
    if (most - schemac_take_digit(&digits.head) < least) {
        const uint64_t middle = rescale(quarters, value.exponent, place);
        const uint64_t nearest = (middle + 1 + (middle / 4 & 1)) / 4;
        digits.head = nearest < least ? least : nearest;
        digits.last = schemac_take_digit(&digits.head);
    }
    for (; digits.head < SCHEMAC_FULL_HEAD; digits.first_place--) {
        digits.head = digits.head * 10 + digits.last;
        digits.last = 0;
    }
    return digits;
}
