/* Most records take one pass. Where an edit may change which branch applies, the output is read
 * again until it stays as it is, so that a second call would find nothing to do. */
#include <schemac/enrich/passes.h>

#include <schemac/enrich/merge.h>
#include <schemac/enrich/offsets.h>
#include <schemac/enrich/values.h>
#include <schemac/syntax.h>
#include <schemac/walk.h>

enum { MOST_PASSES = 16, WORK_FOR_EACH_BYTE = 1024, WORK_FOR_ANY_RECORD = 1 << 26 };

static void start_run(schemac_run *run, const schemac_tables *tables, size_t size,
                      schemac_enrichment *result, schemac_context *context) {
    const schemac_progress nothing = {0, 0, 0, 0, 0, 0, 0, false};
    run->tables = tables;
    run->context = context;
    run->result = result;
    run->done = nothing;
    run->borrowed = run->peak = run->pooled = 0;
    run->work_left = WORK_FOR_ANY_RECORD + (uint64_t)WORK_FOR_EACH_BYTE * size;
    run->halt = SCHEMAC_GOING;
    run->mode = SCHEMAC_FOR_REAL;
    run->reports = result->findings;
    run->awaits_answers = result->await_answers;
    run->answered = run->domain = 0;
    run->guessed = run->again = run->has_deferred = run->checked_later = false;
    run->defers = true;
    result->size = 0;
    result->partial = false;
    if (result->findings) {
        result->findings->change_count = result->findings->gap_count = 0;
        result->findings->out_of_room = false;
    }
    schemac_forget_errors(context);
}

static size_t depth_limit(const schemac_run *run) {
    return schemac_depth_limit(run->context ? run->context->max_depth : 0);
}

static schemac_status validate(const schemac_run *run, schemac_span json,
                               schemac_read_function *read) {
    return schemac_validate(json.begin, schemac_span_size(json), run->context, read,
                            run->tables->model);
}

static schemac_status refuse(const schemac_run *run, schemac_status status, const char *message) {
    if (run->context && run->context->explain) {
        schemac_report report = schemac_report_to(run->context);
        if (schemac_begin_error(&report, 0)) {
            schemac_begin_message(&report);
            schemac_say(&report, message);
            schemac_end_error(&report, NULL);
        }
    }
    return status;
}

static void pass(schemac_run *run, schemac_span json, schemac_visitor *visit, void *detail) {
    static const uint32_t root = 0;
    const schemac_part whole = {NULL, {&root, 1}, NULL};
    run->done.size = run->done.edits = run->done.faults = run->done.missing = 0;
    run->done.gap_count = 0;
    run->again = false;
    if (!schemac_visit(run, json, depth_limit(run), whole, visit, detail) && !run->halt) {
        run->halt = SCHEMAC_UNREADABLE;
    }
}

/* Moves the output to the end of its room, as the next pass's input. False if that is too small. */
static bool turn_over(schemac_run *run, schemac_span *json) {
    run->borrowed = 0;
    char *const room = schemac_borrow(run, run->done.size, NULL);
    if (room) {
        SCHEMAC_MEMCPY(room, run->result->text, run->done.size);
        *json = schemac_span_of(room, run->done.size);
    }
    return room;
}

/* Where work was left out, there is to be room for two texts with every default in every object. */
static size_t room_needed(const schemac_run *run, schemac_span json) {
    uint64_t size = run->peak;
    if (run->guessed) {
        size += 2 * (uint64_t)schemac_span_size(json) + run->tables->default_size;
        for (const char *at = json.begin; at < json.end; at++) {
            size += *at == '{' ? run->tables->default_size : 0;
        }
        size *= 2;
    }
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

/* `json` is the last pass's input, and `given` what the offsets of errors are to point into. */
static schemac_status conclude(schemac_run *run, schemac_span json, schemac_span given) {
    schemac_enrichment *const result = run->result;
    schemac_status status = SCHEMAC_OK;
    if (!run->halt && !schemac_has_room(run)) {
        result->size = room_needed(run, given);
        return SCHEMAC_LIMIT;
    }
    if (!run->halt) {
        json = schemac_written(run, 0);
        result->size = run->done.size;
    }
    if (run->halt == SCHEMAC_UNREADABLE ||
        (!run->halt && (run->done.faults || run->done.missing))) {
        status = validate(run, json, run->tables->fields->read);
    }
    if (run->halt && !status) {
        return refuse(run, SCHEMAC_LIMIT, "too many readings to try");
    }
    if (status && run->context && json.begin != given.begin) {
        schemac_move_errors(run->context, json, given);
    }
    result->partial = status == SCHEMAC_INVALID && !run->halt && !run->done.faults;
    if (result->findings && !run->halt) {
        result->findings->change_count = run->done.change_count;
        result->findings->gap_count = run->done.gap_count;
        result->findings->out_of_room = run->done.out_of_room;
    }
    return status;
}

static schemac_status enrich(schemac_run *run, schemac_span json, schemac_span given) {
    for (unsigned count = 1;; count++) {
        pass(run, json, schemac_enrich_value, NULL);
        run->defers = false;
        if (run->again && count == MOST_PASSES) {
            run->halt = SCHEMAC_EXHAUSTED;
        }
        if (run->halt || !run->again || !schemac_has_room(run) ||
            (run->done.edits && !turn_over(run, &json))) {
            run->guessed |= run->again;
            return conclude(run, json, given);
        }
    }
}

static bool is_valid(const schemac_run *run, schemac_span json) {
    schemac_reader in = {.context = run->context};
    schemac_read_document(&in, json.begin, schemac_span_size(json), depth_limit(run),
                          run->tables->fields->read);
    return !in.cause;
}

schemac_status schemac_enrich(const schemac_tables *tables, const char *json, size_t size,
                              schemac_enrichment *result, schemac_context *context) {
    const schemac_span record = schemac_span_of(size ? json : "", size);
    schemac_run run;
    start_run(&run, tables, size, result, context);
    const schemac_status status = enrich(&run, record, record);
    if (status != SCHEMAC_INVALID || !run.has_deferred || !is_valid(&run, record)) {
        return status;
    }
    /* A default that came before the conditions were decided may be one that they refuse. */
    start_run(&run, tables, size, result, context);
    run.defers = false;
    return enrich(&run, record, record);
}

/* 0 if there is no such domain. */
static uint32_t domain_named(const schemac_tables *tables, const char *name) {
    const size_t size = schemac_span_size(schemac_span_of_string(name));
    for (uint32_t i = 1; tables->domains[i]; i++) {
        if (schemac_span_size(schemac_span_of_string(tables->domains[i])) == size &&
            SCHEMAC_MEMCMP(tables->domains[i], name, size) == 0) {
            return i;
        }
    }
    return 0;
}

schemac_status schemac_merge(const schemac_tables *tables, const char *json, size_t size,
                             const char *domain, const char *answer, size_t answer_size,
                             schemac_enrichment *result, schemac_context *context) {
    schemac_span record = schemac_span_of(size ? json : "", size);
    const schemac_span given = schemac_span_of(answer_size ? answer : "", answer_size);
    schemac_run run;
    start_run(&run, tables, size + answer_size, result, context);
    run.awaits_answers = true;
    run.answered = domain_named(tables, domain);
    if (!run.answered) {
        return refuse(&run, SCHEMAC_INVALID, "the schema has no such domain");
    }
    size_t start;
    if (schemac_check_syntax(answer, answer_size, depth_limit(&run), &start) != SCHEMAC_OK) {
        return validate(&run, given, schemac_pass_value);
    }
    schemac_answer offered = {
        .json = {answer + start, schemac_value_end(answer + start, given.end)}};
    pass(&run, record, schemac_splice_answer, &offered);
    if (run.halt) {
        return conclude(&run, record, record);
    }
    if (offered.refusal) {
        return refuse(&run, SCHEMAC_INVALID, offered.refusal);
    }
    const schemac_status status =
        turn_over(&run, &record) ? enrich(&run, record, given) : conclude(&run, record, given);
    if ((!status || result->partial) &&
        !schemac_keeps_values(offered.record, schemac_written(&run, 0))) {
        result->partial = false;
        schemac_forget_errors(context);
        return refuse(&run, SCHEMAC_INVALID,
                      "with this answer, a known value would have to change");
    }
    return status;
}
