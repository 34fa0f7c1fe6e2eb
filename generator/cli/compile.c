/* `schemac compile`: writes NAME.c, NAME.h and what the options add, all or nothing. */
#include "cli/console.h"
#include "cli/depfile.h"
#include "cli/generate.h"
#include "cli/name.h"
#include "cli/runtime_files.h"

#include <sys/stat.h>

static bool add_depfile(job *work, output_files *files, const char *path) {
    buffer rule = buffer_new(work->memory);
    const bool well = depfile_write(&rule, work, files->items[0].path, files->items[1].path);
    LIST_PUSH(work->memory, *files, (output_file){path, buffer_slice(&rule)});
    return well;
}

exit_status run_compile(job *work, const request *asked) {
    if (asked->name && name_is_reserved(asked->name)) {
        console_error("--name %s is reserved: the runtime's own names start with schemac_",
                      asked->name);
        return STATUS_TROUBLE;
    }
    const generation made = generate_all(work, asked->name, TOOLS_CONVERTED);
    if (made.status != STATUS_OK) {
        return made.status;
    }
    if (name_hides_header(made.name)) {
        console_warning("%s.h will hide the C library's <%s.h>; choose another name with --name",
                        made.name, made.name);
    }
    output_files files = generation_files(work->memory, &made);
    if (asked->standalone) {
        runtime_files_add(work->memory, &files, RUNTIME_HEADERS_AND_SOURCES);
    }
    if (asked->folder) {
        files_move_into(work->memory, &files, asked->folder);
    }
    if (asked->depfile && !add_depfile(work, &files, asked->depfile)) {
        return STATUS_TROUBLE;
    }
    const char *culprit;
    if (!replace_files(work->memory, files, ACCESSPERMS, &culprit)) {
        console_cannot("write", culprit);
        return STATUS_TROUBLE;
    }
    return STATUS_OK;
}
