/* A schema as constant tables, for the work that follows a refusal. */
#ifndef SCHEMAC_MODEL_H
#define SCHEMAC_MODEL_H

#include <schemac/text.h>

typedef enum {
    SCHEMAC_NULL = 1 << 0,
    SCHEMAC_BOOLEAN = 1 << 1,
    SCHEMAC_INTEGER = 1 << 2, /* by value: 1.0 is one */
    SCHEMAC_NUMBER = 1 << 3,  /* any number, integers too */
    SCHEMAC_STRING = 1 << 4,
    SCHEMAC_ARRAY = 1 << 5,
    SCHEMAC_OBJECT = 1 << 6,
    SCHEMAC_PLAIN_INTEGER = 1 << 7 /* draft 4: written without fraction or exponent */
} schemac_type;

/* The kinds of constraint, each with what it asks of a value. */
typedef enum {
    SCHEMAC_ALL,       /* every operand holds; with none it is `true` */
    SCHEMAC_ANY,       /* some operand holds; with none it is `false` */
    SCHEMAC_ONE,       /* exactly one operand holds */
    SCHEMAC_NOT,       /* the operand fails */
    SCHEMAC_IF,        /* three operands: the second holds if the first does, else the third */
    SCHEMAC_REF,       /* the operand, which stands elsewhere, holds */
    SCHEMAC_DEPENDENT, /* the operand holds for an object that has the one name */

    SCHEMAC_TYPE, /* it has one of the types */
    SCHEMAC_ENUM, /* it equals one of the values */

    SCHEMAC_MINIMUM, /* against the number */
    SCHEMAC_MAXIMUM,
    SCHEMAC_EXCLUSIVE_MINIMUM,
    SCHEMAC_EXCLUSIVE_MAXIMUM,
    SCHEMAC_MULTIPLE_OF,

    SCHEMAC_LENGTH,  /* from least to most code points */
    SCHEMAC_PATTERN, /* the one pattern matches */
    SCHEMAC_FORMAT,

    SCHEMAC_ITEM_COUNT, /* from least to most items */
    SCHEMAC_UNIQUE_ITEMS,
    SCHEMAC_ITEMS,    /* the operand holds for each item whose index is from least to most */
    SCHEMAC_CONTAINS, /* the operand holds for from least to most items */

    SCHEMAC_PROPERTY_COUNT,     /* from least to most properties */
    SCHEMAC_REQUIRED,           /* it has all of the names */
    SCHEMAC_PROPERTIES,         /* each operand holds for the property with the name beside it */
    SCHEMAC_PATTERN_PROPERTIES, /* the operand holds where the key matches the one pattern */
    SCHEMAC_OTHER_PROPERTIES,   /* the operand holds where the key fits no name and no pattern */
    SCHEMAC_PROPERTY_NAMES      /* the operand holds for each key */
} schemac_kind;

/* Whether a number meets a bound of this kind, given the sign of their comparison. */
static inline bool schemac_relation_holds(schemac_kind bound, int order) {
    if (!order) {
        return bound == SCHEMAC_MINIMUM || bound == SCHEMAC_MAXIMUM;
    }
    return (order > 0) == (bound == SCHEMAC_MINIMUM || bound == SCHEMAC_EXCLUSIVE_MINIMUM);
}

/* One constraint. Its operands are the `count` rows from `first` on, with these exceptions:
 * TYPE has its types in `first`; PATTERN and FORMAT have the index of their check there; ENUM has
 * the number of its values in `count`; PATTERN_PROPERTIES has a PATTERN after its operand; and
 * OTHER_PROPERTIES has a PROPERTIES with the names after its operand, then a PATTERN for each. */
typedef struct {
    unsigned kind : 6;
    unsigned count : 26;
    uint32_t first;
    const char *step; /* its place, from its parent's; escaped as in JSON */
    /* As JSON: a number; an array of values, of required names, or of least and most. Without
     * the quotes: a pattern, a format, or the name of a DEPENDENT or of an operand of PROPERTIES,
     * which are sorted by it. */
    const char *text;
} schemac_row;

typedef bool schemac_check(schemac_span text);

typedef struct schemac_model {
    const schemac_row *rows; /* the first is the root */
    schemac_check *const *checks;
    /* Stands in for `checks` where the generator judges a value, before anything is compiled. */
    bool (*interpret)(const struct schemac_model *model, size_t check, schemac_span text);
} schemac_model;

#endif
