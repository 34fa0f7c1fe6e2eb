/* Powers of ten to 128 bits, for the shortcuts between text and doubles. A build for size, or for
 * a machine without a 128-bit product, has neither the table nor the shortcuts. */
#ifndef SCHEMAC_POWERS_OF_TEN_H
#define SCHEMAC_POWERS_OF_TEN_H

#include <schemac/compiler.h>

#if SCHEMAC_FOR_SPEED && defined(__SIZEOF_INT128__)
#define SCHEMAC_HAS_POWERS 1

__extension__ typedef unsigned __int128 schemac_uint128;

enum { SCHEMAC_LEAST_POWER = -327, SCHEMAC_MOST_POWER = 323 };

/* The leading bits of each power, rounded down: the high word, then the low one. */
extern const uint64_t schemac_powers_of_ten[SCHEMAC_MOST_POWER - SCHEMAC_LEAST_POWER + 1][2];

SCHEMAC_INLINE const uint64_t *schemac_power_of_ten(int power) {
    return schemac_powers_of_ten[power - SCHEMAC_LEAST_POWER];
}

/* The power of two that the leading bit of a power of ten stands for. */
SCHEMAC_INLINE int schemac_leading_bit_of_power(int power) {
    return power * 217706 >> 16; /* log2(10), in units of 2^-16 */
}

/* The upper two thirds of the product. The true value is less than 2 above them. */
SCHEMAC_INLINE schemac_uint128 schemac_times_power(uint64_t factor, int power) {
    const uint64_t *const words = schemac_power_of_ten(power);
    return (schemac_uint128)factor * words[0] + ((schemac_uint128)factor * words[1] >> 64);
}

#else
#define SCHEMAC_HAS_POWERS 0
#endif

#endif
