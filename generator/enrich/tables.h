/* The tables of schemac/enrich/tables.h while they are planned. */
#ifndef ENRICH_TABLES_H
#define ENRICH_TABLES_H

#include "enrich/defaults.h"
#include "enrich/enrich.h"

#include <schemac/enrich/tables.h>

typedef struct layout layout; /* a schemac_shape */
typedef LIST(layout *) layout_list;

#define NO_ENTRY SIZE_MAX

/* The two forms that have parts come first among the forms. */
enum { CONTAINER_FORMS = FORM_ARRAY + 1 };

typedef struct {
    size_t number;
    const constraint *source; /* the first of those that it stands for */
    size_t entry;             /* among the plan's readers */
    size_t finished[2];       /* the same without and with a report, or NO_ENTRY */
    bool is_part;             /* or the root; and not only a branch */
    unsigned types;
    unsigned flags;
    layout *layouts[CONTAINER_FORMS]; /* each may be NULL */
    size_t domain;
    slice_list strings;
} field;

typedef LIST(field *) field_list;

typedef struct {
    slice name;
    unsigned flags;
    field_list fields;
    index_list domains;
    const place *fallback; /* or NULL */
} property;

typedef struct {
    field *field;
    const constraint *source; /* ITEMS, PATTERN_PROPERTIES or OTHER_PROPERTIES */
} selection;

typedef struct {
    const constraint *source;
    field_list branches; /* of a union */
    layout_list layouts; /* those of the branches, or of `then` and `else`; each may be NULL */
    size_t condition;    /* the entry of its reader, if there are no branches */
} choice;

struct layout {
    size_t number; /* from 1 */
    value_form form;
    const place *origin;
    constraint_list keywords; /* that say something of the parts */
    unsigned flags;
    LIST(property *) properties;
    map *by_name;
    LIST(selection) selections;
    LIST(choice) choices;
    index_list domains; /* of all the fields within */
};

struct enrichment {
    field_list fields; /* the first is the root */
    layout_list layouts;
    slice_list domains; /* the first is a blank for none */
    size_t default_size;
};

/* What the files that plan share. */
typedef struct {
    job *work;
    arena *memory;
    simplified *terms;
    term_list *entries;
    annotator *annotations;
    value_judge *judge;
    enrichment *tables;
    field **fields_by_id;
    map *fields_by_content;
    map *layouts_by_source;
    map *layouts_by_content;
    map *domain_numbers;
} table_planner;

/* fields.c */
field *field_of_schema(table_planner *state, const constraint *schema);
/* Whether the schema allows all, and has neither parts nor annotations. */
bool says_nothing(table_planner *state, const constraint *schema);
size_t entry_for(table_planner *state, const term *formula);
size_t domain_number(table_planner *state, slice name);

/* layouts.c */
bool admits(table_planner *state, const constraint *source, value_form form);
/* NULL if the constraint says nothing of the parts. A new one waits for fill_layout. */
layout *layout_for(table_planner *state, const constraint *source, value_form form);
void fill_layout(table_planner *state, layout *shape);

/* reach.c: what lies within each layout, through any depth */
void drop_endless_defaults(table_planner *state);
void spread_traits(table_planner *state);

/* finished.c */
void plan_finished_readers(table_planner *state, size_t constraint_count);

#endif
