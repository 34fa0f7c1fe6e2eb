/* What a generated decoder is written in. A scalar is read by the validator's own function, and a
 * `store` function then takes it from `value`, where it began, up to `at`.
 *
 * No store relies on the value being valid: it may be refused later on. One that does not fit its
 * type stops the reader, and the validator then says whether the document is at fault. */
#ifndef SCHEMAC_DECODE_H
#define SCHEMAC_DECODE_H

#include <schemac/from_text.h>
#include <schemac/validate.h>
#include <schemac/values.h>

/* The reader that decoding functions get is the start of one of these. */
typedef struct {
    schemac_reader in;
    void *target;
    char *low; /* the free part of the arena */
    char *high;

} schemac_decoder;

typedef struct {
    schemac_read_function *decode;
    size_t target_size;
    schemac_read_function *validate;
    const schemac_model *model;
} schemac_decoding;

schemac_status schemac_decode(const char *json, size_t size, void *target, schemac_context *context,
                              const schemac_decoding *how);

SCHEMAC_INLINE schemac_decoder *schemac_decoder_of(schemac_reader *in) {
    return (schemac_decoder *)(void *)in;
}

SCHEMAC_INLINE void schemac_clear(void *target, size_t size) {
    SCHEMAC_MEMSET(target, 0, size);
}

/* Decodes a default into `target`. */
const char *schemac_apply_default(schemac_reader *in, const char *at, schemac_span json,
                                  schemac_read_function *decode, void *target);

/* --- Scalars --- */

typedef struct {
    uint64_t magnitude;
    bool fits;
} schemac_magnitude;

/* For any spelling of an integer. */
schemac_magnitude schemac_magnitude_of(const char *value, const char *end);

SCHEMAC_INLINE schemac_magnitude schemac_digits_value(const char *digits, const char *end) {
    enum { SAFE_DIGITS = 19 };
    schemac_magnitude found = {0, SCHEMAC_FOR_SPEED && end - digits <= SAFE_DIGITS};
    for (const char *at = digits; found.fits && at < end; at++) {
        const unsigned digit = (unsigned char)*at - (unsigned)'0';
        found.fits = digit < 10;
        found.magnitude = found.magnitude * 10 + digit;
    }
    return SCHEMAC_LIKELY(found.fits) ? found : schemac_magnitude_of(digits, end);
}

SCHEMAC_INLINE uint64_t schemac_unsigned_at(schemac_reader *in, const char *value,
                                            const char **at) {
    if (SCHEMAC_LIKELY(!in->cause)) {
        const schemac_magnitude found = schemac_digits_value(value, *at);
        if (SCHEMAC_LIKELY(found.fits)) {
            return found.magnitude;
        }
        *at = schemac_stop(in, value, SCHEMAC_OUT_OF_RANGE);
    }
    return 0;
}

SCHEMAC_INLINE int64_t schemac_signed_at(schemac_reader *in, const char *value, const char **at) {
    const bool negative = *value == '-';
    const uint64_t magnitude = schemac_unsigned_at(in, value + negative, at);
    if (SCHEMAC_UNLIKELY(magnitude > (uint64_t)INT64_MAX + negative)) {
        *at = schemac_stop(in, value, SCHEMAC_OUT_OF_RANGE);
        return 0;
    }
    return negative && magnitude ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
}

/* Each name's group is its constant plus one. */
SCHEMAC_INLINE uint32_t schemac_choice_at(const schemac_reader *in, const char *value,
                                          const char *at, const schemac_names *choices) {
    if (SCHEMAC_UNLIKELY(in->cause || *value != '"')) {
        return 0;
    }
    const schemac_span text = {value + 1, at - 1};
    const uint32_t group = schemac_look_up(in, text, choices).group;
    return group - (group != 0);
}

SCHEMAC_INLINE const char *schemac_store_double(schemac_reader *in, const char *value,
                                                const char *at, double *out) {
    const schemac_span number = {value, at};
    const bool is_number = *value == '-' || schemac_is_digit(*value);
    return SCHEMAC_LIKELY(!in->cause && is_number && schemac_to_double(number, out))
               ? at
               : schemac_stop(in, value, SCHEMAC_OUT_OF_RANGE);
}

SCHEMAC_INLINE schemac_json schemac_json_at(const schemac_reader *in, const char *value,
                                            const char *at) {
    const schemac_json json = {value, in->cause ? 0 : (size_t)(at - value)};
    return json;
}

const char *schemac_store_text(schemac_reader *in, const char *value, const char *at, char *out,
                               size_t capacity);
const char *schemac_store_string(schemac_reader *in, const char *value, const char *at,
                                 schemac_string *out);
const char *schemac_store_key(schemac_reader *in, schemac_span key, const char *at,
                              schemac_string *out);

/* --- The arena. What is finished lies at its low end. A function that finds no room stops the
 * reader and gives NULL; the cursor is then `in->end`. --- */

void *schemac_take(schemac_reader *in, const char *at, size_t size);

/* The items of an array, whose count is not known until it ends. If they take nothing from the
 * arena themselves they go straight to their place; otherwise they wait at the high end. */
typedef struct {
    bool in_place;
    char *mark; /* the high end, as it was */
    size_t count;
} schemac_list;

enum { SCHEMAC_ALIGNMENT = 8 };

SCHEMAC_INLINE schemac_list schemac_begin_list(schemac_reader *in, bool in_place) {
    schemac_decoder *const decoder = schemac_decoder_of(in);
    const schemac_list list = {in_place, decoder->high, 0};
    return list;
}

SCHEMAC_INLINE void *schemac_push(schemac_reader *in, const char *at, schemac_list *list,
                                  size_t size) {
    schemac_decoder *const decoder = schemac_decoder_of(in);
    const uintptr_t gap = list->in_place ? 0 - (uintptr_t)decoder->low : (uintptr_t)decoder->high;
    const size_t needed = size + (list->count ? 0 : gap % SCHEMAC_ALIGNMENT);
    if (SCHEMAC_UNLIKELY((uintptr_t)decoder->high - (uintptr_t)decoder->low < needed)) {
        (void)schemac_stop(in, at, SCHEMAC_NO_ARENA);
        return NULL;
    }
    list->count++;
    return list->in_place ? (decoder->low += needed) - size : (decoder->high -= needed);
}

void *schemac_settle_list(schemac_reader *in, const char *at, schemac_list list, size_t size);

/* Gives the first item, or NULL if there is none. */
SCHEMAC_INLINE void *schemac_end_list(schemac_reader *in, const char **at, schemac_list list,
                                      size_t size) {
    if (!list.count) {
        return NULL;
    }
    if (list.in_place) {
        return schemac_decoder_of(in)->low - list.count * size;
    }
    void *const items = schemac_settle_list(in, *at, list, size);
    *at = items ? *at : in->end;
    return items;
}

/* The cursor for reading `value` again, once it is known which alternative it is. */
SCHEMAC_INLINE const char *schemac_reread(schemac_reader *in, const char *value,
                                          schemac_mark mark) {
    if (in->cause) {
        return in->end;
    }
    schemac_rewind(in, mark, in->end);
    return value;
}

#endif
