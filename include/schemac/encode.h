/* What a generated encoder is written in. A function takes the cursor `at` and gives it back, moved
 * on; once the buffer is full it only counts.
 *
 * The C types ensure much of the schema, and the encoder tests most of the rest as it writes. Where
 * a test fails or is left out it raises a doubt, and the validator then reads the output. */
#ifndef SCHEMAC_ENCODE_H
#define SCHEMAC_ENCODE_H

#include <schemac/to_text.h>
#include <schemac/validate.h>
#include <schemac/values.h>

typedef struct {
    char *begin;
    char *end;
    size_t missing; /* bytes that found no room */
    char last_missing;
    bool doubt;
    size_t depth_left;
    schemac_stop_cause cause; /* of the first value that has no JSON */
    size_t fault_offset;
} schemac_writer;

typedef char *schemac_write_function(schemac_writer *to, char *at, const void *value);

typedef struct {
    schemac_write_function *write;
    schemac_read_function *validate;
    const schemac_model *model;
} schemac_encoding;

schemac_status schemac_encode(const void *value, char *out, size_t capacity, size_t *size,
                              schemac_context *context, const schemac_encoding *how);

SCHEMAC_COLD char *schemac_overflow(schemac_writer *to, char *at, const char *bytes, size_t size);
/* Writes null in the place of a value that has no JSON, so that the error can name that place. */
SCHEMAC_COLD char *schemac_write_fault(schemac_writer *to, char *at, schemac_stop_cause cause);

SCHEMAC_INLINE char *schemac_put(schemac_writer *to, char *at, const char *bytes, size_t size) {
    if (SCHEMAC_UNLIKELY((size_t)(to->end - at) < size)) {
        return schemac_overflow(to, at, bytes, size);
    }
    schemac_copy(at, bytes, size);
    return at + size;
}

#define SCHEMAC_PUT(to, at, literal) schemac_put(to, at, literal, sizeof(literal) - 1)

/* --- Containers: each part is followed by a comma, and the bracket replaces the last one --- */

SCHEMAC_INLINE bool schemac_can_open(schemac_writer *to) {
    to->depth_left -= to->depth_left != 0;
    return to->depth_left != 0;
}

SCHEMAC_INLINE char *schemac_close(schemac_writer *to, char *at, const char *bracket) {
    char *const last = SCHEMAC_UNLIKELY(to->missing) ? &to->last_missing : at - 1;
    to->depth_left += to->depth_left != 0;
    if (*last != ',') {
        return schemac_put(to, at, bracket, 1);
    }
    *last = *bracket;
    return at;
}

/* --- Scalars --- */

SCHEMAC_INLINE char *schemac_write_boolean(schemac_writer *to, char *at, bool value) {
    return schemac_put(to, at, &"falsetrue"[(size_t)5 * value], 5U - value);
}

SCHEMAC_INLINE char *schemac_write_choice(schemac_writer *to, char *at, unsigned choice,
                                          const schemac_name *spellings, size_t count) {
    return SCHEMAC_LIKELY(choice < count)
               ? schemac_put(to, at, spellings[choice].text, spellings[choice].size)
               : schemac_write_fault(to, at, SCHEMAC_NOT_OF_TYPE);
}

char *schemac_write_unsigned(schemac_writer *to, char *at, uint64_t value);
char *schemac_write_double(schemac_writer *to, char *at, double value);

SCHEMAC_INLINE char *schemac_write_signed(schemac_writer *to, char *at, int64_t value) {
    return value < 0 ? schemac_write_unsigned(to, SCHEMAC_PUT(to, at, "-"), 0 - (uint64_t)value)
                     : schemac_write_unsigned(to, at, (uint64_t)value);
}

/* Up to its NUL. */
char *schemac_write_text(schemac_writer *to, char *at, const char *text, size_t capacity);
char *schemac_write_string(schemac_writer *to, char *at, schemac_string string);
char *schemac_write_key(schemac_writer *to, char *at, schemac_string key);
/* A fault if an entry has the key of one of the fields. */
void schemac_refuse_field(schemac_writer *to, const char *at, schemac_string key,
                          const schemac_names *fields);
char *schemac_write_json(schemac_writer *to, char *at, schemac_json json);
/* The members of `object` that `fields` does not name, each followed by a comma. */
char *schemac_write_others(schemac_writer *to, char *at, schemac_json object,
                           const schemac_names *fields);

/* --- What was just written from `start` on, for tests. There is none after a fault. --- */

SCHEMAC_INLINE bool schemac_is_written(const schemac_writer *to) {
    return !to->missing && !to->cause;
}

SCHEMAC_INLINE schemac_span schemac_written_text(const char *start, const char *at) {
    const schemac_span text = {start + 1, at - 1};
    return text;
}

SCHEMAC_INLINE schemac_number schemac_written_number(const char *start, const char *at,
                                                     bool is_integer) {
    const schemac_number number = {{start, at}, is_integer ? at : NULL};
    return number;
}

#endif
