/* The grammars of RFC 5321 (4.1.2, 4.1.3) and RFC 5322 (3.4.1), which set no limits on length. */
#include <schemac/formats/email.h>

#include <schemac/formats/ascii_hostname.h>
#include <schemac/formats/ip.h>
#include <schemac/formats/take.h>

static bool is_atom_character(uint32_t character) {
    return schemac_ascii_alphanumeric(character) ||
           schemac_is_among(character, "-_+!#$%&'*/=?^`{|}~");
}

static bool is_printable(uint32_t character, schemac_mail_syntax syntax) {
    return (character >= ' ' && character <= '~') ||
           (character == '\t' && syntax == SCHEMAC_MAIL_MESSAGE);
}

static bool take_beyond_ascii(schemac_span *text, schemac_mail_syntax syntax) {
    return syntax == SCHEMAC_MAIL_SMTP_UTF8 && schemac_peek(*text) >= 0x80 &&
           schemac_take_any(text) != SCHEMAC_NO_CHARACTER;
}

static bool take_dotted_atoms(schemac_span *text, schemac_mail_syntax syntax) {
    do {
        const char *const atom = text->begin;
        while (schemac_take_while(text, is_atom_character) || take_beyond_ascii(text, syntax)) {
        }
        if (text->begin == atom) {
            return false;
        }
    } while (schemac_take(text, '.'));
    return true;
}

/* After the opening quote. */
static bool take_quoted(schemac_span *text, schemac_mail_syntax syntax) {
    while (!schemac_take(text, '"')) {
        if (!take_beyond_ascii(text, syntax)) {
            (void)schemac_take(text, '\\');
            if (!is_printable(schemac_take_any(text), syntax)) {
                return false;
            }
        }
    }
    return true;
}

bool schemac_take_mail_user(schemac_span *text, schemac_mail_syntax syntax) {
    const bool found =
        schemac_take(text, '"') ? take_quoted(text, syntax) : take_dotted_atoms(text, syntax);
    return found && schemac_take(text, '@');
}

bool schemac_is_mail_domain(schemac_span text) {
    schemac_span address;
    if (!schemac_take_brackets(&text, &address)) {
        return schemac_is_ascii_domain(text, SIZE_MAX, SIZE_MAX);
    }
    /* A literal's tag must be registered, and only IPv6 is. */
    return schemac_is_spent(text) &&
           (schemac_take_word(&address, "ipv6:") ? schemac_is_ipv6(address, SCHEMAC_IP_MAIL)
                                                 : schemac_is_ipv4(address, SCHEMAC_IP_MAIL));
}

bool schemac_format_email(schemac_span text) {
    return schemac_take_mail_user(&text, SCHEMAC_MAIL_SMTP) && schemac_is_mail_domain(text);
}

static bool is_literal_character(uint32_t character) {
    return is_printable(character, SCHEMAC_MAIL_MESSAGE) && !schemac_is_among(character, "[\\]");
}

static bool take_message_domain(schemac_span *text) {
    if (!schemac_take(text, '[')) {
        return take_dotted_atoms(text, SCHEMAC_MAIL_MESSAGE);
    }
    (void)schemac_take_while(text, is_literal_character);
    return schemac_take(text, ']');
}

bool schemac_format_email_addr_spec(schemac_span text) {
    return schemac_take_mail_user(&text, SCHEMAC_MAIL_MESSAGE) && take_message_domain(&text) &&
           schemac_is_spent(text);
}
