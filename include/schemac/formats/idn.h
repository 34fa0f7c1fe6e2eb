/* International host names (RFC 5890) and mail addresses (RFC 6531). */
#ifndef SCHEMAC_FORMATS_IDN_H
#define SCHEMAC_FORMATS_IDN_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_idn_hostname(schemac_span text);
bool schemac_format_idn_email(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
