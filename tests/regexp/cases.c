#include "cases.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static schemac_span exact_copy(arena *memory, const char *text, size_t size) {
    char *copy = malloc(size ? size : 1);
    if (!copy) {
        err(2, "malloc");
    }
    arena_adopt(memory, copy, free);
    return schemac_span_of(memcpy(copy, text, size), size);
}

static slice unescaped(arena *memory, schemac_span text) {
    char *bytes = ARENA_ARRAY(memory, char, schemac_span_size(text) + 1);
    return (slice){bytes, schemac_text_copy(text, bytes, schemac_span_size(text))};
}

case_list cases_read(arena *memory, const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        err(2, "%s", path);
    }
    case_list cases = {0};
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t size; (size = getline(&line, &capacity, file)) >= 2;) {
        const schemac_span text = exact_copy(memory, line + 1, (size_t)size - 2);
        if (cases.count > 0 && (line[0] == '0' || line[0] == '1')) {
            LIST_PUSH(memory, cases.items[cases.count - 1].samples, (sample){text, line[0] == '1'});
        } else {
            LIST_PUSH(memory, cases, (regexp_case){line[0], text, unescaped(memory, text), {0}});
        }
    }
    free(line);
    (void)fclose(file);
    return cases;
}
