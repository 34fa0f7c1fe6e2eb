/* `schemac convert`: the definitions go to standard output, and each change to standard error. */
#include "base/layout.h"
#include "cli/console.h"
#include "cli/generate.h"
#include "load/diagnostics.h"
#include "vendors/build.h"
#include "vendors/vendors.h"

static const conversion *convert_file(job *work) {
    const subject_set input = load_subjects(work);
    if (input.subjects.count && !input.tools.count) {
        report(work, SEVERITY_FATAL, NULL, "%s defines no tools", work->settings.schema)->hint =
            "a definition has a name beside parameters, input_schema or inputSchema";
        return NULL;
    }
    check_subjects(work, &input);
    return status_so_far(work) == STATUS_OK ? vendors_convert(work, input.source, input.tools)
                                            : NULL;
}

exit_status run_convert(job *work, const request *asked) {
    (void)asked;
    const conversion *made = convert_file(work);
    diagnostics_print(work->diagnostics, stderr, console_has_colour(stderr));
    if (made) {
        buffer out = buffer_new(work->memory);
        layout_json(&out, json_text(work->memory, made->document));
        console_write(buffer_slice(&out));
    }
    return status_so_far(work);
}
