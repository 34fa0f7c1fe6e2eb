/* The constant tables that drive enrichment. They say where each subschema applies and how it is
 * annotated. Whether a value is valid is always left to a generated reader. */
#ifndef SCHEMAC_ENRICH_TABLES_H
#define SCHEMAC_ENRICH_TABLES_H

#include <schemac/inference.h>
#include <schemac/validate.h>

/* `count` of the tables' `links`, from `first` on. Each link is the number of a row. */
typedef struct {
    uint32_t first;
    uint32_t count;
} schemac_links;

typedef enum {
    /* Of fields and shapes: why even a valid value has to be looked into. */
    SCHEMAC_HAS_DEFAULTS = 1 << 0,
    SCHEMAC_HAS_MEMBERS = 1 << 1, /* which may be gaps */

    /* Of fields and members. */
    SCHEMAC_IS_PRESERVED = 1 << 2,
    SCHEMAC_IS_KEY = 1 << 3,

    /* Of members. */
    SCHEMAC_IS_REQUIRED = 1 << 4,
    SCHEMAC_IS_DECLARED = 1 << 5,  /* by `properties`, with a schema that some value may pass */
    SCHEMAC_DEFAULT_FITS = 1 << 6, /* the generator has judged it by all of the member's fields */

    /* Of shapes: a container is valid if its parts are, and no required member is absent. */
    SCHEMAC_IS_WHOLE = 1 << 7,

    /* Of fields. */
    SCHEMAC_TAKES_ANY_STRING = 1 << 8
} schemac_flag;

typedef struct {
    const char *text;
    uint32_t size;
} schemac_literal;

/* One subschema. */
typedef struct {
    schemac_read_function *read;
    /* These accept a valid value that needs no default; the second only one without gaps too. Each
     * may be NULL. */
    schemac_read_function *read_finished[2];
    uint8_t types; /* the schemac_type bits that some valid value may have */
    uint16_t flags;
    uint32_t object; /* its shape for each kind of container; 0 if it has none */
    uint32_t array;
    uint32_t domain;            /* 0 for none */
    const char *const *strings; /* of its enums, as JSON, up to a NULL; or NULL */
} schemac_field;

/* A property that a shape names. */
typedef struct {
    schemac_literal name; /* escaped as in JSON */
    uint16_t flags;
    schemac_links fields;
    schemac_links domains;    /* its own, and those of its parts */
    schemac_literal fallback; /* its default as JSON; the text is NULL if it has none */
} schemac_member;

/* A field for items, or for properties that the shape does not name. */
typedef struct {
    uint32_t field;
    uint32_t least; /* of the indexes; UINT32_MAX as `most` means no end */
    uint32_t most;
    schemac_links matched; /* checks that the key has to pass, and to fail */
    schemac_links unmatched;
} schemac_selection;

/* More shapes, of which the value decides. */
typedef struct {
    schemac_read_function *condition; /* NULL for a union */
    schemac_links branches;           /* fields; for a condition, the shapes of `then` and `else` */
} schemac_choice;

/* What a subschema, with all that it refers to, says of the parts of an object or of an array. */
typedef struct {
    /* A member's place in the shape, from 1, for a key that `in` has just read; 0 for any other
     * key. NULL if the shape has no members. */
    uint32_t (*place_of)(const schemac_reader *in, schemac_span key);
    uint16_t flags;
    uint32_t first_member;
    uint32_t member_count;
    schemac_links watched; /* the places of the members that are required or have a default */
    schemac_links selections;
    schemac_links choices;
} schemac_shape;

typedef struct {
    const schemac_field *fields; /* the first is the root */
    const schemac_shape *shapes;
    const schemac_member *members;
    const schemac_selection *selections;
    const schemac_choice *choices;
    schemac_check *const *checks;
    const char *const *domains; /* from 1, up to a NULL */
    const uint32_t *links;
    size_t default_size; /* the most text that defaults add to one object */
    const schemac_model *model;
} schemac_tables;

#endif
