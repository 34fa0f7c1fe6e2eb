/* Builds the model for the readers of JSON and YAML, and holds both to the same limits. */
#ifndef LOAD_TREE_H
#define LOAD_TREE_H

#include "load/diagnostics.h"

typedef struct {
    job *work;
    const document *file;
    size_t value_count;
    bool unique_keys; /* the format itself forbids repeated keys */
    bool failed;      /* a fault was reported, but reading goes on to find more */
} tree;

/* Whether one more value fits, inside `depth` arrays and objects, itself included. Reports if
 * not. */
bool tree_admits(tree *built, size_t depth, size_t offset);
void tree_report_depth(tree *built, size_t offset);

/* `text` is a scalar's, as place.text has it, and outlives the job. */
place *tree_value(tree *built, json_type type, slice text, size_t offset);

void tree_add_item(tree *built, place *array, place *item);
/* Sees to repeated keys. */
void tree_add_member(tree *built, place *object, slice key, size_t key_offset, place *member);

#endif
