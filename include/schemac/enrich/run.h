/* The state of one call, and the text that it writes. The output is the input with edits spliced
 * in, so whatever lies between two edits is copied in one piece, and only when the second comes. */
#ifndef SCHEMAC_ENRICH_RUN_H
#define SCHEMAC_ENRICH_RUN_H

#include <schemac/enrich.h>
#include <schemac/enrich/tables.h>
#include <schemac/report.h>

enum {
    /* For the subschemas that apply side by side, summed over the containers that are open. */
    SCHEMAC_POOL_SIZE = SCHEMAC_FOR_SPEED ? 4096 : 128,
    SCHEMAC_SMALL_ROOM = SCHEMAC_FOR_SPEED ? 512 : 64
};

/* Fields, shapes or domains, by their numbers. */
typedef struct {
    const uint32_t *ids;
    size_t count;
} schemac_set;

typedef enum {
    SCHEMAC_GOING,
    SCHEMAC_UNREADABLE, /* the validator can say why */
    SCHEMAC_EXHAUSTED
} schemac_halt;

typedef enum {
    SCHEMAC_FOR_REAL,
    SCHEMAC_ON_TRIAL, /* under one branch of a union: ends at the first fault, adds no default */
    SCHEMAC_PROBING   /* the same, but it looks into no part that is a container */
} schemac_mode;

/* All that is taken back after a trial. */
typedef struct {
    size_t size; /* of the output, whether it fitted or not */
    size_t edits;
    size_t faults;  /* invalid values that were left as they are */
    size_t missing; /* required gaps */
    size_t change_count;
    size_t gap_count;
    size_t path_bytes;
    bool out_of_room;
} schemac_progress;

typedef struct {
    const schemac_tables *tables;
    schemac_context *context;
    schemac_enrichment *result;
    schemac_progress done;
    size_t borrowed; /* from the end of the output's room */
    size_t peak;     /* the most room that was in use */
    bool guessed;    /* work was left out for lack of room */
    uint64_t work_left;
    schemac_halt halt;
    schemac_mode mode;
    bool reports;
    bool awaits_answers; /* of all domains but `answered` */
    uint32_t answered;
    bool defers; /* conditions are left to the next pass */
    bool has_deferred;
    bool again;         /* another pass may find more to do */
    bool checked_later; /* an open container will be given to its readers */
    uint32_t domain;    /* of the innermost open container that has one */
    size_t pooled;
    uint32_t pool[SCHEMAC_POOL_SIZE];
} schemac_run;

/* A text that is being read: the record, a default, or JSON that came in a string. */
typedef struct {
    schemac_reader in;
    schemac_run *run;
    const char *end;
    const char *copied; /* the output has all before this */
    const char
        *doubted; /* a reader has failed just before, so none is tried on a container before it */
} schemac_source;

/* A value of a source, and the subschemas that it has to pass. */
typedef struct {
    const char *at;
    schemac_set fields;
    const schemac_path *path;
} schemac_part;

SCHEMAC_INLINE bool schemac_opens(const char *at) {
    return (*at | 0x20) == '{'; /* or '[' */
}

/* --- Sets --- */

SCHEMAC_INLINE schemac_set schemac_linked(const schemac_run *run, schemac_links links) {
    const schemac_set set = {run->tables->links + links.first, links.count};
    return set;
}

SCHEMAC_INLINE const schemac_field *schemac_field_in(const schemac_run *run, schemac_set fields,
                                                     size_t index) {
    return &run->tables->fields[fields.ids[index]];
}

SCHEMAC_INLINE const schemac_shape *schemac_shape_in(const schemac_run *run, schemac_set shapes,
                                                     size_t index) {
    return &run->tables->shapes[shapes.ids[index]];
}

bool schemac_set_has(schemac_set set, uint32_t id);
/* The larger set lies in the pool, until its caller puts `pooled` back. */
void schemac_set_add(schemac_run *run, schemac_set *set, uint32_t id);

/* Those that all of the fields admit. */
SCHEMAC_INLINE unsigned schemac_types_of(const schemac_run *run, schemac_set fields) {
    unsigned types = SCHEMAC_ANY_TYPE;
    for (size_t i = 0; i < fields.count; i++) {
        types &= schemac_field_in(run, fields, i)->types;
    }
    return types;
}

/* Those that any of the fields has. */
SCHEMAC_INLINE unsigned schemac_flags_of(const schemac_run *run, schemac_set fields) {
    unsigned flags = 0;
    for (size_t i = 0; i < fields.count; i++) {
        flags |= schemac_field_in(run, fields, i)->flags;
    }
    return flags;
}

/* That of the first field that has one, or else the run's. */
SCHEMAC_INLINE uint32_t schemac_domain_of(const schemac_run *run, schemac_set fields) {
    for (size_t i = 0; i < fields.count; i++) {
        if (schemac_field_in(run, fields, i)->domain) {
            return schemac_field_in(run, fields, i)->domain;
        }
    }
    return run->domain;
}

/* --- Output --- */

SCHEMAC_INLINE bool schemac_has_room(const schemac_run *run) {
    return run->peak <= run->result->capacity;
}

SCHEMAC_INLINE bool schemac_note_room(schemac_run *run) {
    const size_t used = run->done.size + run->borrowed;
    run->peak = used > run->peak ? used : run->peak;
    return schemac_has_room(run);
}

/* Where the next `size` bytes of output go. NULL if they are not to be written. */
SCHEMAC_INLINE char *schemac_claim(schemac_run *run, size_t size) {
    if (run->mode == SCHEMAC_PROBING) {
        return NULL;
    }
    run->done.size += size;
    return size && schemac_note_room(run) ? run->result->text + run->done.size - size : NULL;
}

SCHEMAC_INLINE void schemac_put(schemac_run *run, schemac_span text) {
    char *const room = schemac_claim(run, schemac_span_size(text));
    if (room) {
        SCHEMAC_MEMCPY(room, text.begin, schemac_span_size(text));
    }
}

void schemac_copy_to(schemac_source *from, const char *end);
/* Copies all before `old`, and passes over that. What is put next takes its place. */
void schemac_cut(schemac_source *from, schemac_span old);
/* The output from `start` on. There must be room. */
schemac_span schemac_written(const schemac_run *run, size_t start);

/* Working room: `small`, which may be NULL, or else the end of the output's room until `borrowed`
 * is put back. NULL if neither is large enough. */
char *schemac_borrow(schemac_run *run, size_t size, char small[SCHEMAC_SMALL_ROOM]);

/* --- The report --- */

void schemac_keep_change(schemac_run *run, const schemac_path *path, schemac_span old,
                         schemac_action action);

SCHEMAC_INLINE bool schemac_is_reported(const schemac_run *run) {
    return run->reports && run->mode != SCHEMAC_PROBING;
}

SCHEMAC_INLINE void schemac_note_change(schemac_run *run, const schemac_path *path,
                                        schemac_span old, schemac_action action) {
    if (schemac_is_reported(run)) {
        schemac_keep_change(run, path, old, action);
    }
}

void schemac_note_gap(schemac_run *run, const schemac_path *path, uint32_t domain, unsigned flags);

/* --- Reading --- */

/* For work that could multiply. */
void schemac_charge(schemac_run *run, size_t work);

/* Outside of trials, a value is read a few times for each container around it, and no more. */
SCHEMAC_INLINE void schemac_charge_trial(schemac_run *run, size_t work) {
    if (run->mode != SCHEMAC_FOR_REAL) {
        schemac_charge(run, work);
    }
}

/* Goes back to a mark, unless the run has halted. */
void schemac_go_back(schemac_source *from, schemac_mark mark);
/* Counts a fault in the value that ends at `end`, and gives the place to go on from. */
const char *schemac_fault(schemac_source *from, const char *end);

/* Whether `read` accepts the value at `at`. The reader stays where it is. */
bool schemac_accepts(schemac_source *from, schemac_read_function *read, const char *at);
bool schemac_is_valid(schemac_source *from, const schemac_part *part);
/* Whether `json`, in place of a value of the source, would pass the fields. */
bool schemac_would_pass(const schemac_source *from, schemac_set fields, schemac_span json);

typedef const char *schemac_visitor(schemac_source *from, const schemac_part *part, void *detail);

/* Visits the one value of `json`, and copies the rest of it. Gives whether it was well formed. */
bool schemac_visit(schemac_run *run, schemac_span json, size_t depth_left, schemac_part part,
                   schemac_visitor *visit, void *detail);

#endif
