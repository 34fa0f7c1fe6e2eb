/* How the runner talks to a batch's program: `batch QUESTIONS ANSWERS FIRST` answers the questions
 * from number FIRST on. Both files are sequences of fields, each written as SIZE:BYTES, with
 * numbers in decimal.
 *
 *   question: validator, max_depth, scratch (0 or 1), document
 *   answer:   the fault of a round trip or nothing,
 *             a status for each way, error count with FIRST_ERROR, error count with ALL_ERRORS,
 *             then for each of all errors: instance location, keyword location, message, offset */
#ifndef RUNNER_DRIVER_H
#define RUNNER_DRIVER_H

#include <schemac/schemac.h>

/* The ways in which each document is judged. All but AT_PAGE_START end it at a page's end. */
enum { WITHOUT_ERRORS, AT_PAGE_START, FIRST_ERROR, ALL_ERRORS, WAY_COUNT };

typedef schemac_status validator(const char *json, size_t size, schemac_context *context);

extern validator *const validators[];

/* `decode` is NULL unless the run has --structs. */
typedef struct {
    size_t size;
    schemac_status (*decode)(const char *json, size_t size, void *out, schemac_context *context);
    schemac_status (*encode)(const void *value, char *out, size_t capacity, size_t *size,
                             schemac_context *context);
} codec;

extern const codec codecs[];

#define DEFINE_CODEC(name)                                                                         \
    static schemac_status decode_##name(const char *json, size_t size, void *out,                  \
                                        schemac_context *context) {                                \
        return name##_decode(json, size, out, context);                                            \
    }                                                                                              \
    static schemac_status encode_##name(const void *value, char *out, size_t capacity,             \
                                        size_t *size, schemac_context *context) {                  \
        return name##_encode(value, out, capacity, size, context);                                 \
    }

/* What went wrong, or NULL. */
const char *round_trip(const codec *with, validator *validate, const char *json, size_t size,
                       schemac_context limits);

#endif
