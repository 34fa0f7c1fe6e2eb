/* JSON Pointers (RFC 6901) and Relative JSON Pointers. */
#ifndef SCHEMAC_FORMATS_POINTER_H
#define SCHEMAC_FORMATS_POINTER_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_json_pointer(schemac_span text);

/* In 2020-12, where an index may be shifted, as in 0+1/name. */
bool schemac_format_relative_json_pointer(schemac_span text);

/* "relative-json-pointer" up to 2019-09. */
bool schemac_format_unshifted_relative_json_pointer(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
