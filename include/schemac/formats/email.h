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

/* --- For the formats that build on this one --- */

typedef enum {
    SCHEMAC_MAIL_SMTP,      /* RFC 5321 */
    SCHEMAC_MAIL_SMTP_UTF8, /* RFC 6531 */
    SCHEMAC_MAIL_MESSAGE    /* RFC 5322, less comments, folding and obsolete forms */
} schemac_mail_syntax;

/* Moves the start of `text` past the local part and the @. */
bool schemac_take_mail_user(schemac_span *text, schemac_mail_syntax syntax);

/* A domain or an address literal of RFC 5321. */
bool schemac_is_mail_domain(schemac_span text);

#ifdef __cplusplus
}
#endif

#endif
