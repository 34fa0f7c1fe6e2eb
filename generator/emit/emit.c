#include "emit/emit.h"

#include "base/template.h"
#include "emit/emitter.h"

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

emitter *emit_validator(const plan *readers, constraint_graph graph, const char *name) {
    arena *memory = readers->pool->memory;
    emitter *file = ARENA_NEW(memory, emitter);
    *file = (emitter){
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
        .more_header = buffer_new(memory),
        .more_source = buffer_new(memory),
    };
    need_header(file, "schemac/validate.h");
    name_functions(file);
    emit_functions(file);
    file->model = emit_model(file, graph);
    return file;
}

code_part emit_part(emitter *file) {
    buffer header = buffer_new(file->memory);
    buffer source = buffer_new(file->memory);
    TEMPLATE(&header, "validator.h.in", {"name", file->prefix}, {"more", file->more_header.data});
    TEMPLATE(&source, "validator.c.in", {"name", file->prefix},
             {"declarations", file->declarations.text.data}, {"constants", file->constants.data},
             {"functions", file->functions.data}, {"rows", file->model.rows},
             {"checks", file->model.checks}, {"root", file->reader_names[0]},
             {"more", file->more_source.data});
    return (code_part){buffer_slice(&header), buffer_slice(&source), file->public_headers,
                       file->headers};
}
