/* A document under schemas/record.yaml, to its struct and back. */
#include "fuzz.h"

#include "record.h"

enum { ARENA_FOR_EACH_BYTE = sizeof(record_document) };

static schemac_status decode(arena *memory, slice text, record_document *value, size_t arena_size,
                             size_t *arena_used) {
    schemac_context context = fuzz_context(memory, text);
    context.arena = fuzz_room(memory, arena_size);
    context.arena_size = arena_size;
    const schemac_status status = record_decode(text.data, text.size, value, &context);
    fuzz_check_errors(&context, status, text);
    REQUIRE(context.arena_used <= arena_size || status != SCHEMAC_OK);
    *arena_used = context.arena_used;
    return status;
}

/* Asks for the size first, then gives one byte too few, and then just enough. */
static schemac_status encode(arena *memory, const record_document *value, slice *text) {
    size_t size = 0;
    REQUIRE(record_encode(value, NULL, 0, &size, NULL) == SCHEMAC_LIMIT && size);
    size_t needed;
    REQUIRE(record_encode(value, fuzz_room(memory, size - 1), size - 1, &needed, NULL) ==
            SCHEMAC_LIMIT);
    REQUIRE(needed == size);
    char *room = fuzz_room(memory, size);
    text->data = room;
    return record_encode(value, room, size, &text->size, NULL);
}

void fuzz(arena *memory, slice input) {
    const schemac_status verdict = record_validate(input.data, input.size, NULL);
    record_document *value = fuzz_room(memory, sizeof *value);
    size_t used;
    const schemac_status status =
        decode(memory, input, value, ARENA_FOR_EACH_BYTE * input.size, &used);
    REQUIRE(status == verdict || status == SCHEMAC_LIMIT);
    if (status != SCHEMAC_OK) {
        return;
    }

    slice first;
    REQUIRE(encode(memory, value, &first) == SCHEMAC_OK);
    REQUIRE(record_validate(first.data, first.size, NULL) == SCHEMAC_OK);

    slice second;
    size_t ignored;
    REQUIRE(decode(memory, first, value, ARENA_FOR_EACH_BYTE * first.size, &ignored) == SCHEMAC_OK);
    REQUIRE(encode(memory, value, &second) == SCHEMAC_OK && slice_equals(first, second));

    const schemac_status cramped = decode(memory, input, value, used / 2, &ignored);
    REQUIRE(cramped == (used ? SCHEMAC_LIMIT : SCHEMAC_OK));
}
