/* Decodes a call's arguments while its envelope is read. */
#ifndef SCHEMAC_DISPATCH_DECODING_H
#define SCHEMAC_DISPATCH_DECODING_H

#include <schemac/dispatch/envelope.h>

/* A tool's `read`. It puts the struct in the call's memory. Where that is too small it leaves the
 * arguments to the tool's `run`, which has the struct on the stack. */
const char *schemac_decode_in_passing(schemac_reader *in, const char *at);

#endif
