/* The keyword table. It drives the search for subschemas, the checks on a schema's own form,
 * lowering, and the standard meta-schemas. */
#ifndef RESOLVE_KEYWORDS_H
#define RESOLVE_KEYWORDS_H

#include "load/document.h"

typedef enum {
    VOCABULARY_CORE,
    VOCABULARY_APPLICATOR,
    VOCABULARY_UNEVALUATED, /* part of the applicators in 2019-09 */
    VOCABULARY_VALIDATION,
    VOCABULARY_META_DATA,
    VOCABULARY_FORMAT,
    VOCABULARY_CONTENT,
    VOCABULARY_EXTENSION /* in no standard: OpenAPI's and the enrichment schema's */
} vocabulary;

typedef enum {
    SHAPE_ANY,
    SHAPE_BOOLEAN,
    SHAPE_STRING,
    SHAPE_ARRAY,
    SHAPE_NUMBER,
    SHAPE_BOUND,   /* a number; in draft 4 a boolean that qualifies its neighbour */
    SHAPE_DIVISOR, /* a number above zero */
    SHAPE_COUNT,   /* an integer, not negative */
    SHAPE_PATTERN,
    SHAPE_URI,
    SHAPE_IDENTIFIER, /* a URI reference that names its schema */
    SHAPE_REFERENCE,  /* a URI reference to a schema */
    SHAPE_ANCHOR,
    SHAPE_VOCABULARIES,
    SHAPE_TYPES,
    SHAPE_VALUES, /* the array of `enum` */
    SHAPE_NAMES,
    SHAPE_NAMES_BY_NAME,
    SHAPE_SCHEMA,
    SHAPE_SCHEMA_OR_BOOLEAN, /* in draft 4 too, where a boolean is no schema */
    SHAPE_SCHEMAS,
    SHAPE_SCHEMA_OR_SCHEMAS,
    SHAPE_SCHEMAS_BY_NAME,
    SHAPE_SCHEMAS_BY_PATTERN,
    SHAPE_SCHEMAS_OR_NAMES_BY_NAME
} value_shape;

/* What a keyword does to the value that its schema judges. */
typedef enum {
    ROLE_ANNOTATION,  /* nothing */
    ROLE_IDENTITY,    /* nothing, but it names the schema or its dialect */
    ROLE_DEFINITIONS, /* nothing, but it holds schemas for references */
    ROLE_ASSERTION,
    ROLE_IN_PLACE, /* applies subschemas, or a reference's target, to the value itself */
    ROLE_ITEMS,
    ROLE_PROPERTIES,
    ROLE_KEYS
} keyword_role;

typedef struct {
    const char *name;
    draft first; /* the drafts whose standard has it */
    draft last;
    vocabulary vocabulary;
    value_shape shape;
    keyword_role role;
} keyword;

extern const keyword keyword_table[];
extern const size_t keyword_count;

/* NULL if no draft has a keyword of this name. */
const keyword *keyword_named(slice name);

bool keyword_is_in(const keyword *word, draft version);
/* Whether the drafts that dropped the keyword still reserve its name for the old use. */
bool keyword_is_reserved(const keyword *word);
/* The shape in one draft. With DRAFT_UNSTATED, that which covers all drafts. */
value_shape keyword_shape(const keyword *word, draft version);

bool place_is_schema(const place *value);

/* The schemas within a keyword's value, in file order: the value itself, its items or its members.
 * What is neither an object nor a boolean is left out. */
place_list keyword_subschemas(arena *memory, const keyword *word, const place *value);

#endif
