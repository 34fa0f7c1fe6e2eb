/* The constraints as the rows of schemac/model.h, in memory. The operands of a constraint are a
 * block of rows, and equal blocks are made once. */
#ifndef EMIT_ROWS_H
#define EMIT_ROWS_H

#include "lower/constraint.h"

typedef struct {
    schemac_kind kind;
    size_t count;
    size_t first;
    slice step;
    slice text;
} row;

typedef LIST(row) row_list;

/* A pattern or a format. */
typedef struct {
    const pattern *pattern;
    const format_check *format;
    const place *origin;
} row_check;

typedef struct {
    row_list rows;
    LIST(row_check) checks;

    arena *memory;
    map *blocks;         /* their contents to their first row */
    map *by_names;       /* a PROPERTIES row for each list of names */
    row **by_id;         /* without the step */
    size_t *target_rows; /* by constraint id, plus one: the rows that references lead to */
    constraint_list targets;
    size_t finished_targets;
    map *check_numbers;
} row_table;

row_table *row_table_new(arena *memory, constraint_graph graph);

/* Adds the rows for a constraint and all that it leads to, and gives the number of its own. */
size_t row_table_add(row_table *state, const constraint *root);

#endif
