/* What the rules share while they run, and each rule's entry point. */
#ifndef RULES_INSPECTION_H
#define RULES_INSPECTION_H

#include "load/diagnostics.h"
#include "rules/graph.h"

typedef struct path path;
typedef struct trait_table trait_table;

typedef struct {
    job *work;
    arena *memory;
    const subject *input;
    const resolution *resolved;
    schema_graph graph;
    const path **paths; /* by node */
    trait_table *traits;
    place_list samples;
} inspection;

/* Each reports its faults. The caller marks them with the rule's number. */
void check_domain_count(const inspection *run);
void check_has_property(const inspection *run);
void check_type_names(const inspection *run);
void check_references(const inspection *run);
void check_expertise_is_declared(const inspection *run);
void check_expertise_is_given(const inspection *run);
void check_sample_types(const inspection *run);
void check_sample_keys(const inspection *run);

/* Rule 2 where it is no more than a warning. */
void warn_of_free_object(const inspection *run);

#endif
