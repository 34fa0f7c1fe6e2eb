/* `schemac edit`: a model changes a schema. The file itself is left as it is. */
#include "base/template.h"
#include "cli/ask.h"
#include "cli/authoring.h"
#include "cli/console.h"
#include "load/diagnostics.h"
#include "load/locate.h"
#include "load/outline.h"
#include "pipeline.h"

/* The schema may break rules, since an edit may be meant to mend it. It is resolved only to learn
 * which files it refers to. */
static commission commission_for(job *work, const subject_set *input) {
    commission wanted = {.settings = work->settings,
                         .original = work,
                         .edited = locate(work, work->settings.schema),
                         .needs_shape = true};
    for (size_t i = 0; i < input->subjects.count; i++) {
        const subject *each = input->subjects.items[i];
        (void)resolve_subject(work, each);
        wanted.needs_shape &= has_own_shape(each->root);
        /* An answer does not escape the rules by dropping what made its kind. */
        wanted.settings.kind = each->kind == KIND_PLAIN ? wanted.settings.kind : each->kind;
    }
    return wanted;
}

exit_status run_edit(job *work, const request *asked) {
    const char *instruction = asked->files.items[0];
    const subject_set input = load_subjects(work);
    if (!input.subjects.count) {
        diagnostics_print(work->diagnostics, stderr, console_has_colour(stderr));
        return STATUS_TROUBLE;
    }
    if (!ask_can_send("the instruction", instruction)) {
        return STATUS_TROUBLE;
    }
    const commission wanted = commission_for(work, &input);
    buffer schema = buffer_new(work->memory);
    place_write_json(&schema, wanted.edited);
    const char *only = work->settings.tool;
    buffer question = buffer_new(work->memory);
    TEMPLATE(&question, "prompts/edit_question.txt.in", {"schema", schema.data},
             {"scope", only ? arena_printf(work->memory, " to the tool '%s'", only) : ""},
             {"instruction", instruction});
    return author_schema(work->memory, asked, &wanted, "prompts/edit.txt", buffer_slice(&question));
}
