/* A context with an arena and room for one error. */
#ifndef STRUCTS_FIXTURE_H
#define STRUCTS_FIXTURE_H

#include "sensor.h"
#include "testing.h"

#include <string.h>

typedef struct {
    schemac_context context;
    schemac_error error;
    char error_text[256];
    char arena[1024];
    sensor_document value;
} fixture;

static inline fixture *fresh(void) {
    static fixture room;
    memset(&room, 0xA5, sizeof room);
    room.context = (schemac_context){.arena = room.arena + 1, .arena_size = sizeof room.arena - 1};
    schemac_keep_errors(&room.context, &room.error, 1, room.error_text, sizeof room.error_text);
    return &room;
}

static inline schemac_status decode(fixture *room, const char *json) {
    return sensor_decode(json, strlen(json), &room->value, &room->context);
}

#define SENSOR(members) "{\"id\": \"S-001\", \"level\": 7, " members "}"

#endif
