/* URIs (RFC 3986) and IRIs (RFC 3987). */
#ifndef SCHEMAC_FORMATS_URI_H
#define SCHEMAC_FORMATS_URI_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_uri(schemac_span text);
bool schemac_format_uri_reference(schemac_span text);
bool schemac_format_iri(schemac_span text);
bool schemac_format_iri_reference(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
