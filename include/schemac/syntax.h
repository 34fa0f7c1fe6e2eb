/* Checks that bytes are one JSON document (RFC 8259, UTF-8), and says why not. */
#ifndef SCHEMAC_SYNTAX_H
#define SCHEMAC_SYNTAX_H

#include <schemac/schemac.h>

#ifdef __cplusplus
extern "C" {
#endif

/* SCHEMAC_OK, SCHEMAC_MALFORMED or SCHEMAC_LIMIT. Sets `*offset` to the start of the value, past
 * a byte order mark and white space, or to the fault. */
schemac_status schemac_check_syntax(const char *json, size_t size, size_t max_depth,
                                    size_t *offset);

/* Names the cause of a SCHEMAC_MALFORMED at `offset`. */
const char *schemac_syntax_message(const char *json, size_t size, size_t offset);

#ifdef __cplusplus
}
#endif

#endif
