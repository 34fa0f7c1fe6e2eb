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

#endif
