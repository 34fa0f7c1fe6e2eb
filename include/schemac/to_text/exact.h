/* The shortest decimal of a double without shortcuts: integer arithmetic and no table. */
#ifndef SCHEMAC_TO_TEXT_EXACT_H
#define SCHEMAC_TO_TEXT_EXACT_H

#include <schemac/binary64.h>

/* A positive double: `significand` times two to the `exponent`. */
typedef struct {
    uint64_t significand;
    int exponent;
} schemac_binary;

/* Seventeen digits, of which the first is not 0. */
typedef struct {
    uint64_t head; /* the first sixteen */
    unsigned last;
    int first_place; /* the power of ten that the first stands for */
} schemac_digits;

/* The least that the head can be. */
#define SCHEMAC_FULL_HEAD UINT64_C(1000000000000000)

/* Whether the next double below is half as far as the next above. */
SCHEMAC_INLINE bool schemac_is_lopsided(schemac_binary value) {
    return value.significand == SCHEMAC_HIDDEN_BIT && value.exponent > SCHEMAC_LEAST_EXPONENT;
}

/* The largest power of ten within two to the `exponent`, or within three quarters of that. */
SCHEMAC_INLINE int schemac_place_within(int exponent, bool three_quarters) {
    /* The logarithms of 2 and 4/3 in units of 2^-20. The offset keeps the sum positive. */
    return (int)((exponent * INT32_C(315653) - three_quarters * INT32_C(131008) +
                  (INT32_C(400) << 20)) >>
                 20) -
           400;
}

/* Removes the last digit, and gives it. */
unsigned schemac_take_digit(uint64_t *value);

schemac_digits schemac_shortest_exactly(schemac_binary value);

#endif
