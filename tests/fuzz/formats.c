/* A text under every format. Escapes change no verdict, and a narrow format implies a wide one. */
#include "fuzz.h"

#include <schemac/formats/ascii_hostname.h>
#include <schemac/formats/email.h>
#include <schemac/formats/hostname.h>
#include <schemac/formats/idn.h>
#include <schemac/formats/ip.h>
#include <schemac/formats/pointer.h>
#include <schemac/formats/regex.h>
#include <schemac/formats/time.h>
#include <schemac/formats/uri.h>
#include <schemac/formats/uri_template.h>
#include <schemac/formats/uuid.h>

#include <arpa/inet.h>
#include <string.h>

typedef bool format(schemac_span text);

static const struct {
    format *check;
    format *wider;
} formats[] = {
    {schemac_format_date, NULL},
    {schemac_format_time, NULL},
    {schemac_format_date_time, NULL},
    {schemac_format_duration, NULL},
    {schemac_format_email, NULL},
    {schemac_format_email_addr_spec, NULL},
    {schemac_format_idn_email, NULL},
    {schemac_format_hostname, schemac_format_ascii_hostname},
    {schemac_format_ascii_hostname, NULL},
    {schemac_format_idn_hostname, NULL},
    {schemac_format_ipv4, NULL},
    {schemac_format_ipv6, NULL},
    {schemac_format_uri, schemac_format_iri},
    {schemac_format_uri_reference, schemac_format_iri_reference},
    {schemac_format_iri, schemac_format_iri_reference},
    {schemac_format_iri_reference, NULL},
    {schemac_format_uri_template, NULL},
    {schemac_format_uuid, NULL},
    {schemac_format_json_pointer, NULL},
    {schemac_format_unshifted_relative_json_pointer, schemac_format_relative_json_pointer},
    {schemac_format_relative_json_pointer, NULL},
    {schemac_format_regex, NULL},
};

static bool is_address(int family, slice text) {
    struct in6_addr address;
    return strlen(text.data) == text.size && inet_pton(family, text.data, &address) == 1;
}

void fuzz(arena *memory, slice input) {
    schemac_span plain;
    if (!fuzz_spell(memory, input, &plain)) {
        return;
    }
    const schemac_span escaped = fuzz_escape(memory, plain);
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        const bool holds = formats[i].check(plain);
        REQUIRE(holds == formats[i].check(escaped));
        REQUIRE(!holds || !formats[i].wider || formats[i].wider(plain));
    }
    const slice text = slice_copy(memory, input);
    REQUIRE(schemac_format_ipv4(plain) == is_address(AF_INET, text));
    REQUIRE(schemac_format_ipv6(plain) == is_address(AF_INET6, text));
}
