/* Exact arithmetic on the text of well-formed JSON numbers, of any length and exponent. */
#ifndef SCHEMAC_DECIMAL_H
#define SCHEMAC_DECIMAL_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Below, equal to or above zero as `a` is below, equal to or above `b`. */
int schemac_decimal_compare(schemac_span a, schemac_span b);

/* By value: 1.0 and 3e2 are integers. */
bool schemac_decimal_is_integer(schemac_span number);

/* The most significant digits that a divisor may have. */
#define SCHEMAC_MAX_DIVISOR_DIGITS 100

/* `divisor` is above zero. */
bool schemac_decimal_is_multiple(schemac_span number, schemac_span divisor);

#ifdef __cplusplus
}
#endif

#endif
