/* Writes a user's text into C source so that it stays text. */
#ifndef BASE_C_TEXT_H
#define BASE_C_TEXT_H

#include "base/text.h"

/* A string literal, quotes included, in ASCII. */
void c_string(buffer *out, slice text);

/* An expression of type `const char *`: a literal, or an array where C99 allows no literal that
 * long. */
void c_text(buffer *out, slice text);

/* The inside of a block comment, on one line. Long text is cut in the middle. */
void c_comment_text(buffer *out, slice text);

/* The same for words that are meant for people: other scripts stay, and white space is one space.
 */
void c_comment_prose(buffer *out, slice text);

/* Prose as a whole comment, on lines of its own. */
void c_comment_block(buffer *out, slice text, size_t indent);

/* Lower-case ASCII words joined by underscores; empty if the text has none. It may start with a
 * digit. */
void c_words(buffer *out, slice text);

#endif
