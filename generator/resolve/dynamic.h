/* $dynamicRef and $recursiveRef. Their targets depend on the way to them, which is known at
 * generation time: a scope holds just that part of the way which can still make a difference. */
#ifndef RESOLVE_DYNAMIC_H
#define RESOLVE_DYNAMIC_H

#include "resolve/resolve.h"

/* The most names that dynamic references look up and that several dynamic anchors have. */
enum { MAX_CONTESTED_NAMES = 64 };
/* The most ways in which those names may be settled. Each costs a copy of the schemas under it. */
enum { MAX_DYNAMIC_SCOPES = 4096 };

/* Equal scopes have one address. NULL is the scope in which nothing is settled yet. */
typedef struct dynamic_scope dynamic_scope;

/* Finds the anchors that compete, once every link is followed. */
void dynamic_connect(resolution *index);

/* The scope within `schema`, when it is applied from one whose scope is `outer`. */
const dynamic_scope *dynamic_enter(const resolution *resolved, const dynamic_scope *outer,
                                   const place *schema);

/* The target of any kind of reference within a scope, or NULL if it has none. */
const place *dynamic_target(const resolution *resolved, const dynamic_scope *scope,
                            const place *reference);

#endif
