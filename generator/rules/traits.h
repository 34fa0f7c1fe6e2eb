/* What a schema says of its value as a whole, through references and combinators. */
#ifndef RULES_TRAITS_H
#define RULES_TRAITS_H

#include "rules/inspection.h"

/* The longest chain of references and combinators that is followed. Beyond it, as around a loop,
 * nothing is known and so nothing is faulted. */
enum { MAX_TRAIT_DEPTH = 1000 };

typedef enum { MARK_EXPERTISE = 1 << 0, MARK_PRESERVE = 1 << 1, MARK_MULTILINGUAL = 1 << 2 } mark;

typedef struct {
    unsigned types;        /* the set of schemac_type that it allows */
    const place *typed_at; /* a `type` that narrows them, or NULL */
    unsigned marks;
} traits;

trait_table *trait_table_new(const inspection *run);
traits traits_of(const inspection *run, const graph_node *node);
/* Those of a value that two schemas apply to. */
traits traits_both(traits a, traits b);

/* Whether it describes an object, or an array of them. */
bool describes_objects(const inspection *run, const graph_node *node);

/* The schema's own `expertise`, or NULL. */
const place *expertise_of(const place *schema);

#endif
