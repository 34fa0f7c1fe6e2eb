#include "emit/files.h"

#include "base/c_text.h"
#include "base/template.h"
#include "emit/emitter.h"

static const char *include_lines(arena *memory, slice_list headers) {
    term_texts_tidy(TERM_STRINGS, &headers);
    code lines = code_new(memory, 0);
    for (size_t i = 0; i < headers.count; i++) {
        line(&lines, "#include <%s>", headers.items[i].data);
    }
    return lines.text.data;
}

generated_code emit_files(arena *memory, const char *name, const document *schema,
                          code_parts parts) {
    code_part whole = {0};
    buffer declarations = buffer_new(memory);
    buffer definitions = buffer_new(memory);
    LIST_PUSH(memory, whole.header_includes, slice_of("schemac/schemac.h"));
    for (size_t i = 0; i < parts.count; i++) {
        buffer_append(&declarations, parts.items[i].header);
        buffer_append(&definitions, parts.items[i].source);
        LIST_APPEND(memory, whole.header_includes, parts.items[i].header_includes);
        LIST_APPEND(memory, whole.source_includes, parts.items[i].source_includes);
    }
    buffer origin = buffer_new(memory);
    buffer header = buffer_new(memory);
    buffer source = buffer_new(memory);
    c_comment_text(&origin, slice_of(file_name(schema->path)));
    TEMPLATE(&header, "file.h.in", {"name", name}, {"schema", origin.data},
             {"includes", include_lines(memory, whole.header_includes)},
             {"runtime_version", c_count(memory, SCHEMAC_RUNTIME_VERSION)},
             {"parts", declarations.data});
    TEMPLATE(&source, "file.c.in", {"name", name}, {"schema", origin.data},
             {"includes", include_lines(memory, whole.source_includes)},
             {"parts", definitions.data});
    return (generated_code){buffer_slice(&header), buffer_slice(&source)};
}
