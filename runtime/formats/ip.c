#include <schemac/formats/ip.h>

#include <schemac/formats/take.h>

enum { IPV6_GROUPS = 8 };

static bool take_octet(schemac_span *text, schemac_ip_syntax syntax) {
    const bool starts_with_zero = schemac_peek(*text) == '0';
    uint32_t value;
    const unsigned width = schemac_take_number(text, 3, &value);
    return width && value <= 255 && (width == 1 || !starts_with_zero || syntax == SCHEMAC_IP_MAIL);
}

bool schemac_is_ipv4(schemac_span text, schemac_ip_syntax syntax) {
    for (int i = 0; i < 4; i++) {
        if ((i && !schemac_take(&text, '.')) || !take_octet(&text, syntax)) {
            return false;
        }
    }
    return schemac_is_spent(text);
}

bool schemac_is_ipv6(schemac_span text, schemac_ip_syntax syntax) {
    bool has_gap = schemac_take_word(&text, "::");
    unsigned groups = 0;
    while (!schemac_is_spent(text) && groups <= IPV6_GROUPS) {
        const schemac_span group = text;
        const size_t width = schemac_take_while(&text, schemac_ascii_hex);
        if (schemac_peek(text) == '.' && schemac_is_ipv4(group, syntax)) {
            groups += 2;
            break;
        }
        groups++;
        if (width < 1 || width > 4) {
            return false;
        }
        if (!has_gap && schemac_take_word(&text, "::")) {
            has_gap = true;
        } else if (schemac_take(&text, ':') == schemac_is_spent(text)) {
            return false; /* a colon with no group after it, or more text with no colon */
        }
    }
    const unsigned smallest_gap = syntax == SCHEMAC_IP_MAIL ? 2 : 1;
    return has_gap ? groups + smallest_gap <= IPV6_GROUPS : groups == IPV6_GROUPS;
}

bool schemac_format_ipv4(schemac_span text) {
    return schemac_is_ipv4(text, SCHEMAC_IP_PLAIN);
}

bool schemac_format_ipv6(schemac_span text) {
    return schemac_is_ipv6(text, SCHEMAC_IP_PLAIN);
}
