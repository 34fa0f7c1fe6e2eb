/* `schemac check`: all that `compile` would report, and how the schema fares under each rule. */
#include "cli/console.h"
#include "cli/generate.h"
#include "cli/quote.h"

static const struct {
    const char *word;
    const char *colour;
} states[] = {
    [RULE_PASSED] = {"passed", "\033[32m"},
    [RULE_FAILED] = {"failed", "\033[1;31m"},
    [RULE_SKIPPED] = {"skipped", "\033[2m"},
};

/* How the rule went for the schema, or for all tools together. */
static rule_outcome outcome_of(arena *memory, checked_schemas schemas, int rule) {
    rule_outcome outcome = schemas.items[0].outcomes.rules[rule];
    size_t failures = 0;
    for (size_t i = 0; i < schemas.count; i++) {
        failures += schemas.items[i].outcomes.rules[rule].state == RULE_FAILED;
    }
    if (failures && schemas.count > 1) {
        outcome.state = RULE_FAILED;
        outcome.reason = arena_printf(memory, "in %zu of %zu tools", failures, schemas.count);
    }
    return outcome;
}

static void write_text(buffer *out, const job *work, const generation *made) {
    const bool colour = console_has_colour(stdout);
    for (int i = 0; made->schemas.count && i < RULE_COUNT; i++) {
        const rule_outcome rule = outcome_of(work->memory, made->schemas, i);
        buffer_printf(out, "rule %d  %s%-7s%s  %s", i + 1, colour ? states[rule.state].colour : "",
                      states[rule.state].word, colour ? "\033[0m" : "", rule.title);
        if (rule.reason) {
            buffer_puts(out, " (");
            quote_for_terminal(out, slice_of(rule.reason));
            buffer_putc(out, ')');
        }
        buffer_putc(out, '\n');
    }
    quote_for_terminal(out, slice_of(work->settings.schema));
    buffer_printf(out, ": %s\n", made->status == STATUS_OK ? "passed" : "failed");
}

static void write_json_rule(buffer *out, int number, rule_outcome rule) {
    buffer_printf(out, "{\"rule\":%d,\"title\":", number);
    quote_as_json(out, slice_of(rule.title));
    buffer_printf(out, ",\"status\":\"%s\"", states[rule.state].word);
    if (rule.reason) {
        buffer_puts(out, ",\"reason\":");
        quote_as_json(out, slice_of(rule.reason));
    }
    buffer_putc(out, '}');
}

static void write_json(buffer *out, const job *work, const generation *made) {
    buffer_puts(out, "{\"file\":");
    quote_as_json(out, slice_of(work->settings.schema));
    buffer_printf(out, ",\"valid\":%s,\"rules\":[", made->status == STATUS_OK ? "true" : "false");
    for (int i = 0; made->schemas.count && i < RULE_COUNT; i++) {
        buffer_puts(out, i ? "," : "");
        write_json_rule(out, i + 1, outcome_of(work->memory, made->schemas, i));
    }
    buffer_puts(out, "]}\n");
}

exit_status run_check(job *work, const request *asked) {
    const generation made = generate_all(work, NULL, TOOLS_AS_WRITTEN);
    if (made.status != STATUS_TROUBLE) {
        buffer out = buffer_new(work->memory);
        (asked->output == OUTPUT_JSON ? write_json : write_text)(&out, work, &made);
        console_write(buffer_slice(&out));
    }
    return made.status;
}
