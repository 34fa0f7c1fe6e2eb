/* IP addresses (RFC 2673, RFC 4291). */
#ifndef SCHEMAC_FORMATS_IP_H
#define SCHEMAC_FORMATS_IP_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_ipv4(schemac_span text);
bool schemac_format_ipv6(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
