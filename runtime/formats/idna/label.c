#include <schemac/formats/idna/label.h>

#include <schemac/formats/idna/table.h>

/* The characters that have a rule in appendix A of RFC 5892. */
enum {
    MIDDLE_DOT = 0xB7,
    GREEK_KERAIA = 0x375,
    HEBREW_GERESH = 0x5F3,
    HEBREW_GERSHAYIM = 0x5F4,
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
    KATAKANA_MIDDLE_DOT = 0x30FB
};

enum { VIRAMA_CLASS = 9 };

/* NUL beyond either end: the place before the first wraps round. */
static uint32_t character_at(const schemac_label *label, size_t place) {
    return place < label->size ? label->characters[place] : 0;
}

static schemac_idna_kind kind_at(const schemac_label *label, size_t place) {
    return schemac_idna_kind_of(character_at(label, place));
}

static bool has_trait(const schemac_label *label, size_t place, unsigned trait) {
    return kind_at(label, place).traits & trait;
}

bool schemac_label_is_reserved(const schemac_label *label) {
    return character_at(label, 2) == '-' && character_at(label, 3) == '-';
}

static bool follows_virama(const schemac_label *label, size_t place) {
    return kind_at(label, place - 1).combining_class == VIRAMA_CLASS;
}

static bool parts_joining_letters(const schemac_label *label, size_t place) {
    size_t before = place - 1;
    size_t after = place + 1;
    while (has_trait(label, before, SCHEMAC_IDNA_TRANSPARENT)) {
        before--;
    }
    while (has_trait(label, after, SCHEMAC_IDNA_TRANSPARENT)) {
        after++;
    }
    return has_trait(label, before, SCHEMAC_IDNA_JOINS_NEXT) &&
           has_trait(label, after, SCHEMAC_IDNA_JOINS_PREVIOUS);
}

static bool has_japanese(const schemac_label *label) {
    for (size_t i = 0; i < label->size; i++) {
        if (has_trait(label, i, SCHEMAC_IDNA_JAPANESE)) {
            return true;
        }
    }
    return false;
}

/* The rule against mixing the two sets of Arabic digits follows from that for direction. */
static bool may_stand(const schemac_label *label, size_t place) {
    switch (label->characters[place]) {
    case '-':
        return place > 0 && place + 1 < label->size;
    case MIDDLE_DOT:
        return character_at(label, place - 1) == 'l' && character_at(label, place + 1) == 'l';
    case GREEK_KERAIA:
        return has_trait(label, place + 1, SCHEMAC_IDNA_GREEK);
    case HEBREW_GERESH:
    case HEBREW_GERSHAYIM:
        return has_trait(label, place - 1, SCHEMAC_IDNA_HEBREW);
    case ZERO_WIDTH_NON_JOINER:
        return follows_virama(label, place) || parts_joining_letters(label, place);
    case ZERO_WIDTH_JOINER:
        return follows_virama(label, place);
    case KATAKANA_MIDDLE_DOT:
        return has_japanese(label);
    default:
        return kind_at(label, place).bidi != 0;
    }
}

bool schemac_label_is_well_formed(const schemac_label *label) {
    for (size_t i = 0; i < label->size; i++) {
        if (!may_stand(label, i)) {
            return false;
        }
    }
    return label->size && !has_trait(label, 0, SCHEMAC_IDNA_MARK);
}

/* --- Normalisation. No character that a label may hold changes by itself, so only the order of
 * marks and their composition are left to check. --- */

typedef struct {
    uint32_t whole;
    uint32_t base;
    uint32_t mark;
} composition;

static composition composition_at(size_t index) {
    const uint64_t packed = schemac_idna_compositions[index];
    const uint32_t mask = (UINT32_C(1) << SCHEMAC_IDNA_PART_BITS) - 1;
    const composition parts = {(uint32_t)(packed >> 2 * SCHEMAC_IDNA_PART_BITS),
                               (uint32_t)(packed >> SCHEMAC_IDNA_PART_BITS) & mask,
                               (uint32_t)packed & mask};
    return parts;
}

static bool composes(uint32_t starter, uint32_t mark, unsigned mark_class) {
    for (size_t i = 0; i < schemac_idna_composition_count; i++) {
        const composition known = composition_at(i);
        if (known.base == starter && known.mark == mark) {
            return true;
        }
        /* The mark would be sorted before one that is part of the starter, and meet its base. */
        if (known.whole == starter && mark_class &&
            schemac_idna_kind_of(known.mark).combining_class > mark_class &&
            composes(known.base, mark, mark_class)) {
            return true;
        }
    }
    return false;
}

bool schemac_label_is_normalised(const schemac_label *label) {
    uint32_t starter = 0;
    unsigned previous_class = 0;
    for (size_t i = 0; i < label->size; i++) {
        const schemac_idna_kind kind = kind_at(label, i);
        if (kind.combining_class && kind.combining_class < previous_class) {
            return false;
        }
        const bool is_blocked = previous_class && previous_class >= kind.combining_class;
        if (kind.traits & SCHEMAC_IDNA_COMPOSES && !is_blocked &&
            composes(starter, label->characters[i], kind.combining_class)) {
            return false;
        }
        previous_class = kind.combining_class;
        starter = previous_class ? starter : label->characters[i];
    }
    return true;
}
