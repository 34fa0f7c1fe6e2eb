/* What a generated validator is written in: the scanner, tests of what it has read, and the call
 * that turns a reader into a verdict. */
#ifndef SCHEMAC_VALIDATE_H
#define SCHEMAC_VALIDATE_H

#include <schemac/decimal.h>
#include <schemac/model.h>
#include <schemac/names.h>

/* A schema's bounds may contradict each other, and the generator has warned of that. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wtautological-overlap-compare"
#endif

/* A document that was not accepted, for schemac_context's `explain`. */
typedef struct schemac_refusal {
    schemac_span document;
    schemac_status status;
    schemac_stop_cause cause;
    size_t value_offset; /* of the root, if the document is well formed */
    size_t offset;       /* where reading stopped */
    const schemac_model *model;
} schemac_refusal;

schemac_status schemac_validate(const char *json, size_t size, schemac_context *context,
                                schemac_read_function *read, const schemac_model *model);

/* --- The steps of schemac_validate, which decoding and encoding share --- */

SCHEMAC_INLINE void schemac_forget_errors(schemac_context *context) {
    if (context) {
        context->arena_used = 0;
        context->error_count = 0;
        context->out_of_room = false;
        context->offset = 0;
    }
}

SCHEMAC_INLINE void schemac_read_for(schemac_reader *in, const char *json, size_t size,
                                     schemac_context *context, schemac_read_function *read) {
    in->context = context;
    schemac_forget_errors(context);
    schemac_read_document(in, json, size, context ? context->max_depth : 0, read);
}

/* For a reader that has stopped: gives the status, and tells the context why. */
schemac_status schemac_conclude(const char *json, size_t size, schemac_context *context,
                                const schemac_reader *in, const schemac_model *model);

SCHEMAC_INLINE schemac_status schemac_tell(schemac_context *context,
                                           const schemac_refusal *refusal) {
    if (context) {
        context->offset = refusal->offset;
        if (context->explain) {
            context->explain(context, refusal);
        }
    }
    return refusal->status;
}

/* --- Numbers. GCC copies a struct for an inlined function unless the parameter is const. --- */

SCHEMAC_INLINE bool schemac_is_integer(const schemac_number number) {
    return (SCHEMAC_FOR_SPEED && SCHEMAC_LIKELY(schemac_is_plain(number))) ||
           schemac_decimal_is_integer(number.text);
}

/* Like schemac_decimal_compare, for a bound that is nothing but digits. */
SCHEMAC_INLINE int schemac_compare_to_natural(const schemac_number number,
                                              const schemac_span bound) {
    if (SCHEMAC_FOR_SPEED && SCHEMAC_LIKELY(number.point && *number.text.begin != '-')) {
        const size_t size = (size_t)(number.point - number.text.begin);
        const size_t bound_size = schemac_span_size(bound);
        if (size != bound_size) {
            return size < bound_size ? -1 : 1;
        }
        size_t same = 0;
        while (same + 1 < bound_size && number.text.begin[same] == bound.begin[same]) {
            same++;
        }
        const int order = number.text.begin[same] - bound.begin[same];
        if (order || schemac_is_plain(number)) {
            return order;
        }
        if (number.text.end[-1] != '0') {
            return 1;
        }
    }
    return schemac_decimal_compare(number.text, bound);
}

/* `sorted` is in order of value. */
SCHEMAC_INLINE bool schemac_is_listed(const schemac_number number, const schemac_name *sorted,
                                      size_t count) {
    const size_t size = schemac_span_size(number.text);
    if (SCHEMAC_FOR_SPEED && count <= SCHEMAC_FEW_NAMES &&
        schemac_among_few(number.text.begin, size, sorted, count)) {
        return true;
    }
    return schemac_bisect(number.text, sorted, count, schemac_decimal_compare) != NULL;
}

/* --- Strings: a character takes from 1 byte to the 12 of an escaped surrogate pair --- */

SCHEMAC_INLINE bool schemac_is_shorter(schemac_span text, uint64_t length) {
    const size_t size = schemac_span_size(text);
    if (length <= 1) {
        return size < length;
    }
    return size < length || ((size + 11) / 12 < length && schemac_text_length(text) < length);
}

SCHEMAC_INLINE bool schemac_is_longer(schemac_span text, uint64_t length) {
    return (!SCHEMAC_FOR_SPEED || schemac_span_size(text) > length) &&
           schemac_text_length(text) > length;
}

/* --- Bits --- */

/* 0, 1, or 2 for more. */
SCHEMAC_INLINE int schemac_count_to_two(uint64_t bits) {
    return (bits != 0) + ((bits & (bits - 1)) != 0);
}

#endif
