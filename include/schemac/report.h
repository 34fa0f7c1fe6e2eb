/* Writes errors into the room that the caller gave. */
#ifndef SCHEMAC_REPORT_H
#define SCHEMAC_REPORT_H

#include <schemac/schemac.h>
#include <schemac/text.h>

/* The way to a value, from its end. */
typedef struct schemac_path {
    const struct schemac_path *parent; /* NULL for a part of the root */
    schemac_span key;                  /* `begin` is NULL for an item */
    size_t index;
} schemac_path;

/* The way to a constraint, from its end. */
typedef struct schemac_trail {
    const struct schemac_trail *parent;
    const char *step;
} schemac_trail;

typedef struct {
    schemac_context *context;
    char *next;
    size_t left;
    bool cut;
    schemac_error error; /* the one that is being written */
} schemac_report;

schemac_report schemac_report_to(schemac_context *context);

/* An error is begun, told its place in the document, given its message and ended. Beginning gives
 * false, and nothing follows, if there is no room. */
bool schemac_begin_error(schemac_report *report, size_t offset);
void schemac_say_path(schemac_report *report, const schemac_path *path);
void schemac_begin_message(schemac_report *report);
void schemac_end_error(schemac_report *report, const schemac_trail *trail);

void schemac_say(schemac_report *report, const char *words);
void schemac_say_count(schemac_report *report, uint64_t count);
/* The contents of a JSON string, without its escapes but for those of control characters. */
void schemac_say_text(schemac_report *report, schemac_span text);
/* JSON as it stands, shortened if it is long. */
void schemac_say_json(schemac_report *report, schemac_span json);

schemac_span schemac_span_of_string(const char *string);

#endif
