/* The table of options, which drives both parsing and help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/commands.h"

typedef struct {
    job *work;
    const command *chosen;
    request asked;
    bool wants_help;
} command_line;

/* Fills `line` and its job's settings from the arguments, which start with the command's name.
 * Says what is wrong with them and gives false if they cannot be used. */
bool options_parse(command_line *line, int count, char **arguments);

void options_describe(buffer *out, const command *chosen);

#endif
