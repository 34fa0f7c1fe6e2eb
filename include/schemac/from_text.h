/* Text to double, correctly rounded, without strtod or a locale. */
#ifndef SCHEMAC_FROM_TEXT_H
#define SCHEMAC_FROM_TEXT_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The double nearest to a well-formed JSON number of any length; a tie goes to the even one. False
 * if that is infinite, or zero for a number that is not. */
bool schemac_to_double(schemac_span number, double *value);

#ifdef __cplusplus
}
#endif

#endif
