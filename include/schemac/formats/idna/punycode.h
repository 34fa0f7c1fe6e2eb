/* Punycode (RFC 3492), for labels. */
#ifndef SCHEMAC_FORMATS_IDNA_PUNYCODE_H
#define SCHEMAC_FORMATS_IDNA_PUNYCODE_H

#include <schemac/formats/idna/label.h>

/* `code` is ASCII in lower case, without the xn--. A label has only one code that this accepts. */
bool schemac_punycode_decode(const uint32_t *code, size_t size, schemac_label *label);

/* The size of the label's code. */
size_t schemac_punycode_size(const schemac_label *label);

#endif
