#include <schemac/validate.h>

#include <schemac/syntax.h>

/* A reader stops at the first fault, of whatever kind. The rest may still not be JSON. */
SCHEMAC_NOINLINE schemac_status schemac_conclude(const char *json, size_t size,
                                                 schemac_context *context, const schemac_reader *in,
                                                 const schemac_model *model) {
    schemac_refusal refusal;
    json = size ? json : "";
    refusal.document = schemac_span_of(json, size);
    refusal.model = model;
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
