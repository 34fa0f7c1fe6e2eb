/* Numbers to JSON text, without printf or a locale. No NUL is written. */
#ifndef SCHEMAC_TO_TEXT_H
#define SCHEMAC_TO_TEXT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The size of the longest text, such as -1.2345678901234567e-300. Bytes after a shorter text may be
 * overwritten, up to this size. */
#define SCHEMAC_DOUBLE_TEXT_SIZE 24

/* Writes the fewest digits that read back as `finite`, and of those the nearest, and gives the
 * size. Below 1e-4 and from 1e16 on there is an exponent: 0.25, 100, -0, 1.5e-7, 1e16. */
size_t schemac_double_text(double finite, char out[SCHEMAC_DOUBLE_TEXT_SIZE]);

/* Likewise for an integer. */
#define SCHEMAC_UNSIGNED_TEXT_SIZE 20

size_t schemac_unsigned_text(uint64_t value, char out[SCHEMAC_UNSIGNED_TEXT_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
