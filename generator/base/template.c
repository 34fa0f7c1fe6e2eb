#include "base/template.h"

#include "base/embedded.h"

#include <string.h>

static const substitution *placeholder_at(const char *text, const substitution *values) {
    for (; values->key; values++) {
        const size_t size = strlen(values->key);
        if (strncmp(text + 1, values->key, size) == 0 && text[size + 1] == '@') {
            return values;
        }
    }
    return NULL;
}

void template_fill(buffer *out, const char *name, const substitution *values) {
    const char *text = embedded_find(arena_printf(out->memory, "templates/%s", name))->text.data;
    for (const char *mark = strchr(text, '@'); mark; mark = strchr(text, '@')) {
        const substitution *found = placeholder_at(mark, values);
        buffer_append(out, (slice){text, (size_t)(mark - text)});
        buffer_puts(out, found ? found->value : "@");
        text = mark + (found ? strlen(found->key) + 2 : 1);
    }
    buffer_puts(out, text);
}
