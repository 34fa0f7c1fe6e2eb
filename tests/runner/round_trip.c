/* Takes a document through a decoder and an encoder. Each buffer has just the size that is stated,
 * so that AddressSanitizer sees any step past it. */
#include "driver.h"

#include <schemac/syntax.h>
#include <schemac/unique.h>
#include <schemac/walk.h>

#include <stdlib.h>
#include <string.h>

enum { ARENA_SIZE = 1 << 26, MOST_EXACT_DIGITS = 15, MOST_EXACT_EXPONENT_DIGITS = 1 };

typedef struct {
    const codec *with;
    schemac_context context;
    void *value;
    char *text;
    size_t size;
} trip;

static schemac_span value_in(const char *json, size_t size) {
    size_t start = 0;
    (void)schemac_check_syntax(json, size, 0, &start);
    const schemac_span value = {json + start, schemac_value_end(json + start, json + size)};
    return value;
}

/* Whether it has what C's numbers and strings may round or refuse. */
static bool is_extreme(schemac_span json) {
    size_t digits = 0;
    size_t most = MOST_EXACT_DIGITS;
    for (const char *at = json.begin; at < json.end; at++) {
        if (*at == '"') {
            const char *const end = schemac_string_end(at, json.end);
            for (; at < end - 1; at++) {
                if (end - at > 6 && memcmp(at, "\\u0000", 6) == 0) {
                    return true;
                }
            }
        } else if (*at >= '0' && *at <= '9') {
            if (++digits > most) {
                return true;
            }
        } else if (*at != '.' && *at != '+' && *at != '-') {
            most = digits && (*at | 0x20) == 'e' ? MOST_EXACT_EXPONENT_DIGITS : MOST_EXACT_DIGITS;
            digits = 0;
        }
    }
    return false;
}

static const char *encode_whole(trip *way) {
    size_t needed = 0;
    if (way->with->encode(way->value, NULL, 0, &needed, &way->context) != SCHEMAC_LIMIT ||
        !needed) {
        return "encoding does not say how much room it needs";
    }
    way->text = malloc(needed);
    if (way->with->encode(way->value, way->text + 1, needed - 1, &way->size, &way->context) !=
            SCHEMAC_LIMIT ||
        way->size != needed) {
        return "encoding does not notice that one byte is missing";
    }
    return way->with->encode(way->value, way->text, needed, &way->size, &way->context) ||
                   way->size != needed
               ? "what was decoded cannot be encoded"
               : NULL;
}

static const char *try_small_arena(const trip *way, schemac_span json) {
    schemac_context context = way->context;
    if (!context.arena_used) {
        return NULL;
    }
    context.arena_size = context.arena_used - 1;
    context.arena = malloc(context.arena_size + 1);
    const schemac_status status =
        way->with->decode(json.begin, schemac_span_size(json), way->value, &context);
    free(context.arena);
    return status == SCHEMAC_LIMIT ? NULL : "decoding does not notice that the arena is full";
}

static const char *go_there_and_back(trip *first, trip *second, validator *validate,
                                     schemac_span json) {
    const char *fault = encode_whole(first);
    if (fault) {
        return is_extreme(json) ? NULL : fault;
    }
    if (validate(first->text, first->size, &first->context)) {
        return "what was encoded is not valid";
    }
    const schemac_span output = schemac_span_of(first->text, first->size);
    if (schemac_compare_values(json, output, &first->context).likeness == SCHEMAC_DISTINCT &&
        !is_extreme(json)) {
        return "the value has changed";
    }
    if (second->with->decode(first->text, first->size, second->value, &second->context)) {
        return "what was encoded cannot be decoded";
    }
    fault = try_small_arena(second, output);
    (void)second->with->decode(first->text, first->size, second->value, &second->context);
    fault = fault ? fault : encode_whole(second);
    return fault || (first->size == second->size && !memcmp(first->text, second->text, first->size))
               ? fault
               : "a second trip changes the text";
}

const char *round_trip(const codec *with, validator *validate, const char *json, size_t size,
                       schemac_context limits) {
    static uint64_t arena[ARENA_SIZE / sizeof(uint64_t)];
    limits.arena = arena;
    limits.arena_size = sizeof arena;
    trip first = {with, limits, malloc(with->size), NULL, 0};
    trip second = {with, limits, first.value, NULL, 0};
    const schemac_status verdict = validate(json, size, &limits);
    const schemac_status status = with->decode(json, size, first.value, &first.context);
    const char *fault = NULL;
    if (verdict == SCHEMAC_OK && status == SCHEMAC_LIMIT) {
        const char *const at = json + first.context.offset;
        const schemac_span stopped_at = {at, schemac_value_end(at, json + size)};
        fault = is_extreme(stopped_at) ? NULL : "decoding refuses an ordinary value";
    } else if (status != verdict) {
        fault = "decoding gives another verdict";
    } else if (status == SCHEMAC_OK) {
        fault = go_there_and_back(&first, &second, validate, value_in(json, size));
    }
    free(first.value);
    free(first.text);
    free(second.text);
    return fault;
}
