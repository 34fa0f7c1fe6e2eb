#include "pipeline.h"

#include "enrich/enrich.h"
#include "lower/lower.h"

checked_schema pipeline_check(job *work, const subject *input) {
    checked_schema schema = {.input = input};
    if (input) {
        schema.resolved = resolve_subject(work, input);
        schema.outcomes = rules_check(work, input, schema.resolved);
        schema.constraints = lower_subject(work, input, schema.resolved);
    }
    return schema;
}

code_part pipeline_generate(job *work, const checked_schema *schema, const char *name) {
    simplified *terms = simplify(work->memory, schema->constraints);
    warn_unsatisfiable(work, terms);
    term_list entries = {0};
    const enrichment *repairs =
        work->settings.with & WITH_ENRICH ? enrich_plan(work, schema, terms, &entries) : NULL;
    const plan readers = plan_readers(terms, entries);
    emitter *file = emit_validator(&readers, schema->constraints, name);
    if (repairs) {
        enrich_emit(file, repairs);
    }
    return emit_part(file);
}
