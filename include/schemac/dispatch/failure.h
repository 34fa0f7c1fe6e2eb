/* Words the replies to calls that reach no handler, so that a model can correct them. */
#ifndef SCHEMAC_DISPATCH_FAILURE_H
#define SCHEMAC_DISPATCH_FAILURE_H

#include <schemac/dispatch/envelope.h>
#include <schemac/dispatch/reply.h>

SCHEMAC_COLD schemac_outcome schemac_word_arguments(schemac_call *call, schemac_status status,
                                                    const schemac_context *context);

/* For a name that is no tool's, or a tool without a handler. */
SCHEMAC_COLD schemac_outcome schemac_word_missing_tool(schemac_call *call,
                                                       const schemac_tools *tools,
                                                       const void *handlers,
                                                       const schemac_address *address);

/* For a call whose reading stopped. */
SCHEMAC_COLD schemac_outcome schemac_word_unreadable(schemac_call *call, const schemac_reader *in,
                                                     const char *json, size_t size);

#endif
