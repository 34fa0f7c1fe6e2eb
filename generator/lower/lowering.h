/* What the files of this stage share. */
#ifndef LOWER_LOWERING_H
#define LOWER_LOWERING_H

#include "lower/lower.h"
#include "resolve/dynamic.h"

/* A schema within one dynamic scope, and the constraint that stands for it. */
typedef struct {
    const place *schema;
    const dynamic_scope *scope;
    constraint *whole;
} instance;

/* An unevaluatedItems or unevaluatedProperties. It is lowered last, when all around it is known. */
typedef struct {
    const constraint *schema;
    constraint *holder; /* an empty ALL among the schema's operands */
    const constraint *operand;
    bool of_items;
} leftover;

typedef struct {
    job *work;
    arena *memory;
    const subject *input;
    const resolution *resolved;
    LIST(constraint *) constraints; /* by id */
    LIST(instance) instances;
    map *by_instance;
    map *patterns; /* by their text */
    LIST(leftover) leftovers;
    bool noted_formats;
} lowering;

/* lower.c */
constraint *new_constraint(lowering *state, schemac_kind kind, const place *at);
constraint *wrap_constraint(lowering *state, schemac_kind kind, const place *at,
                            const constraint *operand);
void add_operand(lowering *state, constraint *parent, const constraint *operand);
/* The constraint for a schema that `outer` applies. It is filled in later. */
const constraint *subschema(lowering *state, const instance *outer, const place *schema);
/* Reports at `blamed` and gives NULL if it does not compile. Equal texts give one pattern. */
const pattern *pattern_for(lowering *state, slice source, const place *blamed);

/* assertions.c and applicators.c: the constraint for one keyword, or NULL if it has none */
const constraint *lower_assertion(lowering *state, const instance *in, const place *value);
const constraint *lower_applicator(lowering *state, const instance *in, const place *value);
constraint *required_names(lowering *state, const place *names);
/* The value of a sound keyword of the instance's schema, or NULL. */
const place *sibling(const lowering *state, const instance *in, const char *name);
uint64_t count_value(const place *number);

/* formats.c: NULL if the format is not asserted */
const format_check *format_for(lowering *state, const place *name);

/* enrichment.c: `plain` as changed by nullable, multilingual and the envelope's required fields */
const constraint *with_enrichment(lowering *state, const instance *in, constraint *plain);

/* form.c */
void check_forms(job *work, const resolution *resolved);
/* Whether a keyword has force and a value of the right shape. */
bool is_sound(const resolution *resolved, const place *member);

/* ignored.c */
/* `harmless` gathers the unknown keys that are like no keyword. */
void warn_of_ignored(job *work, const resolution *resolved, map *harmless, const place *member);
void warn_of_idle_nullable(job *work, const resolution *resolved, const place *member);

/* loops.c: false, with a report, if constraints on one value form a loop or too long a chain */
bool check_chains(lowering *state);

/* unevaluated.c */
void lower_leftovers(lowering *state);

#endif
