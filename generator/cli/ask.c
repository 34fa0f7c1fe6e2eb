#include "cli/ask.h"

#include "cli/console.h"
#include "cli/quote.h"

#include <jansson.h>

bool ask_can_send(const char *what, const char *text) {
    json_auto_t *checked = json_string(text);
    if (!checked) {
        console_error("%s is not UTF-8", what);
    }
    return checked;
}

chat_model *ask_open(arena *memory, const request *asked) {
    if (!ask_can_send("the model's name", asked->model)) {
        return NULL;
    }
    const char *problem = NULL;
    chat_model *model =
        chat_open(memory, asked->endpoint, asked->model, asked->timeout_seconds, &problem);
    if (!model) {
        console_error("%s", problem);
    }
    return model;
}

exit_status ask_report(arena *memory, const char *about, const chat_result *result) {
    if (result->outcome == CHAT_ACCEPTED) {
        return STATUS_OK;
    }
    const bool failed = result->outcome == CHAT_FAILED;
    buffer message = buffer_new(memory);
    quote_for_terminal(&message, slice_of(about));
    if (failed) {
        buffer_printf(&message, ": no answer passed in %u attempts; the last had these errors",
                      result->attempts);
    }
    buffer_putc(&message, ':');
    for (size_t i = 0; i < result->faults.count; i++) {
        buffer_puts(&message, failed ? "\n  " : " ");
        quote_for_terminal(&message, result->faults.items[i]);
    }
    console_error("%s", message.data);
    return failed ? STATUS_FAILED : STATUS_TROUBLE;
}
