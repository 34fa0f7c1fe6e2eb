/* What a program that calls NAME_enrich or NAME_merge needs: the result and its report. */
#ifndef SCHEMAC_ENRICH_H
#define SCHEMAC_ENRICH_H

#include <schemac/schemac.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    SCHEMAC_TO_NUMBER,  /* "42" became 42 */
    SCHEMAC_TO_BOOLEAN, /* "True" became true */
    SCHEMAC_TO_STRING,  /* 75001 became "75001" */
    SCHEMAC_TO_ARRAY,   /* it had been sent as a string */
    SCHEMAC_TO_OBJECT,
    SCHEMAC_TO_MEMBER, /* of an enum, from another letter case */
    SCHEMAC_REMOVED,   /* a null that the field does not allow */
    SCHEMAC_DEFAULTED,
    SCHEMAC_FILLED, /* from an answer */
    SCHEMAC_IGNORED /* a part of an answer that is not for a gap of its domain */
} schemac_action;

/* A path is a JSON Pointer in the report's text room. It ends with a NUL, and has a size too,
 * since a key may hold one. */
typedef struct {
    const char *path;
    size_t path_size;
    const char *inferred; /* the type of the value that came: "string", "integer" and so on */
    schemac_action action;
} schemac_change;

/* A field that is absent or null. One whose parts lie in several domains is listed for each. */
typedef struct {
    const char *path;
    size_t path_size;
    const char *domain; /* or NULL */
    bool required;      /* the record is invalid without it */
    bool preserved;
} schemac_gap;

/* The caller sets the three rooms and their capacities. */
typedef struct {
    schemac_change *changes;
    size_t change_capacity;
    schemac_gap *gaps;
    size_t gap_capacity;
    char *text;
    size_t text_capacity;

    /* Set by each call. */
    size_t change_count;
    size_t gap_count;
    bool out_of_room; /* a change or a gap was left out */
} schemac_findings;

/* Start from all zeros. Only `text` and `capacity` have to be set. */
typedef struct {
    char *text; /* gets the record, with no NUL; it must not overlap the input */
    size_t capacity;
    schemac_findings *findings; /* NULL for no report */
    bool await_answers;         /* holds back the defaults of fields that have a domain */

    /* Set by each call. */
    size_t size;  /* written; or needed, if it is above the capacity and the status SCHEMAC_LIMIT */
    bool partial; /* with SCHEMAC_INVALID: the text is a sound record, but has required gaps */
} schemac_enrichment;

/* Such as "converted to a number". */
const char *schemac_action_name(schemac_action action);

#ifdef __cplusplus
}
#endif

#endif
