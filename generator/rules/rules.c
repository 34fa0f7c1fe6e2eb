/* Which rule applies when, and the run through them. */
#include "rules/rules.h"

#include "rules/paths.h"
#include "rules/traits.h"

typedef enum { ANY_KIND, ONLY_ENRICHMENT } rule_kinds;
typedef enum { ANY_SCOPE, ONLY_WITH_SAMPLES } rule_scope;

typedef struct {
    const char *title;
    rule_kinds kinds;
    rule_scope scope;
    void (*check)(const inspection *run);
    void (*advise)(const inspection *run); /* where the rule does not apply; may be NULL */
} rule;

static const rule rules[RULE_COUNT] = {
    {"expertise domains are few enough", ONLY_ENRICHMENT, ONLY_WITH_SAMPLES, check_domain_count,
     NULL},
    {"there is at least one property", ONLY_ENRICHMENT, ANY_SCOPE, check_has_property,
     warn_of_free_object},
    {"types are valid", ANY_KIND, ANY_SCOPE, check_type_names, NULL},
    {"references have targets", ANY_KIND, ANY_SCOPE, check_references, NULL},
    {"each expertise is a declared domain", ONLY_ENRICHMENT, ANY_SCOPE, check_expertise_is_declared,
     NULL},
    {"each field has an expertise", ONLY_ENRICHMENT, ONLY_WITH_SAMPLES, check_expertise_is_given,
     NULL},
    {"sample values fit their types", ANY_KIND, ONLY_WITH_SAMPLES, check_sample_types, NULL},
    {"sample keys are declared", ANY_KIND, ONLY_WITH_SAMPLES, check_sample_keys, NULL},
};

static place_list load_samples(job *work) {
    place_list samples = {0};
    for (size_t i = 0; i < work->settings.samples.count; i++) {
        const char *name = work->settings.samples.items[i];
        const size_t fatal_before = diagnostics_count(work->diagnostics, SEVERITY_FATAL);
        const place_list values = load_values(work, name);
        LIST_APPEND(work->memory, samples, values);
        if (!values.count && diagnostics_count(work->diagnostics, SEVERITY_FATAL) == fatal_before) {
            /* The schema is not at fault, so it must not count as failed. */
            report(work, SEVERITY_FATAL, NULL, "the sample %s cannot be used", name);
        }
    }
    return samples;
}

static const char *reason_to_skip(const inspection *run, const rule *of) {
    if (of->kinds == ONLY_ENRICHMENT && run->input->kind != KIND_ENRICHMENT) {
        return "not an enrichment schema";
    }
    return of->scope == ONLY_WITH_SAMPLES && !run->samples.count ? "no sample" : NULL;
}

static rule_outcome run_rule(const inspection *run, unsigned number) {
    const rule *of = &rules[number - 1];
    const diagnostics *all = run->work->diagnostics;
    const size_t first = diagnostics_list(all).count;
    const size_t errors_before = diagnostics_count(all, SEVERITY_ERROR);
    const char *skipped = reason_to_skip(run, of);
    if (!skipped) {
        of->check(run);
    } else if (of->advise) {
        of->advise(run);
    }
    const diagnostic_list reported = diagnostics_list(all);
    for (size_t i = first; i < reported.count; i++) {
        reported.items[i]->rule = number;
    }
    const size_t errors = diagnostics_count(all, SEVERITY_ERROR) - errors_before;
    if (errors) {
        return (rule_outcome){
            of->title, RULE_FAILED,
            arena_printf(run->memory, "%zu %s", errors, errors == 1 ? "error" : "errors")};
    }
    return (rule_outcome){of->title, skipped ? RULE_SKIPPED : RULE_PASSED, skipped};
}

rule_outcomes rules_check(job *work, const subject *input, const resolution *resolved) {
    inspection run = {.work = work,
                      .memory = work->memory,
                      .input = input,
                      .resolved = resolved,
                      .graph = graph_of(work->memory, input, resolved),
                      .samples = load_samples(work)};
    run.traits = trait_table_new(&run);
    run.paths = chart_paths(&run, NULL);
    rule_outcomes outcomes;
    for (unsigned number = 1; number <= RULE_COUNT; number++) {
        outcomes.rules[number - 1] = run_rule(&run, number);
    }
    return outcomes;
}
