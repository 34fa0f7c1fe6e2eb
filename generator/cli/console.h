/* Results go to standard output, and everything else to standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "base/text.h"

#include <stdio.h>

/* Only on a terminal, and never under NO_COLOR. */
bool console_has_colour(FILE *stream);

/* Writes results at once. Ends the program with STATUS_TROUBLE if they cannot be written. */
void console_write(slice results);

void console_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
void console_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Reports "cannot ACTION PATH" with the reason in errno, and gives false. */
bool console_cannot(const char *action, const char *path);

#endif
