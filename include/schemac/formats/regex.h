/* The "regex" format: a pattern of ECMA-262. */
#ifndef SCHEMAC_FORMATS_REGEX_H
#define SCHEMAC_FORMATS_REGEX_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_regex(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
