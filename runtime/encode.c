#include <schemac/encode.h>

#include <schemac/binary64.h>
#include <schemac/escape.h>
#include <schemac/syntax.h>
#include <schemac/walk.h>

char *schemac_overflow(schemac_writer *to, char *at, const char *bytes, size_t size) {
    to->end = at;
    to->missing += size;
    to->last_missing = bytes[size - 1];
    return at;
}

SCHEMAC_NOINLINE static char *put_from_stack(schemac_writer *to, char *at, const char *bytes,
                                             size_t size) {
    return schemac_put(to, at, bytes, size);
}

static void note_fault(schemac_writer *to, const char *at, schemac_stop_cause cause) {
    if (!to->cause) {
        to->cause = cause;
        to->fault_offset = (size_t)(at - to->begin);
    }
}

char *schemac_write_fault(schemac_writer *to, char *at, schemac_stop_cause cause) {
    note_fault(to, at, cause);
    return SCHEMAC_PUT(to, at, "null");
}

char *schemac_write_unsigned(schemac_writer *to, char *at, uint64_t value) {
    char text[SCHEMAC_UNSIGNED_TEXT_SIZE];
    return SCHEMAC_LIKELY(SCHEMAC_FOR_SPEED && (size_t)(to->end - at) >= sizeof text)
               ? at + schemac_unsigned_text(value, at)
               : put_from_stack(to, at, text, schemac_unsigned_text(value, text));
}

char *schemac_write_double(schemac_writer *to, char *at, double value) {
    char text[SCHEMAC_DOUBLE_TEXT_SIZE];
    if (SCHEMAC_UNLIKELY((schemac_double_bits(value) & SCHEMAC_INFINITY_BITS) ==
                         SCHEMAC_INFINITY_BITS)) {
        return schemac_write_fault(to, at, SCHEMAC_NOT_FINITE);
    }
    return SCHEMAC_LIKELY(SCHEMAC_FOR_SPEED && (size_t)(to->end - at) >= sizeof text)
               ? at + schemac_double_text(value, at)
               : put_from_stack(to, at, text, schemac_double_text(value, text));
}

static char *write_escape(schemac_writer *to, char *at, unsigned char byte) {
    char escape[SCHEMAC_UNIT_ESCAPE_SIZE];
    return put_from_stack(to, at, escape, schemac_spell_escape(byte, escape));
}

/* What is left of a string once a byte needs a closer look, or room is short. */
SCHEMAC_NOINLINE static char *write_rest(schemac_writer *to, char *at, schemac_span text,
                                         bool ends_at_nul) {
    while (text.begin < text.end && (*text.begin || !ends_at_nul)) {
        const char *run = text.begin;
        for (size_t size = 1; size && run < text.end; run += size) {
            size = (unsigned char)*run >= 0x80 ? schemac_utf8_size(run, text.end)
                                               : !schemac_needs_escape(*run);
            if (size == 1 && text.end - run > 2 && (unsigned char)(run[1] | run[2]) < 0x80) {
                size = (size_t)(schemac_after_plain_words(run + 1, text.end) - run);
            }
        }
        if (run > text.begin) {
            at = schemac_put(to, at, text.begin, (size_t)(run - text.begin));
            text.begin = run;
        } else if ((unsigned char)*text.begin++ < 0x80) {
            at = write_escape(to, at, (unsigned char)*run);
        } else {
            note_fault(to, at, SCHEMAC_NOT_UTF8);
        }
    }
    if (ends_at_nul && text.begin == text.end) {
        note_fault(to, at, SCHEMAC_NOT_OF_TYPE);
    }
    return SCHEMAC_PUT(to, at, "\"");
}

char *schemac_write_text(schemac_writer *to, char *at, const char *text, size_t capacity) {
    const char *const end = text + capacity;
    at = SCHEMAC_PUT(to, at, "\"");
    while (SCHEMAC_FOR_SPEED && end - text >= SCHEMAC_STRIDE && to->end - at >= SCHEMAC_STRIDE) {
        const size_t plain = schemac_plain_in_stride(text);
        SCHEMAC_MEMCPY(at, text, SCHEMAC_STRIDE);
        if (plain < SCHEMAC_STRIDE) {
            if (SCHEMAC_LIKELY(!text[plain])) {
                at[plain] = '"';
                return at + plain + 1;
            }
            break;
        }
        text += SCHEMAC_STRIDE;
        at += SCHEMAC_STRIDE;
    }
    return write_rest(to, at, schemac_span_of(text, (size_t)(end - text)), true);
}

char *schemac_write_string(schemac_writer *to, char *at, schemac_string string) {
    if (SCHEMAC_UNLIKELY(!string.text)) {
        return string.size ? schemac_write_fault(to, at, SCHEMAC_NOT_OF_TYPE)
                           : SCHEMAC_PUT(to, at, "\"\"");
    }
    if (SCHEMAC_LIKELY(SCHEMAC_FOR_SPEED && (size_t)(to->end - at) >= string.size + 2 &&
                       schemac_copy_if_plain(at + 1, string.text, string.size))) {
        at[0] = at[string.size + 1] = '"';
        return at + string.size + 2;
    }
    return write_rest(to, SCHEMAC_PUT(to, at, "\""), schemac_span_of(string.text, string.size),
                      false);
}

char *schemac_write_key(schemac_writer *to, char *at, schemac_string key) {
    if (!key.text && key.size) {
        note_fault(to, at, SCHEMAC_NOT_OF_TYPE);
        key.size = 0;
    }
    return SCHEMAC_PUT(to, schemac_write_string(to, at, key), ":");
}

static bool is_spelling_of(const schemac_name *name, schemac_string key) {
    const char *at = name->text;
    size_t matched = 0;
    while (at < name->text + name->size) {
        char bytes[4];
        const size_t size = schemac_utf8_encode(schemac_text_next(&at), bytes);
        if (size > key.size - matched || SCHEMAC_MEMCMP(key.text + matched, bytes, size) != 0) {
            return false;
        }
        matched += size;
    }
    return matched == key.size;
}

void schemac_refuse_field(schemac_writer *to, const char *at, schemac_string key,
                          const schemac_names *fields) {
    for (size_t i = 1; i < fields->count && (key.text || !key.size); i++) {
        if (is_spelling_of(&fields->names[i], key)) {
            note_fault(to, at, SCHEMAC_KEY_OF_FIELD);
        }
    }
}

/* Well-formed JSON, less its white space. */
static char *write_tokens(schemac_writer *to, char *at, schemac_span json) {
    for (const char *next = json.begin; next < json.end; json.begin = next) {
        while (next < json.end && schemac_starts_token(*next)) {
            next = *next == '"' ? schemac_string_end(next, json.end) : next + 1;
        }
        at = schemac_put(to, at, json.begin, (size_t)(next - json.begin));
        next += next < json.end;
    }
    return at;
}

/* `begin` is NULL unless the text is one JSON value. */
static schemac_span checked(schemac_writer *to, schemac_json json) {
    schemac_span value = {NULL, NULL};
    size_t start = 0;
    to->doubt = true;
    if (json.text && schemac_check_syntax(json.text, json.size, 0, &start) == SCHEMAC_OK) {
        value = schemac_span_of(json.text + start, json.size - start);
    }
    return value;
}

char *schemac_write_json(schemac_writer *to, char *at, schemac_json json) {
    const schemac_span value = checked(to, json);
    return value.begin ? write_tokens(to, at, value)
                       : schemac_write_fault(to, at, SCHEMAC_NOT_JSON);
}

char *schemac_write_others(schemac_writer *to, char *at, schemac_json object,
                           const schemac_names *fields) {
    const schemac_span value = checked(to, object);
    if (!value.begin || *value.begin != '{') {
        return SCHEMAC_PUT(
            to, schemac_write_fault(to, SCHEMAC_PUT(to, at, "\"others\":"), SCHEMAC_NOT_JSON), ",");
    }
    for (schemac_walk walk = schemac_walk_into(value.begin, value.end); schemac_walk_next(&walk);) {
        if (!schemac_search(walk.key, fields)->group) {
            const schemac_span member = {walk.key.begin - 1, walk.value.end};
            at = SCHEMAC_PUT(to, write_tokens(to, at, member), ",");
        }
    }
    return at;
}

schemac_status schemac_encode(const void *value, char *out, size_t capacity, size_t *size,
                              schemac_context *context, const schemac_encoding *how) {
    char nowhere[1];
    char *const begin = capacity ? out : nowhere;
    const size_t depth = schemac_depth_limit(context ? context->max_depth : 0);
    schemac_writer to = {begin, begin + capacity, 0, '\0', false, depth + 1, SCHEMAC_READING, 0};
    const size_t written = (size_t)(how->write(&to, begin, value) - begin);
    schemac_status status = SCHEMAC_OK;
    schemac_forget_errors(context);
    if (SCHEMAC_UNLIKELY(to.cause || to.missing)) {
        const bool is_endless = !to.depth_left;
        schemac_refusal refusal = {schemac_span_of(begin, written),
                                   SCHEMAC_INVALID,
                                   to.cause,
                                   0,
                                   to.fault_offset,
                                   how->model};
        if (is_endless || to.missing) {
            refusal.status = SCHEMAC_LIMIT;
            refusal.cause = is_endless ? SCHEMAC_TOO_DEEP : SCHEMAC_NO_ROOM;
            refusal.offset = 0;
        }
        status = schemac_tell(context, &refusal);
        *size = refusal.cause == SCHEMAC_NO_ROOM ? written + to.missing : 0;
    } else {
        status = to.doubt ? schemac_validate(begin, written, context, how->validate, how->model)
                          : SCHEMAC_OK;
        *size = status ? 0 : written;
    }
    if (SCHEMAC_UNLIKELY(status)) {
        SCHEMAC_MEMSET(begin, 0, written);
    }
    return status;
}
