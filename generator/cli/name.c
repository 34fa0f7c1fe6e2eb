#include "cli/name.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

bool name_is_identifier(const char *name) {
    size_t size = 0;
    while (is_word_byte(name[size])) {
        size++;
    }
    return size && !name[size] && !isdigit((unsigned char)*name);
}

bool name_is_reserved(const char *name) {
    return strcasecmp(name, "schemac") == 0 ||
           strncasecmp(name, "schemac_", strlen("schemac_")) == 0;
}

/* ASCII letters and digits as they are, with one underscore for whatever lies between them. */
static const char *identifier_from(arena *memory, slice text) {
    buffer name = buffer_new(memory);
    for (size_t i = 0; i < text.size; i++) {
        if (isalnum((unsigned char)text.data[i])) {
            if (name.size && !isalnum((unsigned char)text.data[i - 1])) {
                buffer_putc(&name, '_');
            }
            buffer_putc(&name, text.data[i]);
        }
    }
    if (!name.size) {
        return "schema";
    }
    const bool will_do = name_is_identifier(name.data) && !name_is_reserved(name.data);
    return will_do ? name.data : arena_printf(memory, "schema_%s", name.data);
}

static slice file_stem(const char *path) {
    const char *file = basename(path);
    file += strspn(file, ".");
    return (slice){file, strcspn(file, ".")};
}

const char *name_by_default(job *work, const subject_set *input) {
    if (work->settings.tool) {
        return identifier_from(work->memory, slice_of(work->settings.tool));
    }
    const subject *first = input->subjects.items[0];
    const char *path = first->root->document->path;
    const bool place_picked = strlen(work->settings.schema) > strlen(path) + strlen("#");
    if (place_picked && input->tools.count == 1 && first->tool_name.size) {
        return identifier_from(work->memory, first->tool_name);
    }
    const slice key = input->tools.count ? input->source->key : first->root->key;
    if (place_picked && key.size) {
        return identifier_from(work->memory, key);
    }
    return identifier_from(work->memory, file_stem(path));
}

bool name_hides_header(const char *name) {
    static const char *const headers[] = {
        "alloca", "assert",  "complex",  "ctype",  "endian", "errno", "features",
        "fenv",   "float",   "inttypes", "limits", "locale", "math",  "setjmp",
        "signal", "stdarg",  "stdbool",  "stddef", "stdint", "stdio", "stdlib",
        "string", "strings", "threads",  "time",   "unistd", "wchar", "wctype"};
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        if (strcmp(name, headers[i]) == 0) {
            return true;
        }
    }
    return false;
}
