/* The table of commands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/request.h"

/* One bit for each command, so that an option can list those that take it. */
typedef enum {
    COMMAND_COMPILE = 1 << 0,
    COMMAND_CHECK = 1 << 1,
    COMMAND_VALIDATE = 1 << 2,
    COMMAND_ENRICH = 1 << 3,
    COMMAND_INFER = 1 << 4,
    COMMAND_EDIT = 1 << 5,
    COMMAND_CONVERT = 1 << 6
} command_bit;

typedef struct {
    const char *name;
    command_bit bit;
    const char *operands; /* as help shows them */
    size_t most_files;    /* after the schema */
    const char *summary;
    const char *examples;
    exit_status (*run)(job *work, const request *asked);
} command;

/* Carries out a command line, from the program's name on. */
exit_status commands_run(job *work, int count, char **arguments);

#endif
