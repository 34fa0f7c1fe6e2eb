/* One label of an international domain name, and the rules for its characters (RFC 5891, 5892). */
#ifndef SCHEMAC_FORMATS_IDNA_LABEL_H
#define SCHEMAC_FORMATS_IDNA_LABEL_H

#include <schemac/formats/ascii_hostname.h>

typedef struct {
    uint32_t characters[SCHEMAC_MAX_LABEL_SIZE];
    size_t size;
} schemac_label;

/* Whether its third and fourth characters are hyphens. */
bool schemac_label_is_reserved(const schemac_label *label);

/* Whether it is not empty, and each character may stand where it does. */
bool schemac_label_is_well_formed(const schemac_label *label);

/* Whether a well-formed label is in Normalization Form C. */
bool schemac_label_is_normalised(const schemac_label *label);

#endif
