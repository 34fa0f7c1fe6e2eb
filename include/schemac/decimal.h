/* Exact arithmetic on the text of well-formed JSON numbers, of any length and exponent. */
#ifndef SCHEMAC_DECIMAL_H
#define SCHEMAC_DECIMAL_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A number taken apart, where it lies. */
typedef struct {
    int sign;            /* -1, 0 or 1 */
    schemac_span digits; /* from the first to the last that is not 0; may hold the point */
    const char *point;   /* or where it would be */
    int exponent_sign;   /* -1 or 1 */
    schemac_span exponent;
} schemac_decimal;

void schemac_decimal_split(schemac_span number, schemac_decimal *parts);

/* The power of ten that `digit` stands for, before the exponent is applied. */
static inline ptrdiff_t schemac_decimal_place(const schemac_decimal *parts, const char *digit) {
    return parts->point - digit - (digit < parts->point);
}

/* Below, equal to or above zero as `a` is below, equal to or above `b`. */
int schemac_decimal_compare(schemac_span a, schemac_span b);

/* By value: 1.0 and 3e2 are integers. */
bool schemac_decimal_is_integer(schemac_span number);

/* An integer's absolute value. False if 64 bits do not hold it. */
bool schemac_decimal_magnitude(schemac_span integer, uint64_t *magnitude);

/* The most significant digits that a divisor may have. */
#define SCHEMAC_MAX_DIVISOR_DIGITS 100

/* `divisor` is above zero. */
bool schemac_decimal_is_multiple(schemac_span number, schemac_span divisor);

#ifdef __cplusplus
}
#endif

#endif
