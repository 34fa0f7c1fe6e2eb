#include <schemac/validate.h>

#include <schemac/syntax.h>

/* A reader stops at the first fault, of whatever kind. The rest may still not be JSON. */
SCHEMAC_NOINLINE static schemac_status refuse(const char *json, size_t size,
                                              schemac_context *context, const schemac_reader *in,
                                              const schemac_model *model) {
    schemac_refusal refusal;
    refusal.status =
        schemac_check_syntax(json, size, context ? context->max_depth : 0, &refusal.value_offset);
    if (refusal.status == SCHEMAC_OK) {
        refusal.status = in->cause == SCHEMAC_NO_SCRATCH ? SCHEMAC_LIMIT : SCHEMAC_INVALID;
        refusal.cause = in->cause;
        refusal.offset = (size_t)(in->stopped_at - json);
    } else {
        refusal.cause = refusal.status == SCHEMAC_LIMIT ? SCHEMAC_TOO_DEEP : SCHEMAC_REFUSED;
        refusal.offset = refusal.value_offset;
    }
    if (context) {
        context->offset = refusal.offset;
        if (context->explain) {
            refusal.document = schemac_span_of(size ? json : "", size);
            refusal.model = model;
            context->explain(context, &refusal);
        }
    }
    return refusal.status;
}

schemac_status schemac_validate(const char *json, size_t size, schemac_context *context,
                                schemac_read_function *read, const schemac_model *model) {
    schemac_reader in;
    in.context = context;
    if (context) {
        context->arena_used = 0;
        context->error_count = 0;
        context->out_of_room = false;
        context->offset = 0;
    }
    schemac_read_document(&in, json, size, context ? context->max_depth : 0, read);
    return SCHEMAC_LIKELY(in.cause == SCHEMAC_READING) ? SCHEMAC_OK
                                                       : refuse(json, size, context, &in, model);
}

bool schemac_is_among(schemac_number number, const schemac_name *sorted, size_t count) {
    while (count) {
        const schemac_name *middle = sorted + count / 2;
        const int order =
            schemac_decimal_compare(number.text, schemac_span_of(middle->text, middle->size));
        if (!order) {
            return true;
        }
        sorted = order < 0 ? sorted : middle + 1;
        count = order < 0 ? count / 2 : count - count / 2 - 1;
    }
    return false;
}
