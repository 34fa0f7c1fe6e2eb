/* A YAML record stands for the JSON that it means. */
#ifndef CLI_YAML_INPUT_H
#define CLI_YAML_INPUT_H

#include "cli/records.h"

/* From the record's text, sets its JSON and its document, or else its fault. */
void yaml_read(arena *memory, const char *path, record *into);

/* Moves the errors' offsets from `json` to the file. */
void yaml_place_errors(const document *file, slice json, const verdict *found);

#endif
