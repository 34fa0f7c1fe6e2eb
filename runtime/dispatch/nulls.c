#include <schemac/dispatch/nulls.h>

#include <schemac/scan.h>

/* Copies the text to the arena, less what is dropped. */
typedef struct {
    schemac_reader in; /* first, since a read function is given nothing else */
    const schemac_null_map *root;
    const char *copied_to; /* in the text */
    size_t size;           /* of the copy, whether it fits or not */
    bool dropped;
} copier;

static void copy_up_to(copier *copy, const char *end) {
    const schemac_context *const context = copy->in.context;
    const size_t size = (size_t)(end - copy->copied_to);
    if (size && copy->size + size <= context->arena_size) {
        SCHEMAC_MEMCPY((char *)context->arena + copy->size, copy->copied_to, size);
    }
    copy->size += size;
}

static void drop(copier *copy, const char *begin, const char *end) {
    if (!copy->in.cause) {
        copy_up_to(copy, begin);
        copy->copied_to = end;
        copy->dropped = true;
    }
}

static const schemac_null_member *find_member(const schemac_null_map *map, schemac_span key) {
    for (size_t low = 0, high = map->member_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const schemac_null_member *const member = &map->members[middle];
        const int order = schemac_text_compare(key, schemac_span_of(member->key, member->key_size));
        if (!order) {
            return member;
        }
        low = order < 0 ? low : middle + 1;
        high = order < 0 ? middle : high;
    }
    return NULL;
}

static const char *read_value(copier *copy, const char *at, const schemac_null_map *map);

/* A member goes with the comma before it, or with the one after it if all before it went too. */
static const char *read_object(copier *copy, const char *at, const schemac_null_map *map) {
    schemac_reader *const in = &copy->in;
    const char *previous_end = NULL;
    bool any_kept = false;
    for (bool more = schemac_enter(in, &at, '}'); more; more = schemac_next(in, &at, '}')) {
        const char *const start = at;
        const schemac_span key = schemac_read_key(in, &at);
        const char first = *at;
        const schemac_null_member *const member =
            first == 'n' || first == '{' || first == '[' ? find_member(map, key) : NULL;
        if (previous_end && !any_kept) {
            drop(copy, previous_end, start);
        }
        at = read_value(copy, at, member ? member->inside : NULL);
        if (first == 'n' && member && member->null_is_absent) {
            drop(copy, any_kept ? previous_end : start, at);
        } else {
            any_kept = true;
        }
        previous_end = at;
    }
    return at;
}

static const char *read_value(copier *copy, const char *at, const schemac_null_map *map) {
    schemac_reader *const in = &copy->in;
    if (map && *at == '{') {
        return read_object(copy, at, map);
    }
    if (!map || *at != '[') {
        return schemac_accept_any(in, at);
    }
    for (bool more = schemac_enter(in, &at, ']'); more; more = schemac_next(in, &at, ']')) {
        at = read_value(copy, at, map->items);
    }
    return at;
}

static const char *read_root(schemac_reader *in, const char *at) {
    copier *const copy = (copier *)in;
    return read_value(copy, at, copy->root);
}

schemac_status schemac_drop_nulls(schemac_arguments *arguments, const schemac_null_map *map) {
    copier copy = {.in.context = &arguments->context, .root = map, .copied_to = arguments->json};
    schemac_read_document(&copy.in, arguments->json, arguments->size, arguments->context.max_depth,
                          read_root);
    if (copy.in.cause || !copy.dropped) {
        return SCHEMAC_OK;
    }
    copy_up_to(&copy, arguments->json + arguments->size);
    return schemac_adopt_arguments(arguments, copy.size);
}
