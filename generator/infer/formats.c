/* Formats that plain words have by chance, such as hostname or regex, are left out, and two others
 * are taken more narrowly than a validator takes them. */
#include "infer/formats.h"

#include <schemac/formats/email.h>
#include <schemac/formats/ip.h>
#include <schemac/formats/time.h>
#include <schemac/formats/uri.h>
#include <schemac/formats/uuid.h>

#include <ctype.h>
#include <string.h>

/* Ends in a top-level domain, as "left-pad@1.3.0" and "node@latest" do not. */
static bool is_email(schemac_span text) {
    const char *label = text.end;
    while (label > text.begin && isalpha((unsigned char)label[-1])) {
        label--;
    }
    return label > text.begin && label[-1] == '.' && schemac_format_email(text);
}

/* Has a slash after its scheme, escaped or not, as "build:fast" has not. */
static bool is_url(schemac_span text) {
    const char *colon = memchr(text.begin, ':', schemac_span_size(text));
    const char *rest = colon ? colon + 1 : text.end;
    return rest < text.end && schemac_text_next(&rest) == '/' && rest < text.end &&
           schemac_text_next(&rest) == '/' && schemac_format_uri(text);
}

static const string_format formats[] = {
    {"date-time", schemac_format_date_time},
    {"date", schemac_format_date},
    {"time", schemac_format_time},
    {"duration", schemac_format_duration},
    {"uuid", schemac_format_uuid},
    {"ipv4", schemac_format_ipv4},
    {"ipv6", schemac_format_ipv6},
    {"email", is_email},
    {"uri", is_url},
};

const string_format *format_of(schemac_span text) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (formats[i].holds(text)) {
            return &formats[i];
        }
    }
    return NULL;
}
