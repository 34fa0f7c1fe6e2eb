#include <schemac/formats/hostname.h>

#include <schemac/formats/ascii_hostname.h>
#include <schemac/formats/idna/name.h>

/* Most names have neither the hyphens of xn-- nor an escape that could hide them. */
static bool may_hold_a_label(schemac_span text) {
    for (const char *at = text.begin; at + 1 < text.end; at++) {
        if (at[0] == '\\' || (at[0] == '-' && at[1] == '-')) {
            return true;
        }
    }
    return false;
}

bool schemac_format_hostname(schemac_span text) {
    return schemac_format_ascii_hostname(text) &&
           (!may_hold_a_label(text) || schemac_is_idna_name(text, SCHEMAC_IN_HOSTNAME));
}
