/* Long numbers as arrays of limbs, the lowest first. Two limbs fill a register, so that dividing
 * needs no helper from the compiler's library. */
#ifndef SCHEMAC_LIMBS_H
#define SCHEMAC_LIMBS_H

#include <stddef.h>
#include <stdint.h>

/* A chunk is as many decimal digits as fit a limb. */
#if SIZE_MAX > UINT32_MAX
typedef uint32_t schemac_limb;
typedef uint64_t schemac_limb_pair;
enum { SCHEMAC_LIMB_BITS = 32, SCHEMAC_CHUNK_DIGITS = 9, SCHEMAC_CHUNK_BASE = 1000000000 };
#else
typedef uint16_t schemac_limb;
typedef uint32_t schemac_limb_pair;
enum { SCHEMAC_LIMB_BITS = 16, SCHEMAC_CHUNK_DIGITS = 4, SCHEMAC_CHUNK_BASE = 10000 };
#endif

#define SCHEMAC_LIMBS_FOR(bits) (((bits) + SCHEMAC_LIMB_BITS - 1) / SCHEMAC_LIMB_BITS)

/* Adds `carry` to the product, and gives what does not fit. */
static inline schemac_limb schemac_limbs_multiply(schemac_limb *limbs, int count,
                                                  schemac_limb factor, schemac_limb carry) {
    for (int i = 0; i < count; i++) {
        const schemac_limb_pair product = (schemac_limb_pair)limbs[i] * factor + carry;
        limbs[i] = (schemac_limb)product;
        carry = (schemac_limb)(product >> SCHEMAC_LIMB_BITS);
    }
    return carry;
}

/* `rest` stands above the highest limb and is less than `divisor`. Gives the remainder. */
static inline schemac_limb schemac_limbs_divide(schemac_limb *limbs, int count,
                                                schemac_limb divisor, schemac_limb rest) {
    while (count-- > 0) {
        const schemac_limb_pair part = (schemac_limb_pair)rest << SCHEMAC_LIMB_BITS | limbs[count];
        limbs[count] = (schemac_limb)(part / divisor);
        rest = (schemac_limb)(part % divisor);
    }
    return rest;
}

#endif
