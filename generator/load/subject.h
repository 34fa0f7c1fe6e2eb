/* Finds the schema in what the user named: a file, a place in one, a tool or an envelope. */
#ifndef LOAD_SUBJECT_H
#define LOAD_SUBJECT_H

#include "load/tools.h"

typedef enum { OPENAPI_NONE, OPENAPI_3_0, OPENAPI_3_1 } openapi_version;

typedef struct {
    schema_kind kind;
    const place *root;       /* the schema that documents are judged by */
    const place *resource;   /* what "#" means in it: the file's root, or a tool's arguments */
    const place *domains;    /* the map of expertise domains, or NULL */
    slice tool_name;         /* for KIND_TOOLS */
    bool envelope;           /* see docs/rules.md: null keywords are absent, `required` implied */
    openapi_version openapi; /* of the file around `root` */
} subject;

typedef struct {
    LIST(const subject *) subjects; /* one, or one for each tool; none after a fault */
    tool_list tools;                /* none unless the kind is KIND_TOOLS */
    const place *source;            /* what the user named, or NULL if --tool picked from it */
} subject_set;

/* Every tool, unless --tool picks one. Reports if there is no schema to work on. */
subject_set load_subjects(job *work);

/* The same where only one will do. Reports and gives NULL if there is none, or several. */
const subject *load_subject(job *work);

#endif
