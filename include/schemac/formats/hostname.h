/* Host names (RFC 1123) whose xn-- labels are valid A-labels (RFC 5891). */
#ifndef SCHEMAC_FORMATS_HOSTNAME_H
#define SCHEMAC_FORMATS_HOSTNAME_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* From draft 7 on. For drafts 4 and 6, see ascii_hostname.h. */
bool schemac_format_hostname(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
