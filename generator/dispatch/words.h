/* Tools' names as parts of C names. */
#ifndef DISPATCH_WORDS_H
#define DISPATCH_WORDS_H

#include "load/tools.h"

/* For each tool, distinct lower-case words joined by underscores. They do not depend on the order
 * of the tools, so moving a definition never hands its calls to another handler. */
const char **words_for_tools(arena *memory, tool_list tools);

#endif
