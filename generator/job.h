/* What every stage is given: memory, the user's settings and somewhere to report faults. */
#ifndef JOB_H
#define JOB_H

#include "base/map.h"

typedef enum { DRAFT_UNSTATED, DRAFT_4, DRAFT_6, DRAFT_7, DRAFT_2019_09, DRAFT_2020_12 } draft;
typedef enum { KIND_DETECT, KIND_PLAIN, KIND_ENRICHMENT, KIND_TOOLS } schema_kind;
typedef enum { FORMATS_BY_DRAFT, FORMATS_ON, FORMATS_OFF } format_mode;

typedef enum { WITH_DECODE = 1 << 0, WITH_ENCODE = 1 << 1, WITH_ENRICH = 1 << 2 } extra;
typedef enum {
    TARGET_NONE,
    TARGET_OPENAI,
    TARGET_OPENAI_CHAT,
    TARGET_XAI,
    TARGET_ANTHROPIC,
    TARGET_GEMINI,
    TARGET_MCP
} vendor_target;

/* An option of the form KEY=VALUE. */
typedef struct {
    const char *key;
    const char *value;
} assignment;

typedef struct {
    const char *schema; /* a file, or FILE#POINTER */
    const char *tool;   /* NULL unless given */
    draft draft;
    schema_kind kind;
    format_mode formats;
    unsigned with; /* a set of `extra` */
    vendor_target target;
    slice_list ignored; /* the names of advice that is turned off */
    LIST(const char *) samples;
    LIST(assignment) folders;        /* --resolve URI_PREFIX=DIR */
    LIST(assignment) custom_formats; /* --format NAME=C_FUNCTION */
} settings;

typedef struct diagnostics diagnostics;
typedef struct document document;

typedef struct {
    arena *memory;
    settings settings;
    diagnostics *diagnostics;
    map *c_names; /* those that are taken in the generated file, or NULL before the first */
    LIST(const document *) documents; /* every file read, in order: the depfile lists them */
} job;

#endif
