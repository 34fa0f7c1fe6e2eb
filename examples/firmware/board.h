/* The serial port of QEMU's mps2-an386. The board starts main, and resets when that returns. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>

/* Keeps the first `capacity` bytes of the next line that is not empty, and gives its whole size.
 * Gives 0 after Ctrl-D. */
size_t board_read_line(char *line, size_t capacity);

void board_write(const char *text, size_t size);

#endif
