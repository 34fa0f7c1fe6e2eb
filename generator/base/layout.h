/* Lays JSON out for people to read. */
#ifndef BASE_LAYOUT_H
#define BASE_LAYOUT_H

#include "base/text.h"

/* Appends well-formed JSON, indented and with a final line break. Strings and numbers keep their
 * spelling. A short array or object with no object inside it stays on one line. */
void layout_json(buffer *out, slice json);

#endif
