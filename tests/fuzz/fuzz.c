#include "fuzz.h"

#include <jansson.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    arena *memory = arena_new();
    fuzz(memory, (slice){(const char *)data, size});
    arena_free(memory);
    return 0;
}

void fuzz_fail(const char *condition, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

void *fuzz_room(arena *memory, size_t size) {
    void *room = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI): 0 is meant */
    REQUIRE(room);
    arena_adopt(memory, room, free);
    return room;
}

bool fuzz_is_json(slice text) {
    size_t offset;
    return schemac_check_syntax(text.data, text.size, 0, &offset) == SCHEMAC_OK;
}

static schemac_span set_apart(arena *memory, const char *text, size_t size) {
    return schemac_span_of(memcpy(fuzz_room(memory, size), text, size), size);
}

bool fuzz_spell(arena *memory, slice text, schemac_span *contents) {
    json_auto_t *checked = json_stringn(text.data, text.size);
    if (!checked) {
        return false;
    }
    buffer quoted = buffer_new(memory);
    buffer_json_string(&quoted, text);
    *contents = set_apart(memory, quoted.data + 1, quoted.size - 2);
    return true;
}

schemac_span fuzz_escape(arena *memory, schemac_span contents) {
    buffer escaped = buffer_new(memory);
    while (contents.begin < contents.end) {
        uint32_t unit = schemac_text_next(&contents.begin);
        if (unit > 0xFFFF) {
            buffer_printf(&escaped, "\\u%04X", 0xD800 + ((unit - 0x10000) >> 10));
            unit = 0xDC00 + (unit & 0x3FF);
        }
        buffer_printf(&escaped, "\\u%04x", unit);
    }
    return set_apart(memory, escaped.data, escaped.size);
}

schemac_context fuzz_context(arena *memory, slice input) {
    schemac_context context = {.scratch_size = schemac_scratch_size(input.size)};
    context.scratch = fuzz_room(memory, context.scratch_size);
    const size_t errors = 1 + input.size % 5;
    const size_t text = input.size % 3 ? 4096 : input.size % 97;
    schemac_keep_errors(&context, fuzz_room(memory, errors * sizeof(schemac_error)), errors,
                        fuzz_room(memory, text), text);
    return context;
}

void fuzz_check_errors(const schemac_context *context, schemac_status status, slice input) {
    REQUIRE((status != SCHEMAC_OK) == (context->error_count || context->out_of_room));
    REQUIRE(context->error_count <= context->error_capacity);
    REQUIRE(context->offset <= input.size);
    for (size_t i = 0; i < context->error_count; i++) {
        const schemac_error *error = &context->errors[i];
        REQUIRE(error->offset <= input.size);
        REQUIRE(!error->instance_location[error->instance_location_size]);
        REQUIRE(!error->keyword_location[error->keyword_location_size]);
        REQUIRE(strlen(error->message) || context->out_of_room);
    }
}
