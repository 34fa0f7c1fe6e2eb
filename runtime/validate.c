#include <schemac/validate.h>

#include <schemac/syntax.h>

/* A reader stops at the first fault, of whatever kind. The rest may still not be JSON. */
SCHEMAC_NOINLINE schemac_status schemac_conclude(const char *json, size_t size,
                                                 schemac_context *context, const schemac_reader *in,
                                                 const schemac_model *model) {
    schemac_refusal refusal;
    refusal.status =
        schemac_check_syntax(json, size, context ? context->max_depth : 0, &refusal.value_offset);
    if (refusal.status == SCHEMAC_OK) {
        refusal.status = in->cause >= SCHEMAC_NO_SCRATCH ? SCHEMAC_LIMIT : SCHEMAC_INVALID;
        refusal.cause = in->cause;
        refusal.offset = (size_t)(in->stopped_at - json);
    } else {
        refusal.cause = refusal.status == SCHEMAC_LIMIT ? SCHEMAC_TOO_DEEP : SCHEMAC_REFUSED;
        refusal.offset = refusal.value_offset;
    }
    refusal.document = schemac_span_of(size ? json : "", size);
    refusal.model = model;
    return schemac_tell(context, &refusal);
}

schemac_status schemac_validate(const char *json, size_t size, schemac_context *context,
                                schemac_read_function *read, const schemac_model *model) {
    schemac_reader in;
    schemac_read_for(&in, json, size, context, read);
    return SCHEMAC_LIKELY(in.cause == SCHEMAC_READING)
               ? SCHEMAC_OK
               : schemac_conclude(json, size, context, &in, model);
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
