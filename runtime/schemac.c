#include <schemac/schemac.h>

#include <schemac/explain.h>

void schemac_keep_errors(schemac_context *context, schemac_error *errors, size_t error_capacity,
                         char *text, size_t text_capacity) {
    context->errors = errors;
    context->error_capacity = error_capacity;
    context->text = text;
    context->text_capacity = text_capacity;
    context->explain = schemac_explain;
}

const char *schemac_status_name(schemac_status status) {
    static const char *const names[] = {
        [SCHEMAC_OK] = "valid",
        [SCHEMAC_INVALID] = "invalid",
        [SCHEMAC_MALFORMED] = "malformed",
        [SCHEMAC_LIMIT] = "past a limit",
    };
    return names[status];
}
