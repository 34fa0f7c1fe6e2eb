#include "cli/authoring.h"

#include "base/layout.h"
#include "base/template.h"
#include "cli/ask.h"
#include "cli/console.h"
#include "cli/quote.h"
#include "load/diagnostics.h"
#include "load/outline.h"
#include "pipeline.h"

#include <unistd.h>

enum { MOST_FAULTS_SENT = 200 };

static const char answer_name[] = "answer.json";
static const char samples_name[] = "samples.jsonl";

typedef struct {
    const commission *wanted;
    job last; /* the check of the latest answer */
} review;

/* The file around `edited` as JSON, with `answer` in its place. */
static slice spliced(arena *memory, const place *edited, slice answer) {
    const place *parent = edited->parent;
    if (!parent) {
        return answer;
    }
    const bool keyed = json_is_object(parent->json);
    buffer out = buffer_new(memory);
    buffer_putc(&out, keyed ? '{' : '[');
    for (size_t i = 0; i < parent->children.count; i++) {
        const place *child = parent->children.items[i];
        buffer_puts(&out, i ? "," : "");
        if (keyed) {
            buffer_json_string(&out, child->key);
            buffer_putc(&out, ':');
        }
        if (child == edited) {
            buffer_append(&out, answer);
        } else {
            place_write_json(&out, child);
        }
    }
    buffer_putc(&out, keyed ? '}' : ']');
    return spliced(memory, parent, buffer_slice(&out));
}

static job job_with_samples(arena *memory, const commission *wanted) {
    job work = {
        .memory = memory, .settings = wanted->settings, .diagnostics = diagnostics_new(memory)};
    if (wanted->samples.size) {
        supply_lines(&work, samples_name, wanted->samples);
        LIST_PUSH(memory, work.settings.samples, samples_name);
    }
    return work;
}

/* An answer may refer to the files that the original did, and to no other. */
static void supply_answer(job *work, const commission *wanted, slice answer) {
    if (!wanted->original) {
        work->settings.schema = answer_name;
        supply_file(work, answer_name, answer);
        return;
    }
    for (size_t i = 0; i < wanted->original->documents.count; i++) {
        const document *file = wanted->original->documents.items[i];
        const bool is_edited = file == wanted->edited->document;
        supply_file(work, file->path,
                    is_edited ? spliced(work->memory, wanted->edited, answer) : file->text);
    }
}

static void compile_answer(job *work, const commission *wanted) {
    const subject_set input = load_subjects(work);
    for (size_t i = 0; i < input.subjects.count; i++) {
        const subject *each = input.subjects.items[i];
        if (wanted->needs_shape && !first_member(each->root, (const char *[]){"type", NULL}) &&
            !has_own_shape(each->root)) {
            report(work, SEVERITY_ERROR, NULL,
                   "The reply is no schema: it has no type or properties");
        }
        work->settings.with = each->kind == KIND_ENRICHMENT ? WITH_ENRICH : 0;
        const checked_schema schema = pipeline_check(work, each);
        if (!diagnostics_count(work->diagnostics, SEVERITY_ERROR)) {
            pipeline_generate(work, &schema, "answer");
        }
    }
}

/* The innermost value that starts, or whose key starts, at or before `offset`. */
static const place *place_at(const place *within, size_t offset) {
    for (size_t i = within->children.count; i-- > 0;) {
        if (within->children.items[i]->key_offset <= offset) {
            return place_at(within->children.items[i], offset);
        }
    }
    return within;
}

/* A rule's message has its own path. For the others a model can use a pointer, but not a line. */
static slice sentence_for(arena *memory, const diagnostic *fault) {
    buffer out = buffer_new(memory);
    if (!fault->rule && fault->document && fault->document->root) {
        buffer_putc(&out, '#');
        place_write_pointer(&out, NULL, place_at(fault->document->root, fault->offset));
        buffer_puts(&out, ": ");
    }
    buffer_puts(&out, fault->message);
    if (fault->hint) {
        buffer_printf(&out, " (%s)", fault->hint);
    }
    buffer sendable = buffer_new(memory); /* a file's name need not be UTF-8 */
    quote_for_terminal(&sendable, buffer_slice(&out));
    return buffer_slice(&sendable);
}

static slice_list faults_of(const job *work) {
    slice_list faults = {0};
    const diagnostic_list all = diagnostics_list(work->diagnostics);
    for (size_t i = 0; i < all.count && faults.count < MOST_FAULTS_SENT; i++) {
        if (all.items[i]->severity >= SEVERITY_ERROR) {
            LIST_PUSH(work->memory, faults, sentence_for(work->memory, all.items[i]));
        }
    }
    const size_t more = diagnostics_count(work->diagnostics, SEVERITY_ERROR) - faults.count;
    if (more) {
        LIST_PUSH(work->memory, faults, slice_of(arena_printf(work->memory, "and %zu more", more)));
    }
    return faults;
}

/* A model may take minutes. */
static void show_progress(const char *step) {
    if (isatty(STDERR_FILENO)) {
        (void)fprintf(stderr, "schemac: %s\n", step);
    }
}

/* The answer is laid out first, so that a warning's line is that of the output. */
static slice_list check_answer(void *context, arena *memory, slice answer) {
    review *run = context;
    buffer text = buffer_new(memory);
    layout_json(&text, answer);
    run->last = job_with_samples(memory, run->wanted);
    supply_answer(&run->last, run->wanted, buffer_slice(&text));
    compile_answer(&run->last, run->wanted);
    const slice_list faults = faults_of(&run->last);
    if (faults.count) {
        show_progress(arena_printf(memory, "an answer failed: %s", faults.items->data));
    }
    return faults;
}

/* No model could make up for samples that the rules cannot read. */
static bool has_usable_samples(const commission *wanted) {
    arena *memory = arena_new();
    const job trial = job_with_samples(memory, wanted);
    const bool usable = !diagnostics_count(trial.diagnostics, SEVERITY_ERROR);
    if (!usable) {
        diagnostics_print(trial.diagnostics, stderr, console_has_colour(stderr));
        console_error("a model's schema could not be checked with these samples");
    }
    arena_free(memory);
    return usable;
}

static slice instructions_for(arena *memory, const commission *wanted, const char *task) {
    static const substitution none[] = {{NULL, NULL}};
    buffer text = buffer_new(memory);
    template_fill(&text, task, none);
    template_fill(&text, "prompts/schema.txt", none);
    if (wanted->settings.kind == KIND_ENRICHMENT) {
        template_fill(&text, "prompts/enrichment_schema.txt", none);
    }
    return buffer_slice(&text);
}

exit_status author_schema(arena *memory, const request *asked, const commission *wanted,
                          const char *task, slice question) {
    chat_model *model = ask_open(memory, asked);
    if (!model || !has_usable_samples(wanted)) {
        return STATUS_TROUBLE;
    }
    review run = {.wanted = wanted};
    const chat_question asking = {.instructions = instructions_for(memory, wanted, task),
                                  .text = question,
                                  .check = check_answer,
                                  .context = &run};
    show_progress("asking the model...");
    const chat_result result = chat_ask(model, memory, &asking);
    if (result.outcome == CHAT_ACCEPTED) {
        diagnostics_print(run.last.diagnostics, stderr, console_has_colour(stderr));
        buffer text = buffer_new(memory);
        layout_json(&text, result.answer);
        console_write(buffer_slice(&text));
    }
    return ask_report(memory, "the schema", &result);
}
