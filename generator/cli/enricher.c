#include "cli/enricher.h"

enum {
    FIRST_ENTRIES = 256,
    BYTES_FOR_EACH_ENTRY = 64,
    INPUT_BYTES_FOR_EACH_ENTRY = 16,
    /* Paths repeat their keys, so a report can be far longer than its record. */
    PATH_BYTES_FOR_ANY_RECORD = 16 * 1024 * 1024,
    PATH_BYTES_FOR_EACH_BYTE = 16
};

struct enricher {
    arena *memory;
    enrichment_code code;
    judge *bench;
    schemac_enrichment result;
    enriched last;
};

static void make_report_room(enricher *own, size_t entries) {
    own->last.findings =
        (schemac_findings){.changes = ARENA_ARRAY(own->memory, schemac_change, entries),
                           .change_capacity = entries,
                           .gaps = ARENA_ARRAY(own->memory, schemac_gap, entries),
                           .gap_capacity = entries,
                           .text = ARENA_ARRAY(own->memory, char, BYTES_FOR_EACH_ENTRY *entries),
                           .text_capacity = entries * BYTES_FOR_EACH_ENTRY};
}

enricher *enricher_new(arena *memory, enrichment_code code) {
    enricher *own = ARENA_NEW(memory, enricher);
    *own = (enricher){memory, code, judge_new(memory), .result.findings = &own->last.findings};
    make_report_room(own, FIRST_ENTRIES);
    return own;
}

static bool grow_report(enricher *own, size_t input_size) {
    const schemac_findings *findings = &own->last.findings;
    const bool grows =
        findings->out_of_room &&
        findings->text_capacity < PATH_BYTES_FOR_ANY_RECORD + PATH_BYTES_FOR_EACH_BYTE * input_size;
    if (grows) {
        const size_t likely = input_size / INPUT_BYTES_FOR_EACH_ENTRY;
        const size_t least = 4 * findings->gap_capacity;
        make_report_room(own, likely > least ? likely : least);
    }
    return grows;
}

/* `domain` is NULL for NAME_enrich. */
static inline const enriched *call(enricher *own, buffer *room, slice json, const char *domain,
                                   slice answer) {
    const size_t size = json.size + answer.size;
    schemac_enrichment *result = &own->result;
    schemac_context *context;
    schemac_status status;
    size_t needed = 3 * size;
    do {
        buffer_reserve(room, needed);
        result->text = room->data + room->size;
        result->capacity = room->capacity - room->size - 1;
        context = judge_context(own->bench, needed);
        status = domain ? own->code.merge(json.data, json.size, domain, answer.data, answer.size,
                                          result, context)
                        : own->code.enrich(json.data, json.size, result, context);
        needed = result->size > needed ? result->size : needed;
    } while (result->size > result->capacity || grow_report(own, size));
    own->last.found = verdict_of(context, status);
    own->last.is_sound = status == SCHEMAC_OK || result->partial;
    own->last.text = (slice){result->text, result->size};
    return &own->last;
}

const enriched *enricher_enrich(enricher *own, buffer *room, slice json, bool await_answers) {
    own->result.await_answers = await_answers;
    return call(own, room, json, NULL, (slice){0});
}

const enriched *enricher_merge(enricher *own, buffer *room, slice json, const char *domain,
                               slice answer) {
    return call(own, room, json, domain, answer);
}

static const char *copy_of(arena *memory, const char *text, size_t size) {
    return slice_copy(memory, (slice){text, size}).data;
}

static schemac_error copy_error(arena *memory, schemac_error error) {
    error.instance_location =
        copy_of(memory, error.instance_location, error.instance_location_size);
    error.keyword_location = copy_of(memory, error.keyword_location, error.keyword_location_size);
    error.message = slice_copy(memory, slice_of(error.message)).data;
    return error;
}

enriched enriched_copy(arena *memory, const enriched *source) {
    const schemac_findings *findings = &source->findings;
    enriched copy = *source;
    copy.text = slice_copy(memory, source->text);
    copy.found.errors = ARENA_ARRAY(memory, schemac_error, source->found.error_count);
    copy.findings.changes = ARENA_ARRAY(memory, schemac_change, findings->change_count);
    copy.findings.gaps = ARENA_ARRAY(memory, schemac_gap, findings->gap_count);
    for (size_t i = 0; i < source->found.error_count; i++) {
        copy.found.errors[i] = copy_error(memory, source->found.errors[i]);
    }
    for (size_t i = 0; i < findings->change_count; i++) {
        schemac_change *change = &copy.findings.changes[i];
        *change = findings->changes[i];
        change->path = copy_of(memory, change->path, change->path_size);
    }
    for (size_t i = 0; i < findings->gap_count; i++) {
        schemac_gap *gap = &copy.findings.gaps[i];
        *gap = findings->gaps[i];
        gap->path = copy_of(memory, gap->path, gap->path_size);
    }
    return copy;
}
