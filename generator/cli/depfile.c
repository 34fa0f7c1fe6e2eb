#include "cli/depfile.h"

#include "cli/console.h"
#include "cli/quote.h"
#include "load/document.h"

#include <string.h>

static bool write_path(buffer *out, const char *before, const char *path) {
    const size_t size = strlen(path);
    if (strpbrk(path, "\t\n\r;|") || path[size - 1] == '\\') {
        buffer name = buffer_new(out->memory);
        quote_for_terminal(&name, slice_of(path));
        console_error("a depfile cannot name '%s': Make and Ninja have no way to spell a tab, a "
                      "line break, ';', '|' or a last backslash",
                      name.data);
        return false;
    }
    buffer_puts(out, before);
    size_t backslashes = 0;
    for (const char *at = path; *at; at++) {
        if (strchr(" #:", *at)) {
            /* Backslashes stand for themselves, but for those just before an escape. */
            for (size_t i = 0; i <= backslashes; i++) {
                buffer_putc(out, '\\');
            }
        } else if (*at == '$') {
            buffer_putc(out, '$');
        }
        buffer_putc(out, *at);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    return true;
}

bool depfile_write(buffer *out, const job *work, const char *source, const char *header) {
    bool well = write_path(out, "", source) && write_path(out, " ", header);
    buffer_putc(out, ':');
    for (size_t i = 0; well && i < work->documents.count; i++) {
        well = write_path(out, " \\\n  ", work->documents.items[i]->path);
    }
    buffer_putc(out, '\n');
    /* With an empty rule, Make goes on when a file is deleted along with the reference to it. */
    for (size_t i = 1; well && i < work->documents.count; i++) {
        well = write_path(out, "\n", work->documents.items[i]->path);
        buffer_puts(out, ":\n");
    }
    return well;
}
