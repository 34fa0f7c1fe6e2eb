#include "emit/emit.h"

#include "base/template.h"
#include "emit/structs.h"

/* From the top down: each reader, then its bodies. */
static void emit_functions(emitter *file) {
    bool *written = ARENA_ARRAY(file->memory, bool, file->plan->bodies.count);
    for (size_t i = 0; i < file->plan->readers.count; i++) {
        const reader *planned = file->plan->readers.items[i];
        emit_reader(file, planned);
        for (value_form form = 0; form < FORM_COUNT; form++) {
            const body *part = planned->forms[form].body;
            if (part && !written[part->id]) {
                emit_body(file, part);
                written[part->id] = true;
            }
        }
    }
}

void emit_reserve_names(job *work, const char *prefix) {
    work->c_names = work->c_names ? work->c_names : map_new(work->memory);
    static const char *const fixed[] = {"validate", "decode", "encode", "enrich",       "merge",
                                        "document", "rows",   "model",  "validate_with"};
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++) {
        const char *name = arena_printf(work->memory, "%s_%s", prefix, fixed[i]);
        map_put(work->c_names, slice_of(name), ARENA_NEW(work->memory, size_t));
    }
}

emitter *emit_validator(job *work, const plan *readers, constraint_graph graph, const char *name) {
    arena *memory = work->memory;
    emit_reserve_names(work, name);
    emitter *file = ARENA_NEW(memory, emitter);
    *file = (emitter){
        .memory = memory,
        .plan = readers,
        .terms = readers->terms,
        .prefix = name,
        .root = graph.root->place,
        .identifiers = work->c_names,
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

void emit_structs(emitter *file, type_graph *types, unsigned with) {
    name_types(file, types);
    emit_types(file, types);
    if (with & WITH_DECODE) {
        emit_decode(file);
    }
    if (with & WITH_ENCODE) {
        emit_encode(file, types);
    }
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
                       file->headers,         file->reader_names[0], file->root_decoder};
}
