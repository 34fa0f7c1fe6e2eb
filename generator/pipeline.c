#include "pipeline.h"

#include "enrich/defaults.h"
#include "enrich/enrich.h"
#include "lower/lower.h"

/* Unions of thousands of objects take memory by the square of their width. */
#define MAX_MEMORY ((size_t)2 << 30)

static bool satisfies(void *judge, const constraint *rule, const place *value) {
    return value_satisfies(judge, rule, value);
}

static value_oracle default_oracle(job *work, const checked_schema *schema) {
    value_judge *judge = value_judge_new(work, schema);
    warn_of_failing_defaults(judge);
    return (value_oracle){satisfies, judge};
}

checked_schema pipeline_check(job *work, const subject *input) {
    arena_limit(work->memory, MAX_MEMORY);
    checked_schema schema = {.input = input};
    if (input) {
        schema.resolved = resolve_subject(work, input);
        schema.outcomes = rules_check(work, input, schema.resolved);
        schema.constraints = lower_subject(work, input, schema.resolved);
    }
    return schema;
}

code_part pipeline_generate(job *work, const checked_schema *schema, const char *name) {
    const unsigned with = work->settings.with;
    simplified *terms = simplify(work->memory, schema->constraints);
    warn_unsatisfiable(work, terms);
    term_list entries = {0};
    const enrichment *repairs =
        with & WITH_ENRICH ? enrich_plan(work, schema, terms, &entries) : NULL;
    type_graph *types = with & (WITH_DECODE | WITH_ENCODE)
                            ? choose_types(work, schema, terms, default_oracle(work, schema))
                            : NULL;
    const plan readers = plan_readers(terms, entries, with & WITH_DECODE ? types : NULL);
    emitter *file = emit_validator(work, &readers, schema->constraints, name);
    if (types) {
        emit_structs(file, types, with);
    }
    if (repairs) {
        enrich_emit(file, repairs);
    }
    const code_part part = emit_part(file);
    arena_limit(work->memory, 0);
    return part;
}
