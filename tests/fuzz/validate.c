/* A document under schemas/keywords.yaml. The vector, portable and -Os builds must agree with each
 * other, with the syntax check, and with the walk that words errors. */
#include "fuzz.h"

#include "keywords.h"
#include "keywords_portable.h"
#include "keywords_small.h"

#include <schemac/judge.h>

static const schemac_model *model;

static void note_model(schemac_context *context, const schemac_refusal *refusal) {
    (void)context;
    model = refusal->model;
}

/* The walk shares no reader with the validator, so it is a second opinion. */
static bool walk_finds_fault(arena *memory, slice input, size_t value_offset) {
    if (!model) {
        keywords_validate("", 0, &(schemac_context){.explain = note_model});
    }
    const schemac_refusal refusal = {.document = schemac_span_of(input.data, input.size),
                                     .status = SCHEMAC_INVALID,
                                     .cause = SCHEMAC_REFUSED,
                                     .value_offset = value_offset,
                                     .model = model};
    schemac_context context = fuzz_context(memory, input);
    schemac_report report = schemac_report_to(&context);
    schemac_judge(&report, &refusal);
    return context.error_count > 0;
}

void fuzz(arena *memory, slice input) {
    schemac_context context = fuzz_context(memory, input);
    const schemac_status status = keywords_validate(input.data, input.size, &context);
    fuzz_check_errors(&context, status, input);

    REQUIRE(keywords_validate(input.data, input.size, NULL) == status);
    REQUIRE(keywords_small_validate(input.data, input.size, NULL) == status);
    const size_t error_count = context.error_count;
    REQUIRE(keywords_portable_validate(input.data, input.size, &context) == status);
    REQUIRE(context.error_count == error_count);

    size_t offset;
    const schemac_status syntax = schemac_check_syntax(input.data, input.size, 0, &offset);
    REQUIRE(syntax == (status == SCHEMAC_INVALID ? SCHEMAC_OK : status));
    REQUIRE(status != SCHEMAC_OK || !walk_finds_fault(memory, input, offset));
}
