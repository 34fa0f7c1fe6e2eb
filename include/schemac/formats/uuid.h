/* UUIDs (RFC 4122). */
#ifndef SCHEMAC_FORMATS_UUID_H
#define SCHEMAC_FORMATS_UUID_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_uuid(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
