/* One model for JSON and YAML: jansson's values, each with its place in the file. */
#ifndef LOAD_DOCUMENT_H
#define LOAD_DOCUMENT_H

#include "base/map.h"
#include "job.h"

#include <jansson.h>
#include <schemac/schemac.h>
#include <sys/types.h>

/* Limits for one file. */
enum {
    MAX_FILE_SIZE = 64 << 20,
    MAX_FILE_VALUES = 2000000,
    MAX_FILE_DEPTH = SCHEMAC_MAX_DEPTH,
    MAX_ALIASED_VALUES = 1000000, /* that YAML aliases and merge keys copy */
    MAX_RADIX_DIGITS = 1000       /* of a hexadecimal or octal number */
};

/* A value where it stands. Each has one address, so a pointer to it is its identity. */
typedef struct place {
    json_t *json; /* a number is a JSON_REAL whose value is not to be used: read `text` */
    const document *document;
    const struct place *parent; /* NULL at the root */
    slice key;                  /* in the parent, if that is an object */
    size_t index;               /* in the parent */
    slice text;        /* a string unescaped, or any other scalar as JSON spells it; then a NUL */
    size_t offset;     /* of the value in the document's text */
    size_t key_offset; /* of its key, or `offset` if it has none */
    LIST(const struct place *) children; /* items or members, in the file's order */
    map *by_key;                         /* to the index of each member, if there are many */
} place;

typedef LIST(const place *) place_list;

/* Both count from 1, and a column counts characters. */
typedef struct {
    size_t line;
    size_t column;
} position;

struct document {
    const char *path; /* as the user or a reference named it */
    slice text;
    const place *root;
    const position *milestones; /* see position.h */
    dev_t device;               /* with `inode`, tells one file under two names */
    ino_t inode;
    bool supplied;    /* see supply_file */
    bool by_lines;    /* it is read as JSON Lines, and has no root */
    place_list lines; /* then their values, each in a document of its own; none if one is faulty */
    size_t lines_before; /* in the file, for such a document */
};

/* Reads a JSON or YAML file, once for each job. Reports and gives NULL if it cannot; `wanted_by`,
 * which may be NULL, is the reference that is blamed for a missing file. */
const document *load_file(job *work, const char *path, const place *wanted_by);
/* The same for text in memory. `path` names it in diagnostics and its ending selects YAML. */
const document *load_text(job *work, const char *path, slice text);
/* The one value of a file, or each line's if its name says JSON Lines. Reports and gives none if it
 * cannot be read. */
place_list load_values(job *work, const char *path);

/* Has text stand in for a file, before the job reads any. Such a job reads nothing from the disk: a
 * schema that a model wrote cannot fetch the user's other files. */
void supply_file(job *work, const char *path, slice text);
void supply_lines(job *work, const char *path, slice text);

/* Whether the name ends in .yaml or .yml. */
bool path_is_yaml(const char *path);
/* Whether it ends in .jsonl or .ndjson. */
bool path_is_lines(const char *path);

/* Where a byte of the document's text stands, in constant time. */
position document_position(const document *file, size_t offset);

/* NULL if `object` is NULL, is no object or lacks the member. */
const place *place_member(const place *object, const char *key);
const place *place_find(const place *object, slice key);
bool place_is_container(const place *value);
/* Whether `value`, which may be NULL, is that string. */
bool place_is_string(const place *value, const char *string);
/* Follows a JSON Pointer that is already percent-decoded. NULL if it leads nowhere. */
const place *place_follow(const place *from, slice pointer);
/* Appends the JSON Pointer from `ancestor`, or from the root if that is NULL, to `to`. */
void place_write_pointer(buffer *out, const place *ancestor, const place *to);
/* Appends the value as JSON on one line, with numbers as they were spelled. */
void place_write_json(buffer *out, const place *value);

#endif
