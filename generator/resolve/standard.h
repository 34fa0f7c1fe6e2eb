/* The names that the standards give to their meta-schemas and vocabularies. */
#ifndef RESOLVE_STANDARD_H
#define RESOLVE_STANDARD_H

#include "resolve/keywords.h"

typedef struct {
    draft draft;
    const char *name;     /* the last part of its URI, and of its meta-schema's */
    unsigned contents;    /* a bit for each `vocabulary` of the keyword table */
    bool asserts_formats; /* no standard meta-schema has such a vocabulary */
} standard_vocabulary;

extern const standard_vocabulary standard_vocabularies[];
extern const size_t standard_vocabulary_count;

/* What the draft's URIs start with, such as "http://json-schema.org/draft-07/". */
const char *standard_base(draft version);

/* The draft that a URI without fragment lies under, over http or https, and the rest of the URI.
 * DRAFT_UNSTATED for any other URI. */
draft standard_draft(const char *uri, const char **rest);
/* The path of a URI at json-schema.org, or NULL. */
const char *standard_path(const char *uri);

/* The vocabulary whose URI has `folder` before its name: "vocab/" for its own, "meta/" for its
 * meta-schema's. NULL if there is none. */
const standard_vocabulary *standard_vocabulary_at(const char *uri, const char *folder);

#endif
