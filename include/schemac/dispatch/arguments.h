/* A call's arguments on their way to the handler. Each step may replace their text. */
#ifndef SCHEMAC_DISPATCH_ARGUMENTS_H
#define SCHEMAC_DISPATCH_ARGUMENTS_H

#include <schemac/dispatch.h>

typedef struct {
    const char *json;
    size_t size;
    schemac_context context; /* its arena is what is left of the call's memory */
} schemac_arguments;

/* Takes the first `size` bytes of the arena as the text. SCHEMAC_LIMIT if it has fewer. */
schemac_status schemac_adopt_arguments(schemac_arguments *arguments, size_t size);

/* Takes JSON out of a string, and reads nothing, "" and null as {}. Text that is not JSON is left
 * for the validator to explain. `checked` says that the text is known to be one JSON value. */
schemac_status schemac_unwrap_arguments(schemac_arguments *arguments, bool checked);

#endif
