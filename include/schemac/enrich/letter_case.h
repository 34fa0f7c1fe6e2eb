/* Compares text without regard to letter case, by Unicode's simple case folding. */
#ifndef SCHEMAC_ENRICH_LETTER_CASE_H
#define SCHEMAC_ENRICH_LETTER_CASE_H

#include <schemac/text.h>

/* `contents` are those of a JSON string. `string` is a whole one, quotes included. */
bool schemac_equals_in_any_case(schemac_span contents, const char *string);

#endif
