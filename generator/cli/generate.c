#include "cli/generate.h"

#include "cli/console.h"
#include "cli/name.h"
#include "dispatch/dispatch.h"
#include "load/diagnostics.h"

exit_status status_so_far(const job *work) {
    if (diagnostics_count(work->diagnostics, SEVERITY_FATAL)) {
        return STATUS_TROUBLE;
    }
    return diagnostics_count(work->diagnostics, SEVERITY_ERROR) ? STATUS_FAILED : STATUS_OK;
}

/* Gives the job new diagnostics, and returns those that it had. */
static diagnostics *set_aside(job *work) {
    diagnostics *earlier = work->diagnostics;
    work->diagnostics = diagnostics_new(work->memory);
    return earlier;
}

/* Gives `earlier` back to the job, with what has been reported since, each after `lead`. */
static void carry_over(job *work, diagnostics *earlier, const char *lead, severity least) {
    const diagnostic_list since = diagnostics_list(work->diagnostics);
    work->diagnostics = earlier;
    for (size_t i = 0; i < since.count; i++) {
        const diagnostic *each = since.items[i];
        if (each->severity >= least) {
            diagnostic *copy = report_offset(work, each->severity, each->document, each->offset,
                                             "%s%s", lead, each->message);
            copy->hint = each->hint;
            copy->rule = each->rule;
        }
    }
}

static const char *lead_for(arena *memory, const subject *input) {
    return input->tool_name.data
               ? arena_printf(memory, "tool '%s': ", shown(memory, input->tool_name))
               : "";
}

checked_schemas check_subjects(job *work, const subject_set *input) {
    checked_schemas schemas = {0};
    for (size_t i = 0; i < input->subjects.count; i++) {
        const subject *each = input->subjects.items[i];
        diagnostics *earlier = set_aside(work);
        LIST_PUSH(work->memory, schemas, pipeline_check(work, each));
        carry_over(work, earlier, lead_for(work->memory, each), SEVERITY_NOTE);
    }
    return schemas;
}

static code_part generate_part(job *work, const checked_schema *schema, const char *prefix) {
    diagnostics *earlier = set_aside(work);
    const code_part part = pipeline_generate(work, schema, prefix);
    carry_over(work, earlier, lead_for(work->memory, schema->input), SEVERITY_NOTE);
    return part;
}

static code_parts schema_parts(job *work, const generation *made) {
    code_parts parts = {0};
    LIST_PUSH(work->memory, parts, generate_part(work, made->schemas.items, made->name));
    return parts;
}

static code_parts tool_parts(job *work, const generation *made, const subject_set *input,
                             const conversion *converted) {
    code_parts parts = {0};
    const dispatcher planned =
        dispatch_plan(work, made->name, input->source, input->tools, converted);
    if (status_so_far(work) != STATUS_OK) {
        return parts;
    }
    for (size_t i = 0; i < planned.tools.count; i++) {
        dispatched_tool *each = &planned.tools.items[i];
        each->code = generate_part(work, &made->schemas.items[i], each->prefix);
        LIST_PUSH(work->memory, parts, each->code);
    }
    LIST_PUSH(work->memory, parts, dispatch_emit(work, &planned));
    return parts;
}

static generated_code joined(job *work, const generation *made, code_parts parts) {
    return emit_files(work->memory, made->name, made->schemas.items->input->root->document, parts);
}

static bool has_passed(const job *work, const generation *made) {
    return made->schemas.items && status_so_far(work) == STATUS_OK;
}

static generation concluded(const job *work, generation made) {
    made.status = status_so_far(work);
    diagnostics_print(work->diagnostics, stderr, console_has_colour(stderr));
    return made;
}

generation generate(job *work, const char *name, generation_filter *is_needed, void *state) {
    diagnostics *earlier = set_aside(work);
    subject_set input = {0};
    const subject *only = load_subject(work);
    if (only) {
        LIST_PUSH(work->memory, input.subjects, only);
    }
    generation made = {.schemas = check_subjects(work, &input), .name = name};
    const size_t warnings = diagnostics_count(work->diagnostics, SEVERITY_WARNING);
    if (has_passed(work, &made) && is_needed(work, state)) {
        made.code = joined(work, &made, schema_parts(work, &made));
    }
    made.code_has_warnings = diagnostics_count(work->diagnostics, SEVERITY_WARNING) > warnings;
    carry_over(work, earlier, "", SEVERITY_WARNING);
    return concluded(work, made);
}

/* Gives NULL unless the tools were converted. */
static const conversion *treat_tools(job *work, const subject_set *input,
                                     tool_treatment treatment) {
    if (!input->tools.count) {
        const char *option = work->settings.target          ? "--target"
                             : work->settings.ignored.count ? "--ignore"
                                                            : NULL;
        if (option && input->subjects.count) {
            report(work, SEVERITY_FATAL, NULL, "%s is given, but %s defines no tools", option,
                   work->settings.schema);
        }
        return NULL;
    }
    if (treatment == TOOLS_AS_WRITTEN || !work->settings.target) {
        vendors_check(work, input->tools);
        return NULL;
    }
    return status_so_far(work) == STATUS_OK ? vendors_convert(work, input->source, input->tools)
                                            : NULL;
}

generation generate_all(job *work, const char *name, tool_treatment treatment) {
    const subject_set input = load_subjects(work);
    generation made = {.schemas = check_subjects(work, &input)};
    const conversion *converted = treat_tools(work, &input, treatment);
    if (has_passed(work, &made)) {
        made.name = name ? name : name_by_default(work, &input);
        made.code = joined(work, &made,
                           input.tools.count ? tool_parts(work, &made, &input, converted)
                                             : schema_parts(work, &made));
    }
    return concluded(work, made);
}

output_files generation_files(arena *memory, const generation *made) {
    output_files files = {0};
    LIST_PUSH(memory, files,
              (output_file){arena_printf(memory, "%s.c", made->name), made->code.source});
    LIST_PUSH(memory, files,
              (output_file){arena_printf(memory, "%s.h", made->name), made->code.header});
    return files;
}
