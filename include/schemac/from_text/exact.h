/* schemac_to_double without shortcuts: integer arithmetic, no table, and 136 bytes of limbs. */
#ifndef SCHEMAC_FROM_TEXT_EXACT_H
#define SCHEMAC_FROM_TEXT_EXACT_H

#include <schemac/text.h>

bool schemac_to_double_exactly(schemac_span text, double *value);

#endif
