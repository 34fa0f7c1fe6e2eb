/* A schema without drafts or spellings: a graph of constraints, each with its place in the file.
 * A constraint on one type holds for values of every other type. A cycle always passes through a
 * constraint on items or properties, so it consumes input. */
#ifndef LOWER_CONSTRAINT_H
#define LOWER_CONSTRAINT_H

#include "load/document.h"
#include "pattern/pattern.h"

#include <schemac/model.h>

#define UNBOUNDED UINT64_MAX

/* How a format is checked: `bool function(schemac_span text)`. */
typedef struct {
    slice name;
    const char *function;
    const char *header; /* such as "schemac/formats/time.h"; NULL for the user's own function */
} format_check;

typedef struct constraint constraint;
typedef LIST(const constraint *) constraint_list;

/* schemac_kind says which of the fields each kind uses. */
struct constraint {
    schemac_kind kind;
    size_t id; /* dense, from 0 */
    /* The schema for the ALL that stands for a whole schema, the keyword's value otherwise. An
     * operand stands at or below its parent's place, except under REF and in an IF's condition. */
    const place *place;
    constraint_list operands;
    slice_list names; /* distinct */
    pattern_list patterns;
    place_list values;
    unsigned types; /* schemac_type bits */
    slice number;   /* exact JSON text */
    uint64_t least; /* counts too large for 64 bits are UNBOUNDED */
    uint64_t most;
    const format_check *format;
};

/* Whether its operands judge the value itself, not parts of it. */
static inline bool constraint_is_in_place(const constraint *source) {
    return source->kind <= SCHEMAC_DEPENDENT;
}

typedef struct {
    const constraint *root;
    size_t count; /* above every id */
} constraint_graph;

#endif
