/* Each accepts all that its ASCII counterpart does. */
#include <schemac/formats/idn.h>

#include <schemac/formats/email.h>
#include <schemac/formats/hostname.h>
#include <schemac/formats/idna/name.h>

bool schemac_format_idn_hostname(schemac_span text) {
    return schemac_format_hostname(text) || schemac_is_idna_name(text, SCHEMAC_IN_IDN_HOSTNAME);
}

bool schemac_format_idn_email(schemac_span text) {
    return schemac_take_mail_user(&text, SCHEMAC_MAIL_SMTP_UTF8) &&
           (schemac_is_mail_domain(text) || schemac_is_idna_name(text, SCHEMAC_IN_IDN_EMAIL));
}
