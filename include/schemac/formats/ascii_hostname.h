/* Host names of letters, digits and hyphens (RFC 1123). Needs no Unicode tables. */
#ifndef SCHEMAC_FORMATS_ASCII_HOSTNAME_H
#define SCHEMAC_FORMATS_ASCII_HOSTNAME_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* "hostname" in drafts 4 and 6, where a label that starts with xn-- is like any other. */
bool schemac_format_ascii_hostname(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
