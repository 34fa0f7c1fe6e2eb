/* All the schemas that bear on one value, and the step from there to a member or an item. */
#ifndef RULES_VIEW_H
#define RULES_VIEW_H

#include "rules/inspection.h"

typedef struct {
    const graph_node *node;
    bool certain; /* it applies whichever branches and conditions hold */
    bool tests;   /* it stands under `if` */
} candidate;

typedef LIST(candidate) candidate_list;

typedef struct {
    candidate_list declarations; /* the schemas given for the value */
    candidate_list applied;      /* those, and all that they apply to the same value */
} view;

/* Keeps each view once, so that a long array costs no more views than a short one. */
typedef struct viewer viewer;

viewer *viewer_new(const inspection *run);

const view *view_of(viewer *views, const graph_node *node);
/* A view without declarations says that nothing describes the member or item. */
const view *view_member(viewer *views, const view *object, slice key);
const view *view_item(viewer *views, const view *array, size_t index);
/* The same by one schema's own keywords, without those that it applies. */
const view *view_own_member(viewer *views, const graph_node *node, slice key);
const view *view_own_item(viewer *views, const graph_node *node, size_t index);

#endif
