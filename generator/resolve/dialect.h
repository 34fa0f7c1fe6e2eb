/* The rules by which one schema is read: which keywords have force in it. */
#ifndef RESOLVE_DIALECT_H
#define RESOLVE_DIALECT_H

#include "load/subject.h"
#include "resolve/keywords.h"

typedef struct {
    draft draft;          /* DRAFT_UNSTATED is 2020-12 together with the older spellings */
    unsigned omitted;     /* a bit for each vocabulary that a custom meta-schema leaves out */
    bool asserts_formats; /* a custom meta-schema has the format-assertion vocabulary */
    openapi_version openapi;
    bool enrichment;
    bool envelope;
} dialect;

bool dialect_has(const dialect *rules, const keyword *word);
/* The keyword that a schema's member stands for, or NULL if it has no force. */
const keyword *dialect_keyword(const dialect *rules, const place *member);
/* The value of a schema's keyword, or NULL if it is absent or has no force. */
const place *dialect_member(const dialect *rules, const place *schema, const char *name);

/* Such as "draft 7" or "draft 2020-12". */
const char *draft_title(draft version);

#endif
