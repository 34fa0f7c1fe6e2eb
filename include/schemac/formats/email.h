/* Mail addresses. */
#ifndef SCHEMAC_FORMATS_EMAIL_H
#define SCHEMAC_FORMATS_EMAIL_H

#include <schemac/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* "email" in 2020-12: a Mailbox of RFC 5321. */
bool schemac_format_email(schemac_span text);

/* "email" up to 2019-09: an addr-spec of RFC 5322, which allows more after the @. */
bool schemac_format_email_addr_spec(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
