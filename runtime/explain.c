#include <schemac/explain.h>

#include <schemac/judge.h>
#include <schemac/syntax.h>
#include <schemac/walk.h>

/* Says the pointer of the innermost value whose text, or key, holds `target`. */
static void say_path_to(schemac_report *report, const char *value, const char *end,
                        const char *target) {
    while (value < target && (*value == '{' || *value == '[')) {
        schemac_walk walk = schemac_walk_into(value, end);
        schemac_path step = {NULL, {NULL, NULL}, 0};
        bool found = false;
        while ((found = schemac_walk_next(&walk)) && walk.value.end <= target) {
            step.index++;
        }
        if (!found) {
            return;
        }
        if (walk.in_object) {
            step.key = walk.key;
        }
        schemac_say_path(report, &step);
        value = walk.value.begin;
    }
}

static void say_cause(schemac_report *report, const schemac_refusal *refusal) {
    static const char *const causes[] = {
        [SCHEMAC_REFUSED] = "does not match the schema",
        [SCHEMAC_REPEATED_KEY] = "this key occurs more than once in its object",
        [SCHEMAC_TOO_DEEP] = "nested deeper than the limit of ",
        [SCHEMAC_NO_SCRATCH] = "too large to search for repeats without more scratch memory",
        [SCHEMAC_NO_ARENA] = "the arena has no room for this value",
        [SCHEMAC_OUT_OF_RANGE] = "its C type cannot hold this value",
        [SCHEMAC_NO_ROOM] = "the buffer is too small",
        [SCHEMAC_NOT_FINITE] = "must be a finite number",
        [SCHEMAC_NOT_UTF8] = "must be UTF-8",
        [SCHEMAC_NOT_JSON] = "must be well-formed JSON, and an object for `others`",
        [SCHEMAC_KEY_OF_FIELD] = "an entry must not have the key of a field",
        [SCHEMAC_NOT_OF_TYPE] =
            "has a constant, a count, a pointer or a text that is out of bounds",
    };
    schemac_say(report,
                refusal->status == SCHEMAC_MALFORMED
                    ? schemac_syntax_message(refusal->document.begin,
                                             schemac_span_size(refusal->document), refusal->offset)
                    : causes[refusal->cause]);
    if (refusal->cause == SCHEMAC_TOO_DEEP) {
        schemac_say_count(report, schemac_depth_limit(report->context->max_depth));
    }
}

void schemac_explain(schemac_context *context, const schemac_refusal *refusal) {
    schemac_report report = schemac_report_to(context);
    const char *const json = refusal->document.begin;
    const bool is_json = refusal->status != SCHEMAC_MALFORMED &&
                         refusal->cause != SCHEMAC_TOO_DEEP && refusal->cause != SCHEMAC_NO_ROOM;
    if (is_json && refusal->cause == SCHEMAC_REFUSED) {
        schemac_judge(&report, refusal);
    }
    /* The reader's own account, if no keyword is to blame or finding it would take too long. */
    if (!context->error_count && schemac_begin_error(&report, refusal->offset)) {
        if (is_json) {
            say_path_to(&report, json + refusal->value_offset, refusal->document.end,
                        json + refusal->offset);
        }
        schemac_begin_message(&report);
        say_cause(&report, refusal);
        schemac_end_error(&report, NULL);
    }
}
