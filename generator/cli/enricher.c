#include "cli/enricher.h"

enum {
    FIRST_ENTRIES = 256,
    BYTES_FOR_EACH_ENTRY = 64,
    /* Paths repeat their keys, so a report can be far longer than its record. */
    PATH_BYTES_FOR_ANY_RECORD = 16 * 1024 * 1024,
    PATH_BYTES_FOR_EACH_BYTE = 16
};

struct enricher {
    arena *memory;
    enrichment_code code;
    judge *bench;
    schemac_enrichment result;
    schemac_findings findings;
};

static void make_report_room(enricher *own, size_t entries) {
    own->findings =
        (schemac_findings){.changes = ARENA_ARRAY(own->memory, schemac_change, entries),
                           .change_capacity = entries,
                           .gaps = ARENA_ARRAY(own->memory, schemac_gap, entries),
                           .gap_capacity = entries,
                           .text = ARENA_ARRAY(own->memory, char, BYTES_FOR_EACH_ENTRY *entries),
                           .text_capacity = entries * BYTES_FOR_EACH_ENTRY};
}

static void make_text_room(enricher *own, size_t size) {
    if (size > own->result.capacity) {
        own->result.capacity = 2 * size;
        own->result.text = ARENA_ARRAY(own->memory, char, own->result.capacity);
    }
}

enricher *enricher_new(arena *memory, enrichment_code code) {
    enricher *own = ARENA_NEW(memory, enricher);
    *own = (enricher){memory, code, judge_new(memory), {.findings = &own->findings}, {0}};
    make_report_room(own, FIRST_ENTRIES);
    return own;
}

/* Gives whether the call is to be made again. */
static bool grow(enricher *own, size_t input_size) {
    if (own->result.size > own->result.capacity) {
        make_text_room(own, own->result.size);
        return true;
    }
    if (own->findings.out_of_room &&
        own->findings.text_capacity <
            PATH_BYTES_FOR_ANY_RECORD + PATH_BYTES_FOR_EACH_BYTE * input_size) {
        make_report_room(own, 4 * own->findings.gap_capacity);
        return true;
    }
    return false;
}

/* `domain` is NULL for NAME_enrich. */
static enriched call(enricher *own, slice json, const char *domain, slice answer) {
    const size_t size = json.size + answer.size;
    schemac_enrichment *result = &own->result;
    schemac_context *context;
    schemac_status status;
    make_text_room(own, size + size / 2);
    do {
        context = judge_context(own->bench, result->capacity);
        status = domain ? own->code.merge(json.data, json.size, domain, answer.data, answer.size,
                                          result, context)
                        : own->code.enrich(json.data, json.size, result, context);
    } while (grow(own, size));
    return (enriched){verdict_of(context, status),
                      status == SCHEMAC_OK || result->partial,
                      {result->text, result->size},
                      own->findings};
}

enriched enricher_enrich(enricher *own, slice json, bool await_answers) {
    own->result.await_answers = await_answers;
    return call(own, json, NULL, (slice){0});
}

enriched enricher_merge(enricher *own, slice json, const char *domain, slice answer) {
    return call(own, json, domain, answer);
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
