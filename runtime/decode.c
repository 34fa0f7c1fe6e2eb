#include <schemac/decode.h>

#include <schemac/walk.h>

/* A value that does not fit its type is the cause only if the validator finds no other. */
SCHEMAC_APART static schemac_status refuse(const char *json, size_t size, schemac_context *context,
                                           schemac_reader *in, const schemac_decoding *how) {
    const schemac_stop_cause cause = in->cause;
    const char *const stopped_at = in->stopped_at;
    schemac_read_for(in, json, size, context, how->validate);
    (void)schemac_stop(in, stopped_at, cause);
    return schemac_conclude(json, size, context, in, how->model);
}

schemac_status schemac_decode(const char *json, size_t size, void *target, schemac_context *context,
                              const schemac_decoding *how) {
    schemac_decoder decoder;
    char *const arena = context ? context->arena : NULL;
    decoder.target = target;
    decoder.low = arena;
    decoder.high = arena ? arena + context->arena_size : NULL;

    schemac_read_for(&decoder.in, json, size, context, how->decode);
    if (SCHEMAC_UNLIKELY(decoder.in.cause)) {
        schemac_clear(target, how->target_size);
        return refuse(json, size, context, &decoder.in, how);
    }
    if (arena) {
        context->arena_used = (size_t)(decoder.low - arena);
    }
    return SCHEMAC_OK;
}

const char *schemac_apply_default(schemac_reader *in, const char *at, schemac_span json,
                                  schemac_read_function *decode, void *target) {
    schemac_decoder *const outer = schemac_decoder_of(in);
    schemac_decoder inner = *outer;
    if (in->cause || in->depth_left < 2) {
        return at;
    }
    inner.target = target;
    schemac_read_document(&inner.in, json.begin, schemac_span_size(json), in->depth_left - 1,
                          decode);
    outer->low = inner.low;
    return inner.in.cause ? schemac_stop(in, at - 1, inner.in.cause) : at;
}

schemac_magnitude schemac_magnitude_of(const char *value, const char *end) {
    const schemac_span number = {value, end};
    schemac_magnitude found = {0, *value == '-' || schemac_is_digit(*value)};
    found.fits = found.fits && schemac_decimal_magnitude(number, &found.magnitude);
    return found;
}

/* `text` is the last string that was read. Gives the size that it needs, less its NUL. */
SCHEMAC_INLINE size_t copy_text(const schemac_reader *in, schemac_span text, char *out,
                                size_t capacity) {
    size_t size = schemac_span_size(text);
    if (SCHEMAC_LIKELY(SCHEMAC_FOR_SPEED && !in->may_escape && size < capacity)) {
        schemac_copy(out, text.begin, size);
    } else {
        size = schemac_text_copy(text, out, capacity);
    }
    if (SCHEMAC_LIKELY(size < capacity)) {
        out[size] = '\0';
    }
    return size;
}

const char *schemac_store_text(schemac_reader *in, const char *value, const char *at, char *out,
                               size_t capacity) {
    if (SCHEMAC_UNLIKELY(in->cause || *value != '"')) {
        return schemac_refuse(in, value);
    }
    const size_t size = copy_text(in, schemac_unquoted(value, at), out, capacity);
    bool fits = size < capacity;
    /* Only an escape can spell a NUL, and escapes make the text shorter. */
    for (size_t i = size + 2 == (size_t)(at - value) ? size : 0; fits && i < size; i++) {
        fits = out[i] != '\0';
    }
    return fits ? at : schemac_stop(in, value, SCHEMAC_OUT_OF_RANGE);
}

const char *schemac_store_key(schemac_reader *in, schemac_span key, const char *at,
                              schemac_string *out) {
    schemac_decoder *const decoder = schemac_decoder_of(in);
    const size_t room = (uintptr_t)decoder->high - (uintptr_t)decoder->low;
    if (!schemac_span_size(key)) {
        out->text = "";
        out->size = 0;
        return at;
    }
    out->text = decoder->low;
    out->size = copy_text(in, key, decoder->low, room);
    if (SCHEMAC_UNLIKELY(out->size >= room)) {
        return schemac_stop(in, key.begin - 1, SCHEMAC_NO_ARENA);
    }
    decoder->low += out->size + 1;
    return at;
}

const char *schemac_store_string(schemac_reader *in, const char *value, const char *at,
                                 schemac_string *out) {
    return SCHEMAC_UNLIKELY(in->cause || *value != '"')
               ? schemac_refuse(in, value)
               : schemac_store_key(in, schemac_unquoted(value, at), at, out);
}

void *schemac_take(schemac_reader *in, const char *at, size_t size) {
    schemac_list alone = schemac_begin_list(in, true);
    return schemac_push(in, at, &alone, size);
}

/* The items lie from `high` up, the last one first. */
void *schemac_settle_list(schemac_reader *in, const char *at, schemac_list list, size_t size) {
    schemac_decoder *const decoder = schemac_decoder_of(in);
    char *const items = in->cause ? NULL : schemac_take(in, at - 1, list.count * size);
    for (size_t i = 0; items && i < list.count; i++) {
        schemac_copy(items + i * size, decoder->high + (list.count - 1 - i) * size, size);
    }
    decoder->high = list.mark;
    return items;
}
