/* URI templates (RFC 6570). */
#ifndef SCHEMAC_FORMATS_URI_TEMPLATE_H
#define SCHEMAC_FORMATS_URI_TEMPLATE_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_uri_template(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
