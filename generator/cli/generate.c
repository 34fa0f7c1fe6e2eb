#include "cli/generate.h"

#include "cli/console.h"
#include "cli/name.h"
#include "load/diagnostics.h"

static exit_status status_so_far(const job *work) {
    if (diagnostics_count(work->diagnostics, SEVERITY_FATAL)) {
        return STATUS_TROUBLE;
    }
    return diagnostics_count(work->diagnostics, SEVERITY_ERROR) ? STATUS_FAILED : STATUS_OK;
}

generation generate(job *work, const char *name) {
    generation made = {.schema = pipeline_check(work, load_subject(work))};
    if (status_so_far(work) == STATUS_OK) {
        made.name = name ? name : name_by_default(work, made.schema.input);
        code_part part = pipeline_generate(work, &made.schema, made.name);
        made.code = emit_files(work->memory, made.name, made.schema.input->root->document,
                               (code_parts){&part, 1, 1});
    }
    made.status = status_so_far(work);
    diagnostics_print(work->diagnostics, stderr, console_has_colour(stderr));
    return made;
}

output_files generation_files(arena *memory, const generation *made) {
    output_files files = {0};
    LIST_PUSH(memory, files,
              (output_file){arena_printf(memory, "%s.c", made->name), made->code.source});
    LIST_PUSH(memory, files,
              (output_file){arena_printf(memory, "%s.h", made->name), made->code.header});
    return files;
}
