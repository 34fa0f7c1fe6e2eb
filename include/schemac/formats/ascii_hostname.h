/* Host names of letters, digits and hyphens (RFC 1123). Needs no Unicode tables. */
#ifndef SCHEMAC_FORMATS_ASCII_HOSTNAME_H
#define SCHEMAC_FORMATS_ASCII_HOSTNAME_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* "hostname" in drafts 4 and 6, where a label that starts with xn-- is like any other. */
bool schemac_format_ascii_hostname(schemac_span text);

/* --- For the formats that build on this one --- */

enum { SCHEMAC_MAX_LABEL_SIZE = 63, SCHEMAC_MAX_HOSTNAME_SIZE = 253 };

bool schemac_is_ascii_domain(schemac_span text, size_t max_label_size, size_t max_size);

#ifdef __cplusplus
}
#endif

#endif
