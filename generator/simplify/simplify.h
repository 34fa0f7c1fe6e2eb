/* Turns constraints into terms: merges allOf, folds constants, shares equal subschemas, and
 * splits a term by the form of the value. */
#ifndef SIMPLIFY_SIMPLIFY_H
#define SIMPLIFY_SIMPLIFY_H

#include "simplify/term.h"

typedef struct {
    term_pool *pool;
    const term *root;
    constraint_list constraints; /* all that the root leads to */
    const term **by_constraint;  /* by its id */
    map *by_form;
} simplified;

simplified *simplify(arena *memory, constraint_graph graph);

/* What `formula` asks of a value of one form: connectives over the tests and selections for that
 * form, with no LATER or FORMS among them. */
const term *term_for_form(simplified *schema, const term *formula, value_form form);

/* Warns of subschemas that no value can satisfy. */
void warn_unsatisfiable(job *work, simplified *schema);

#endif
