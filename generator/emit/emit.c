#include "emit/emit.h"

#include "base/c_text.h"
#include "base/template.h"
#include "emit/emitter.h"

#include <schemac/schemac.h>

static const char *schema_name(arena *memory, const constraint *root) {
    buffer text = buffer_new(memory);
    c_comment_text(&text, slice_of(file_name(root->place->document->path)));
    return text.data;
}

slice emit_header(arena *memory, const constraint *root, const char *name) {
    buffer out = buffer_new(memory);
    TEMPLATE(&out, "validator.h.in", {"name", name}, {"schema", schema_name(memory, root)},
             {"runtime_version", c_count(memory, SCHEMAC_RUNTIME_VERSION)});
    return buffer_slice(&out);
}

static const char *include_lines(emitter *file) {
    term_texts_tidy(TERM_STRINGS, &file->headers);
    code lines = code_new(file->memory, 0);
    for (size_t i = 0; i < file->headers.count; i++) {
        line(&lines, "#include <%s>", file->headers.items[i].data);
    }
    return lines.text.data;
}

/* From the top down: each reader, then its bodies. */
static void emit_functions(emitter *file) {
    size_t written = 0;
    for (size_t i = 0; i < file->plan->readers.count; i++) {
        const reader *planned = file->plan->readers.items[i];
        emit_reader(file, planned);
        for (value_form form = 0; form < FORM_COUNT; form++) {
            const body *part = planned->forms[form].body;
            if (part && part->id == written) {
                emit_body(file, part);
                written++;
            }
        }
    }
}

slice emit_source(const plan *readers, constraint_graph graph, const char *name) {
    arena *memory = readers->pool->memory;
    emitter file = {
        .memory = memory,
        .plan = readers,
        .prefix = name,
        .root = graph.root->place,
        .identifiers = map_new(memory),
        .constants_by_content = map_new(memory),
        .reader_names = ARENA_ARRAY(memory, const char *, readers->readers.count),
        .body_names = ARENA_ARRAY(memory, const char *, readers->bodies.count),
        .declarations = code_new(memory, 0),
        .constants = buffer_new(memory),
        .functions = buffer_new(memory),
    };
    need_header(&file, "schemac/validate.h");
    name_functions(&file);
    emit_functions(&file);
    const model_text model = emit_model(&file, graph);
    buffer out = buffer_new(memory);
    TEMPLATE(&out, "validator.c.in", {"name", name}, {"schema", schema_name(memory, graph.root)},
             {"includes", include_lines(&file)}, {"declarations", file.declarations.text.data},
             {"constants", file.constants.data}, {"functions", file.functions.data},
             {"rows", model.rows}, {"checks", model.checks}, {"root", file.reader_names[0]});
    return buffer_slice(&out);
}
