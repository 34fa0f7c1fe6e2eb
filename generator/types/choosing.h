/* What the files of this stage share. */
#ifndef TYPES_CHOOSING_H
#define TYPES_CHOOSING_H

#include "types/types.h"

/* All that applies to one value, with allOf and references followed. */
typedef struct {
    constraint_list atoms;
    place_list schemas; /* that they come from, the nearest first */
} aspect;

typedef struct {
    job *work;
    arena *memory;
    const checked_schema *schema;
    simplified *terms;
    value_oracle defaults;
    type_graph *graph;
    map *by_identity;
    LIST(aspect) aspects; /* by type id */
    size_t *last_visits;  /* by constraint id */
    size_t visit;
} chooser;

/* aspect.c */
aspect aspect_of(chooser *state, constraint_list sources);
const term *aspect_rules(const chooser *state, aspect of);
/* A bit for each form of value that `formula` does not rule out. */
unsigned admitted_by(const chooser *state, const term *formula);
const term *term_behind(const chooser *state, const constraint *source);
/* The branches of a union that admit one of the forms. Any other constraint has none. */
constraint_list open_branches(const chooser *state, const constraint *source, unsigned forms);
/* For values of these forms: each union that leaves them one branch gives way to that branch. */
aspect aspect_narrowed(chooser *state, aspect whole, unsigned forms);
/* The nearest value of an annotation, or NULL. */
const place *aspect_annotation(const chooser *state, aspect of, const char *name);

/* types.c: a field for values of the `allowed` forms. `words` name its type if nothing better does.
 */
c_field field_for(chooser *state, const c_type *parent, aspect of, unsigned allowed, slice words);
c_type *new_type(chooser *state, const c_type *parent, aspect of);

/* scalars.c */
void define_number(const chooser *state, c_type *type);
void define_string(const chooser *state, c_type *type, aspect of);

/* containers.c */
void define_object(chooser *state, c_type *type, aspect of);
void define_list(chooser *state, c_type *type, aspect of);

/* choices.c: false if values of the type are all of one kind */
bool define_choice(chooser *state, c_type *type, aspect of);

/* For a property that only conditions declare: the first declaration that holds, or raw JSON. */
c_field conditional_field(chooser *state, const c_type *parent, constraint_list declarations,
                          slice key);

/* defaults.c */
const place *default_for(const chooser *state, aspect of, constraint_list declarations);
/* Drops the defaults that their fields' types cannot hold, and those that may have no end. */
void drop_unfit_defaults(const type_graph *graph);

/* layout.c */
void lay_out(arena *memory, type_graph *graph);

#endif
