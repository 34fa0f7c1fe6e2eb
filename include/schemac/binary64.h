/* The layout of a double, which the conversions reach only through its bits. */
#ifndef SCHEMAC_BINARY64_H
#define SCHEMAC_BINARY64_H

#include <schemac/compiler.h>

#include <stdbool.h>

typedef char schemac_double_has_64_bits[sizeof(double) == sizeof(uint64_t) ? 1 : -1];

#define SCHEMAC_FRACTION_BITS 52
#define SCHEMAC_HIDDEN_BIT (UINT64_C(1) << SCHEMAC_FRACTION_BITS)
#define SCHEMAC_INFINITY_BITS (UINT64_C(0x7FF) << SCHEMAC_FRACTION_BITS)

/* The smallest double is two to this power. */
#define SCHEMAC_LEAST_EXPONENT (-1074)

SCHEMAC_INLINE uint64_t schemac_double_bits(double value) {
    uint64_t bits;
    SCHEMAC_MEMCPY(&bits, &value, sizeof bits);
    return bits;
}

SCHEMAC_INLINE double schemac_signed_double(uint64_t magnitude, bool negative) {
    const uint64_t bits = magnitude | (uint64_t)negative << 63;
    double value;
    SCHEMAC_MEMCPY(&value, &bits, sizeof value);
    return value;
}

#endif
