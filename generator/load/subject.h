/* Finds the schema in what the user named: a file, a place in one, a tool or an envelope. */
#ifndef LOAD_SUBJECT_H
#define LOAD_SUBJECT_H

#include "load/document.h"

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

/* Reports and gives NULL if there is no schema to work on. */
const subject *load_subject(job *work);

#endif
