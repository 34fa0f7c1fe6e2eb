#include "pipeline.h"

#include "lower/lower.h"

checked_schema pipeline_check(job *work) {
    checked_schema schema = {.input = load_subject(work)};
    if (schema.input) {
        const resolution *resolved = resolve_subject(work, schema.input);
        schema.outcomes = rules_check(work, schema.input, resolved);
        schema.constraints = lower_subject(work, schema.input, resolved);
    }
    return schema;
}

generated_code pipeline_generate(job *work, const checked_schema *schema, const char *name) {
    simplified *terms = simplify(work->memory, schema->constraints);
    warn_unsatisfiable(work, terms);
    const plan readers = plan_readers(terms, (term_list){0});
    return emit_files(emit_validator(&readers, schema->constraints, name));
}
