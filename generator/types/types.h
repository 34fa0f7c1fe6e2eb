/* Chooses the C types that hold a schema's values. A type has room for every valid value, as far
 * as C's numbers reach, and often for invalid ones too. */
#ifndef TYPES_TYPES_H
#define TYPES_TYPES_H

#include "lower/lowered.h"
#include "simplify/simplify.h"

/* A larger string, array or member lies in the arena. */
enum { MOST_INLINE_BYTES = 65536 };

typedef enum {
    TYPE_RAW, /* a span of JSON */
    TYPE_BOOLEAN,
    TYPE_INTEGER,
    TYPE_DOUBLE,
    TYPE_TEXT,   /* char[capacity] */
    TYPE_STRING, /* in the arena */
    TYPE_ENUM,
    /* Each of these is a struct. */
    TYPE_OBJECT,
    TYPE_ENTRY, /* a key, and `item` */
    TYPE_ARRAY,
    TYPE_NULLABLE, /* null, or its one field */
    TYPE_CHOICE    /* one of its fields */
} type_kind;

typedef struct c_type c_type;

/* A part of a struct. */
typedef struct {
    c_type *type;
    slice key;             /* a property's name, or what to call an alternative */
    const place *schema;   /* where it is declared, or NULL */
    slice description;     /* may be empty */
    const place *fallback; /* its default, or NULL */
    bool optional;
    bool indirect;      /* a pointer into the arena */
    const term *branch; /* if not NULL, what tells it from other alternatives of its form */
    const char *name;   /* in C */
} c_field;

struct c_type {
    type_kind kind;
    size_t id;
    unsigned forms;    /* a bit for each value_form that it holds */
    const term *rules; /* what the schema asks of its values */
    const place *schema;
    slice title; /* what to call it */
    slice description;
    const c_type *parent; /* where it was first met, or NULL */
    const char *name;     /* in C, for an enum or a struct */

    unsigned bits; /* of an integer */
    bool is_signed;
    slice_list values;      /* of an enum */
    const char **constants; /* their names in C */
    uint64_t capacity;      /* of text or an array that lies inline, else 0 */

    LIST(c_field) fields;
    map *by_key;       /* an object's fields */
    c_field item;      /* of an array or an entry; an object's entries, if it has any */
    bool keeps_others; /* an object keeps members that it has no field for as raw JSON */

    bool is_conditional; /* a choice among branches that may be of any form */

    /* Of a container: whether `rules` ask no more than its fields, their rules and a count. */
    bool is_plain;
    bool uses_arena;
    uint64_t size;         /* roughly, in bytes */
    uint64_t longest_json; /* less members that it has no field for; or UNBOUNDED */
};

typedef LIST(c_type *) type_list;

typedef struct {
    c_field root;
    type_list types;   /* from the root on */
    type_list ordered; /* each after those that it holds inline */
} type_graph;

/* Tells whether a value in the schema's file satisfies a constraint. */
typedef struct {
    bool (*satisfies)(void *judge, const constraint *rule, const place *value);
    void *judge;
} value_oracle;

type_graph *choose_types(job *work, const checked_schema *schema, simplified *terms,
                         value_oracle defaults);

/* Whether a field's default is a constant of C. Any other is decoded from its JSON. */
bool field_default_is_constant(const c_field *field);

static inline bool type_is_struct(const c_type *type) {
    return type->kind >= TYPE_OBJECT;
}

#endif
