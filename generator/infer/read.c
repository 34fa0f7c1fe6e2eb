/* Walks a sample and the tree of summaries side by side, on the runtime's scanner. */
#include "infer/maps.h"

#include <schemac/inference.h>
#include <schemac/scan.h>

#include <string.h>

enum { PASSED_STEP = 2 << 20 };

typedef struct {
    schemac_reader in; /* first, so that read_sample gets from it to the rest */
    inference *all;
    bool novel;
    slice text;
    uintptr_t next_notice; /* where `passed` is due */
    void (*passed)(slice start);
} sample_reader;

SCHEMAC_COLD static void give_notice(sample_reader *reader, const char *at) {
    reader->next_notice = (uintptr_t)at + PASSED_STEP;
    if (!reader->in.cause) {
        reader->passed((slice){reader->text.data, (size_t)(at - reader->text.data)});
    }
}

SCHEMAC_INLINE void add_type(sample_reader *reader, summary *of, unsigned type) {
    if (SCHEMAC_UNLIKELY(!(of->types & type))) {
        of->types |= type;
        reader->novel = true;
    }
}

SCHEMAC_INLINE const char *read_string(sample_reader *reader, const char *at, summary *of) {
    const schemac_span text = schemac_read_string(&reader->in, &at);
    if (SCHEMAC_UNLIKELY(!(of->types & SCHEMAC_STRING))) {
        of->format = format_of(text);
        add_type(reader, of, SCHEMAC_STRING);
    } else if (of->format && !of->format->holds(text)) {
        of->format = NULL;
    }
    return at;
}

SCHEMAC_INLINE const char *read_number(sample_reader *reader, const char *at, summary *of) {
    const schemac_number number = schemac_read_number(&reader->in, &at);
    if (!(of->types & (schemac_is_plain(number) ? SCHEMAC_INTEGER : SCHEMAC_NUMBER))) {
        add_type(reader, of, schemac_infer(number.text)->type);
    }
    return at;
}

static const char *read_array(sample_reader *reader, const char *at, summary *of);
static const char *read_object(sample_reader *reader, const char *at, summary *of);

SCHEMAC_INLINE const char *read_value(sample_reader *reader, const char *at, summary *of) {
    if (SCHEMAC_UNLIKELY((uintptr_t)at > reader->next_notice)) {
        give_notice(reader, at);
    }
    const unsigned type = reader->all->type_by_start[(unsigned char)*at];
    if (type == SCHEMAC_STRING) {
        return read_string(reader, at, of);
    }
    if (type == SCHEMAC_INTEGER) {
        return read_number(reader, at, of);
    }
    add_type(reader, of, type);
    if (type & (SCHEMAC_OBJECT | SCHEMAC_ARRAY)) {
        return type == SCHEMAC_OBJECT ? read_object(reader, at, of) : read_array(reader, at, of);
    }
    return type == SCHEMAC_NULL ? schemac_accept_null(&reader->in, at)
                                : schemac_accept_boolean(&reader->in, at);
}

static const char *read_array(sample_reader *reader, const char *at, summary *of) {
    schemac_reader *in = &reader->in;
    if (of->opaque) {
        return schemac_accept_any(in, at);
    }
    if (schemac_enter(in, &at, ']')) {
        summary *items = of->items ? of->items : summary_items(reader->all, of);
        do {
            at = read_value(reader, at, items);
        } while (schemac_next(in, &at, ']'));
    }
    return at;
}

static slice unescaped(buffer *room, schemac_span text) {
    const size_t size = schemac_span_size(text);
    room->data = arena_grow(room->memory, room->data, size, &room->capacity, 1);
    return (slice){room->data, schemac_text_copy(text, room->data, size)};
}

SCHEMAC_INLINE slice read_key(sample_reader *reader, const char **at) {
    const schemac_span text = schemac_read_key(&reader->in, at);
    const slice key = {text.begin, schemac_span_size(text)};
    const bool escaped = reader->in.may_escape && memchr(key.data, '\\', key.size);
    return escaped ? unescaped(&reader->all->unescaped, text) : key;
}

/* Keys mostly come in the order that they came in last time, which saves looking them up. */
SCHEMAC_INLINE summary *member_for(inference *all, summary *object, slice key, summary ***guess) {
    summary *member = **guess;
    if (!member || !summary_has_key(member, key)) {
        member = summary_member(all, object, key);
        if (member == object->rest) {
            return member;
        }
        **guess = member;
    }
    *guess = &member->next_guess;
    member->holders += member->last_holder != object->objects;
    member->last_holder = object->objects;
    return member;
}

static const char *read_object(sample_reader *reader, const char *at, summary *of) {
    schemac_reader *in = &reader->in;
    summary **guess = &of->first_guess;
    of->objects++;
    for (bool more = schemac_enter(in, &at, '}'); more; more = schemac_next(in, &at, '}')) {
        const slice key = read_key(reader, &at);
        if (SCHEMAC_UNLIKELY(of->opaque)) {
            at = schemac_accept_any(in, at);
            continue;
        }
        at = read_value(reader, at, member_for(reader->all, of, key, &guess));
        if (SCHEMAC_UNLIKELY(is_overgrown(of))) {
            maps_prune(reader->all, of);
            guess = &of->first_guess;
        }
    }
    return at;
}

static const char *read_sample(schemac_reader *in, const char *at) {
    sample_reader *reader = (sample_reader *)in;
    return read_value(reader, at, reader->all->root);
}

sample_outcome inference_add(inference *all, slice json, void (*passed)(slice start)) {
    sample_reader reader; /* clearing the scanner's part would show on short lines */
    reader.in.may_escape = false;
    reader.all = all;
    reader.novel = false;
    reader.text = json;
    reader.next_notice = passed ? (uintptr_t)json.data + PASSED_STEP : UINTPTR_MAX;
    reader.passed = passed;
    schemac_read_document(&reader.in, json.data, json.size, 0, read_sample);
    if (reader.in.cause) {
        return SAMPLE_MALFORMED;
    }
    return reader.novel ? SAMPLE_NOVEL : SAMPLE_FAMILIAR;
}
