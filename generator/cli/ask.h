/* What the commands that ask a model share. */
#ifndef CLI_ASK_H
#define CLI_ASK_H

#include "cli/request.h"
#include "model/chat.h"

/* The model that the command line names. Reports and gives NULL if it cannot be asked. */
chat_model *ask_open(arena *memory, const request *asked);

/* Reports why there is no answer, if there is none. `about` names the question: "the schema". */
exit_status ask_report(arena *memory, const char *about, const chat_result *result);

/* Whether text from the command line can be sent. Reports if not. */
bool ask_can_send(const char *what, const char *text);

#endif
