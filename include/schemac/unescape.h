/* Unescapes text that is dense with escapes, as JSON in a string is. */
#ifndef SCHEMAC_UNESCAPE_H
#define SCHEMAC_UNESCAPE_H

#include <schemac/text.h>

/* Like schemac_text_copy, but it may write anywhere within the capacity. */
size_t schemac_unescape(schemac_span text, char *out, size_t capacity);

#endif
