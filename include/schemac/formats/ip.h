/* IP addresses (RFC 2673, RFC 4291). */
#ifndef SCHEMAC_FORMATS_IP_H
#define SCHEMAC_FORMATS_IP_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

bool schemac_format_ipv4(schemac_span text);
bool schemac_format_ipv6(schemac_span text);

/* --- For the formats that build on this one --- */

typedef enum {
    SCHEMAC_IP_PLAIN,
    SCHEMAC_IP_MAIL /* RFC 5321: leading zeros are allowed, and :: is two groups or more */
} schemac_ip_syntax;

bool schemac_is_ipv4(schemac_span text, schemac_ip_syntax syntax);
bool schemac_is_ipv6(schemac_span text, schemac_ip_syntax syntax);

#ifdef __cplusplus
}
#endif

#endif
