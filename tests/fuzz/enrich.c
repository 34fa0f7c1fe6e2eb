/* A record under schemas/profile.yaml, and after a NUL the answer of one of its domains. */
#include "fuzz.h"

#include "profile.h"

#include <string.h>

typedef struct {
    slice record;
    slice answer; /* `data` is NULL to enrich the record alone */
} task;

static schemac_status run(arena *memory, task given, schemac_enrichment *result) {
    const slice record = given.record;
    result->text = fuzz_room(memory, result->capacity);
    schemac_context context = fuzz_context(memory, record);
    return given.answer.data
               ? profile_merge(record.data, record.size, record.size % 2 ? "people" : "money",
                               given.answer.data, given.answer.size, result, &context)
               : profile_enrich(record.data, record.size, result, &context);
}

static schemac_findings new_findings(arena *memory, size_t count) {
    return (schemac_findings){.changes = fuzz_room(memory, count * sizeof(schemac_change)),
                              .change_capacity = count,
                              .gaps = fuzz_room(memory, count * sizeof(schemac_gap)),
                              .gap_capacity = count,
                              .text = fuzz_room(memory, count * 9),
                              .text_capacity = count * 9};
}

static void check_findings(const schemac_findings *found) {
    for (size_t i = 0; i < found->change_count; i++) {
        REQUIRE(!found->changes[i].path[found->changes[i].path_size]);
    }
    for (size_t i = 0; i < found->gap_count; i++) {
        REQUIRE(!found->gaps[i].path[found->gaps[i].path_size]);
    }
}

/* Too little room gives a size that is enough, and a report changes nothing. */
static void check_room(arena *memory, task given, slice expected) {
    schemac_enrichment result = {.capacity = given.record.size % expected.size};
    REQUIRE(run(memory, given, &result) == SCHEMAC_LIMIT && result.size >= expected.size);

    schemac_findings findings = new_findings(memory, given.record.size % 20);
    result = (schemac_enrichment){.capacity = result.size, .findings = &findings};
    REQUIRE(run(memory, given, &result) == SCHEMAC_OK);
    REQUIRE(slice_equals((slice){result.text, result.size}, expected));
    check_findings(&findings);
}

void fuzz(arena *memory, slice input) {
    task given = {input, {NULL, 0}};
    const char *nul = memchr(input.data, '\0', input.size);
    if (nul) {
        given.record.size = (size_t)(nul - input.data);
        given.answer = (slice){nul + 1, input.size - given.record.size - 1};
    }
    schemac_enrichment result = {.capacity = 256 + 16 * input.size};
    const schemac_status status = run(memory, given, &result);
    const slice text = {result.text, result.size};
    REQUIRE(!result.partial || fuzz_is_json(text));
    if (status != SCHEMAC_OK) {
        REQUIRE(nul || status != SCHEMAC_MALFORMED || !fuzz_is_json(input));
        return;
    }
    REQUIRE(fuzz_is_json(given.record) && (!nul || fuzz_is_json(given.answer)));
    REQUIRE(profile_validate(text.data, text.size, NULL) == SCHEMAC_OK);
    check_room(memory, given, text);
    if (!nul) {
        check_room(memory, (task){text, {NULL, 0}}, text);
    }
}
