/* Schemas with documents to judge, what is expected of each, and what came of it. */
#ifndef RUNNER_CASES_H
#define RUNNER_CASES_H

#include "base/text.h"

#include <schemac/schemac.h>

typedef LIST(const char *) word_list;

/* A set of schemac_status values. */
#define STATUS_BIT(status) (1U << (status))

/* Named as in `schemac validate --output json`. In an expected error, a field whose `data` is NULL
 * may be anything. */
enum { INSTANCE_LOCATION, KEYWORD_LOCATION, MESSAGE, OFFSET, ERROR_FIELD_COUNT };
extern const char *const error_field_names[ERROR_FIELD_COUNT];

typedef struct {
    slice fields[ERROR_FIELD_COUNT];
} error_fields;

typedef LIST(error_fields) error_list;

typedef struct {
    const char *description;
    slice text;
    size_t max_depth;
    bool scratch;
    unsigned statuses;
    bool states_errors;
    error_list errors;
    const char *miss; /* NULL if all was as expected */
} test_case;

typedef struct {
    const char *name;
    slice text;
} named_text;

typedef struct {
    const char *file;
    const char *description;
    named_text schema;
    LIST(named_text) files; /* laid beside the schema */
    const char *place;      /* the JSON Pointer of the schema in its file, or NULL */
    word_list options;      /* for `schemac compile` */
    const char *refusal;    /* part of the expected message, or NULL */
    const char *warning;    /* the same; empty if there must be no message */
    LIST(test_case) tests;

    const char *folder; /* where its files and its generated code lie */
    const char *name;   /* of its validator */
    size_t code_size;   /* 0 unless there is code to run */
    bool refused;       /* against expectation */
    const char *miss;   /* a fault that leaves all its tests unjudged, or NULL */
} group;

typedef LIST(group) group_list;

/* Each adds the groups that one file or folder holds. */
typedef void layout_reader(arena *memory, const char *path, group_list *groups);
layout_reader read_case_file, read_data_set, read_parsing_folder, read_yaml_twins;

#endif
