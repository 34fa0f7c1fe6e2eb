/* The self-correction loop. */
#include "model/key.h"
#include "model/service.h"

static void add_message(buffer *messages, const char *role, slice content) {
    buffer_printf(messages, "%s{\"role\":\"%s\",\"content\":", messages->size ? "," : "", role);
    buffer_json_string(messages, content);
    buffer_putc(messages, '}');
}

static buffer opening_of(arena *memory, const chat_question *question) {
    buffer instructions = buffer_new(memory);
    buffer_append(&instructions, question->instructions);
    buffer_puts(&instructions, "\nReply with JSON and nothing else.");
    if (question->answer_schema.size) {
        buffer_puts(&instructions, " It must fit this JSON Schema:\n");
        buffer_append(&instructions, question->answer_schema);
    }
    buffer messages = buffer_new(memory);
    add_message(&messages, "system", buffer_slice(&instructions));
    add_message(&messages, "user", question->text);
    return messages;
}

/* Half an answer would only use up the room that the next one needs. */
static void add_correction(buffer *messages, reply got, slice_list faults) {
    const bool worth_keeping = got.kind != REPLY_CUT_OFF && got.text.size;
    add_message(messages, "assistant", worth_keeping ? got.text : slice_of("(no whole answer)"));
    buffer request = buffer_new(messages->memory);
    buffer_puts(&request, "Fix these issues: [");
    for (size_t i = 0; i < faults.count; i++) {
        buffer_puts(&request, i ? ", " : "");
        buffer_json_string(&request, faults.items[i]);
    }
    buffer_putc(&request, ']');
    add_message(messages, "user", buffer_slice(&request));
}

/* Why the reply is not worth checking, or NULL. */
static const char *fault_of(const chat_model *model, arena *memory, reply got, slice answer) {
    if (got.kind == REPLY_NONE) {
        return got.text.data;
    }
    if (got.kind == REPLY_REFUSED) {
        return arena_printf(memory, "The model refused: %s", got.text.data);
    }
    if (got.kind == REPLY_CUT_OFF) {
        return "The reply was cut off at the length limit; give a shorter one, without indentation";
    }
    if (key_is_in(model->key, answer.data)) {
        return "The reply holds the service's key";
    }
    const char *cause = got.text.size ? reply_syntax_fault(answer) : "it is empty";
    return cause ? arena_printf(memory, "The reply is not valid JSON: %s", cause) : NULL;
}

static chat_result judge(const chat_model *model, arena *memory, const chat_question *question,
                         reply got) {
    const slice answer = reply_json(memory, got.text);
    const char *fault = fault_of(model, memory, got, answer);
    chat_result result = {.outcome = got.kind == REPLY_NONE ? CHAT_UNAVAILABLE : CHAT_FAILED};
    if (fault) {
        LIST_PUSH(memory, result.faults, slice_of(fault));
    } else {
        result.faults = question->check(question->context, memory, answer);
    }
    return result.faults.count ? result : (chat_result){.outcome = CHAT_ACCEPTED, .answer = answer};
}

chat_result chat_ask(chat_model *model, arena *memory, const chat_question *question) {
    buffer messages = opening_of(memory, question);
    bool refused_before = false;
    for (unsigned attempt = 1;; attempt++) {
        const reply got =
            service_complete(model, memory, buffer_slice(&messages), question->answer_schema);
        chat_result result = judge(model, memory, question, got);
        result.attempts = attempt;
        const bool refused = got.kind == REPLY_REFUSED;
        if (result.outcome != CHAT_FAILED || attempt == CHAT_MAX_ATTEMPTS ||
            (refused && refused_before)) {
            return result;
        }
        refused_before = refused;
        add_correction(&messages, got, result.faults);
    }
}
