/* Handles JSON Lines on all cores, and writes the results in order as they come. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "cli/records.h"

/* Blank lines are passed over. Gives false, with the reason in errno, if `file` cannot be read. */
bool lines_handle(arena *memory, int file, const record_handler *handler, const result_style *style,
                  tally *count);

#endif
