/* Domain names under IDNA2008 (RFC 5890), with the rule for right-to-left text (RFC 5893). */
#ifndef SCHEMAC_FORMATS_IDNA_NAME_H
#define SCHEMAC_FORMATS_IDNA_NAME_H

#include <schemac/text.h>

typedef enum {
    SCHEMAC_IN_HOSTNAME,
    SCHEMAC_IN_IDN_HOSTNAME, /* wide dots end labels too; reserved labels (ab--c) are refused */
    SCHEMAC_IN_IDN_EMAIL     /* a U-label need not be normalised */
} schemac_name_use;

bool schemac_is_idna_name(schemac_span text, schemac_name_use use);

#endif
