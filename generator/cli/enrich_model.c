/* The domains are asked side by side, but their answers are judged and merged in order, each
 * against the record as the ones before have left it. So the result does not depend on who is
 * fastest, and an answer that breaks a rule across domains goes back like any other. */
#include "cli/enrich_model.h"

#include "cli/ask.h"
#include "cli/console.h"
#include "cli/process.h"
#include "enrich/question.h"
#include "load/diagnostics.h"
#include "pipeline.h"

#include <schemac/enrich/offsets.h>

#include <string.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 16, MOST_OUTAGES_IN_A_ROW = 3, STACK_SIZE = 64 * 1024 * 1024 };

struct consultation {
    chat_model *model;
    questioner *questions;
    bool shows_progress;
    size_t records;
    unsigned outages; /* the last records, in a row, for which the service gave no reply */
};

/* One record while its domains are asked. */
typedef struct {
    consultation *models;
    arena *memory; /* this and what follows are for the domain whose turn it is */
    enricher *caller;
    buffer room;
    enriched current;
    LIST(schemac_change) changes;
    exit_status status;
    size_t answers;
} session;

typedef struct interview {
    session *shared;
    const struct interview *before; /* until it has ended */
    pthread_t thread;
    bool has_thread;
    arena *memory;
    const char *domain;
    domain_question asked;
    enriched best; /* with the last answer that left the record sound */
    chat_result result;
} interview;

consultation *consultation_open(job *work, const request *asked) {
    job *quiet = ARENA_NEW(work->memory, job); /* the schema's warnings have been shown */
    *quiet = (job){.memory = work->memory,
                   .settings = work->settings,
                   .diagnostics = diagnostics_new(work->memory)};
    LIST_APPEND(work->memory, quiet->documents, work->documents);
    const checked_schema schema = pipeline_check(quiet, load_subject(quiet));
    if (diagnostics_count(quiet->diagnostics, SEVERITY_ERROR)) {
        diagnostics_print(quiet->diagnostics, stderr, console_has_colour(stderr));
        return NULL;
    }
    if (!schema.input->domains || !schema.input->domains->children.count) {
        console_error("the schema has no expertise domains, so there is no one to ask");
        return NULL;
    }
    consultation *models = ARENA_NEW(work->memory, consultation);
    *models = (consultation){.model = ask_open(work->memory, asked),
                             .questions = questioner_new(work->memory, &schema),
                             .shows_progress = isatty(STDERR_FILENO)};
    return models->model ? models : NULL;
}

static void advance(session *shared, const enriched *next) {
    shared->current = enriched_copy(shared->memory, next);
    for (size_t i = 0; i < next->findings.change_count; i++) {
        LIST_PUSH(shared->memory, shared->changes, shared->current.findings.changes[i]);
    }
}

static bool has_error(const verdict *found, const schemac_error *error) {
    for (size_t i = 0; i < found->error_count; i++) {
        if (strcmp(found->errors[i].instance_location, error->instance_location) == 0 &&
            strcmp(found->errors[i].keyword_location, error->keyword_location) == 0) {
            return true;
        }
    }
    return false;
}

/* A message may quote the value. That is safe only within the gaps, which the answer has filled. */
static slice fault_text(arena *memory, const interview *own, const schemac_error *error) {
    const slice location = {error->instance_location, error->instance_location_size};
    const char *where = location.size ? shown(memory, location) : "the answer";
    if (!error->keyword_location_size || question_covers(&own->asked, location)) {
        return slice_of(arena_printf(memory, "%s: %s", where, error->message));
    }
    return slice_of(arena_printf(memory,
                                 "%s: together with what is known, it breaks the rule at %s", where,
                                 error->keyword_location));
}

static slice_list faults_of(arena *memory, const interview *own, const enriched *merged) {
    static const char missing[] = "missing required property";
    slice_list faults = {0};
    for (size_t i = 0; i < merged->found.error_count; i++) {
        const schemac_error *error = &merged->found.errors[i];
        if (strncmp(error->message, missing, sizeof missing - 1) != 0 &&
            !has_error(&own->shared->current.found, error)) {
            LIST_PUSH(memory, faults, fault_text(memory, own, error));
        }
    }
    if (!faults.count && !merged->is_sound) {
        LIST_PUSH(memory, faults, slice_of("the answer does not fit what is known"));
    }
    return faults;
}

static void await_turn(interview *own) {
    if (own->before && own->before->has_thread) {
        pthread_join(own->before->thread, NULL);
    }
    own->before = NULL;
}

static slice_list check_answer(void *context, arena *memory, slice answer) {
    interview *own = context;
    await_turn(own);
    session *shared = own->shared;
    const enriched merged =
        *enricher_merge(shared->caller, &shared->room, shared->current.text, own->domain, answer);
    slice_list faults = faults_of(memory, own, &merged);
    if (!faults.count) {
        own->best = enriched_copy(memory, &merged);
    }
    for (size_t i = 0; i < merged.findings.gap_count; i++) {
        const schemac_gap *gap = &merged.findings.gaps[i];
        const slice path = {gap->path, gap->path_size};
        if (gap->required && gap->domain && strcmp(gap->domain, own->domain) == 0 &&
            question_covers(&own->asked, path)) {
            LIST_PUSH(memory, faults,
                      slice_of(arena_printf(memory, "%s: is required", shown(memory, path))));
        }
    }
    return faults;
}

static void *hold_interview(void *argument) {
    interview *own = argument;
    const chat_question question = {own->asked.instructions, own->asked.text,
                                    own->asked.answer_schema, check_answer, own};
    own->result = chat_ask(own->shared->models->model, own->memory, &question);
    await_turn(own);
    if (own->best.is_sound) {
        advance(own->shared, &own->best);
        own->shared->answers++;
    }
    return NULL;
}

static void show_progress(const consultation *models, const record *each, size_t domains) {
    if (models->shows_progress && domains) {
        (void)fprintf(stderr, "%s:%zu: asking %zu %s; %zu records done", each->style->file,
                      each->line, domains, domains == 1 ? "domain" : "domains", models->records);
    } else if (models->shows_progress) {
        (void)fputs("\r\033[K", stderr);
    }
}

static void hold_round(session *shared, const record *each, interview *round, size_t count) {
    show_progress(shared->models, each, count);
    for (size_t i = 0; i < count; i++) {
        round[i].memory = arena_new();
        round[i].before = i ? &round[i - 1] : NULL;
        round[i].has_thread =
            thread_start(&round[i].thread, STACK_SIZE, hold_interview, &round[i]) == 0;
        if (!round[i].has_thread) {
            hold_interview(&round[i]);
        }
    }
    await_turn(&(interview){.before = &round[count - 1]});
    show_progress(shared->models, each, 0);
    for (size_t i = 0; i < count; i++) {
        const char *about = arena_printf(shared->memory, "%s:%zu: %s", each->style->file,
                                         each->line, round[i].domain);
        shared->status =
            status_worse(shared->status, ask_report(shared->memory, about, &round[i].result));
        arena_free(round[i].memory);
    }
}

/* Two domains cannot both begin one list, since their items would not match. The second waits for
 * the next round, and is asked about the items of the first. */
static bool claim_lists(map *claimed, slice_list lists) {
    for (size_t i = 0; i < lists.count; i++) {
        if (map_get(claimed, lists.items[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < lists.count; i++) {
        map_put(claimed, lists.items[i], claimed);
    }
    return true;
}

/* Gives the interviews with the domains that have gaps and are not in `asked` yet. */
static size_t plan_round(session *shared, const place *known, map *asked, interview *round) {
    const schemac_findings *findings = &shared->current.findings;
    map *met = map_new(shared->memory);
    map *claimed = map_new(shared->memory);
    size_t count = 0;
    for (size_t i = 0; i < findings->gap_count && count < MOST_AT_ONCE; i++) {
        const char *domain = findings->gaps[i].domain;
        if (!domain || map_get(asked, slice_of(domain)) || map_get(met, slice_of(domain))) {
            continue;
        }
        map_put(met, slice_of(domain), domain);
        const domain_question question =
            question_for(shared->models->questions, shared->memory, known, findings, domain);
        if (claim_lists(claimed, question.new_lists)) {
            map_put(asked, slice_of(domain), domain);
            round[count++] = (interview){.shared = shared, .domain = domain, .asked = question};
        }
    }
    return count;
}

static void give_up(session *shared, const record *each, const char *reason) {
    console_error("%s:%zu: no model was asked: %s", each->style->file, each->line, reason);
    shared->status = STATUS_TROUBLE;
}

static void ask_all(session *shared, const record *each) {
    map *asked = map_new(shared->memory);
    for (size_t count = 1; count && shared->status != STATUS_TROUBLE;) {
        job reading = {.memory = shared->memory, .diagnostics = diagnostics_new(shared->memory)};
        const document *known = load_text(&reading, "record.json", shared->current.text);
        if (!known) {
            give_up(shared, each, diagnostics_list(reading.diagnostics).items[0]->message);
            return;
        }
        interview round[MOST_AT_ONCE];
        count = plan_round(shared, known->root, asked, round);
        if (count && shared->models->outages == MOST_OUTAGES_IN_A_ROW) {
            give_up(shared, each, "the service keeps failing");
        } else if (count) {
            hold_round(shared, each, round, count);
            shared->models->outages =
                shared->status == STATUS_TROUBLE ? shared->models->outages + 1 : 0;
        }
    }
}

exit_status consult(consultation *models, arena *memory, enricher *caller, const record *each,
                    enriched *result) {
    session shared = {
        .models = models, .memory = memory, .caller = caller, .room = buffer_new(memory)};
    advance(&shared, result);
    ask_all(&shared, each);
    models->records++;
    /* The defaults of a domain that has not answered stay back. */
    const enriched last =
        *enricher_enrich(caller, &shared.room, shared.current.text, shared.status != STATUS_OK);
    const slice judged = shared.current.text;
    advance(&shared, &last);
    *result = shared.current;
    result->findings.changes = shared.changes.items;
    result->findings.change_count = shared.changes.count;
    result->is_sound &= shared.status != STATUS_TROUBLE || shared.answers;
    schemac_context errors = {.errors = result->found.errors,
                              .error_count = result->found.error_count};
    schemac_move_errors(&errors, slice_span(judged), slice_span(each->json));
    return shared.status;
}
