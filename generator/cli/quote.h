/* Writes file names and keys, which may hold any bytes, into results. */
#ifndef CLI_QUOTE_H
#define CLI_QUOTE_H

#include "base/text.h"

/* A JSON string, quotes included. A byte that is not UTF-8 becomes U+FFFD. */
void quote_as_json(buffer *out, slice text);

/* The text on one line, with control characters as \u escapes. */
void quote_for_terminal(buffer *out, slice text);

#endif
