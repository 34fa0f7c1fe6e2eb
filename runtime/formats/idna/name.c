#include <schemac/formats/idna/name.h>

#include <schemac/formats/idna/punycode.h>
#include <schemac/formats/idna/table.h>
#include <schemac/formats/take.h>

enum { PREFIX_SIZE = sizeof "xn--" - 1 };

/* What the labels read so far add up to. */
typedef struct {
    schemac_name_use use;
    size_t ascii_size;
    bool has_right_to_left;
    bool breaks_bidi_rule; /* which only binds a name that has right-to-left text */
} domain_name;

static bool is_dot(uint32_t character, schemac_name_use use) {
    const bool is_wide = character == 0x3002 || character == 0xFF0E || character == 0xFF61;
    return character == '.' || (is_wide && use == SCHEMAC_IN_IDN_HOSTNAME);
}

static bool take_label(schemac_span *text, schemac_name_use use, schemac_label *label) {
    for (label->size = 0; !schemac_is_spent(*text) && !is_dot(schemac_peek(*text), use);) {
        if (label->size == SCHEMAC_MAX_LABEL_SIZE) {
            return false;
        }
        label->characters[label->size++] = schemac_take_any(text);
    }
    return true;
}

static bool is_ascii(const schemac_label *label) {
    uint32_t all = 0;
    for (size_t i = 0; i < label->size; i++) {
        all |= label->characters[i];
    }
    return all < 0x80;
}

static void note_direction(domain_name *name, const schemac_label *label) {
    const unsigned digits = SCHEMAC_BIDI_EN | SCHEMAC_BIDI_AN;
    const unsigned right_to_left = SCHEMAC_BIDI_R | SCHEMAC_BIDI_AN;
    unsigned first = 0;
    unsigned last = 0;
    unsigned all = 0;
    for (size_t i = 0; i < label->size; i++) {
        const unsigned bidi = schemac_idna_kind_of(label->characters[i]).bidi;
        first = i ? first : bidi;
        last = bidi == SCHEMAC_BIDI_NSM ? last : bidi;
        all |= bidi;
    }
    const bool one_way = first == SCHEMAC_BIDI_R
                             ? !(all & SCHEMAC_BIDI_L) && (all & digits) != digits
                             : first == SCHEMAC_BIDI_L && !(all & right_to_left);
    name->breaks_bidi_rule |= !one_way || last == SCHEMAC_BIDI_NEUTRAL;
    name->has_right_to_left |= (all & right_to_left) != 0;
}

static bool add_u_label(domain_name *name, const schemac_label *label, bool must_be_normalised) {
    const size_t size = PREFIX_SIZE + schemac_punycode_size(label);
    name->ascii_size += size;
    note_direction(name, label);
    return size <= SCHEMAC_MAX_LABEL_SIZE && !schemac_label_is_reserved(label) &&
           schemac_label_is_well_formed(label) &&
           (!must_be_normalised || schemac_label_is_normalised(label));
}

static bool add_ascii_label(domain_name *name, schemac_label *label) {
    for (size_t i = 0; i < label->size; i++) {
        label->characters[i] = schemac_ascii_lower(label->characters[i]);
    }
    if (!schemac_label_is_well_formed(label)) {
        return false;
    }
    const bool is_reserved = schemac_label_is_reserved(label);
    if (is_reserved && label->size > PREFIX_SIZE && label->characters[0] == 'x' &&
        label->characters[1] == 'n') {
        /* It does not end with a hyphen, so it decodes to more than ASCII. */
        schemac_label decoded;
        return schemac_punycode_decode(label->characters + PREFIX_SIZE, label->size - PREFIX_SIZE,
                                       &decoded) &&
               add_u_label(name, &decoded, true);
    }
    name->ascii_size += label->size;
    note_direction(name, label);
    return !is_reserved || name->use != SCHEMAC_IN_IDN_HOSTNAME;
}

bool schemac_is_idna_name(schemac_span text, schemac_name_use use) {
    for (domain_name name = {.use = use};; name.ascii_size++) {
        schemac_label label;
        const bool added =
            take_label(&text, use, &label) &&
            (is_ascii(&label) ? add_ascii_label(&name, &label)
                              : add_u_label(&name, &label, use != SCHEMAC_IN_IDN_EMAIL));
        if (!added || name.ascii_size > SCHEMAC_MAX_HOSTNAME_SIZE) {
            return false;
        }
        if (schemac_take_any(&text) == SCHEMAC_NO_CHARACTER) {
            return !(name.has_right_to_left && name.breaks_bidi_rule);
        }
    }
}
