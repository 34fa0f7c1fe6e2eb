/* libyaml's events, one at a time, with offsets in bytes and its faults as diagnostics. */
#ifndef LOAD_YAML_EVENTS_H
#define LOAD_YAML_EVENTS_H

#include "load/document.h"

#include <yaml.h>

typedef struct {
    job *work;
    const document *file;
    yaml_parser_t parser;
    yaml_event_t event; /* the current one */
    size_t offset;      /* of its start */
    size_t characters;  /* before that offset */
} yaml_events;

/* Both report and give false at a fault. Close the events whatever they give. */
bool yaml_events_open(yaml_events *events, job *work, const document *file);
bool yaml_events_next(yaml_events *events);
void yaml_events_close(yaml_events *events);

#endif
