/* `schemac validate`: judges each document, and goes on past those that fail. */
#include "cli/records.h"
#include "cli/validator.h"

typedef struct {
    validator *validate;
    judge *bench;
} validation;

static void *open_validation(arena *memory, const void *validate) {
    validation *own = ARENA_NEW(memory, validation);
    *own = (validation){*(validator *const *)validate, judge_new(memory)};
    return own;
}

static verdict judge_record(const validation *own, const record *each) {
    schemac_context *context = judge_context(own->bench, each->json.size);
    const verdict found =
        verdict_of(context, own->validate(each->json.data, each->json.size, context));
    if (!found.valid) {
        record_place_errors(each, &found);
    }
    return found;
}

static exit_status validate_record(void *own, const record *each, outbox *out) {
    const verdict found = each->fault ? *each->fault : judge_record(own, each);
    results_write(&out->results, each->style, each->line, each->text, &found);
    if (found.valid && !each->is_line) {
        results_write_valid(&out->results, each->style);
    }
    return found.valid ? STATUS_OK : STATUS_FAILED;
}

static void sum_up(const result_style *style, tally count, outbox *out) {
    results_write_tally(&out->results, style, "valid", count);
}

exit_status run_validate(job *work, const request *asked) {
    validator *validate = validator_load(work);
    const record_handler handler = {&validate, open_validation, validate_record, sum_up, false};
    return validate ? records_handle(asked, &handler) : STATUS_TROUBLE;
}
