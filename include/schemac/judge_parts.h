/* The judge walks a container once for each of its keywords, so it remembers where the first parts
 * of the latest few lie. */
#ifndef SCHEMAC_JUDGE_PARTS_H
#define SCHEMAC_JUDGE_PARTS_H

#include <schemac/compiler.h>
#include <schemac/walk.h>

enum {
    SCHEMAC_CACHED_CONTAINERS = SCHEMAC_FOR_SPEED ? 7 : 1,
    SCHEMAC_CACHED_PARTS = SCHEMAC_FOR_SPEED ? 32 : 1
};

typedef struct {
    const char *container;
    size_t count;
    schemac_span keys[SCHEMAC_CACHED_PARTS];
    schemac_span values[SCHEMAC_CACHED_PARTS];
} schemac_cached_parts;

typedef schemac_cached_parts schemac_part_cache[SCHEMAC_CACHED_CONTAINERS];

typedef struct {
    schemac_walk walk;
    const char *container;
    size_t count; /* passed so far */
    schemac_cached_parts *cached;
} schemac_parts;

SCHEMAC_INLINE schemac_parts schemac_parts_of(schemac_part_cache cache, const char *container,
                                              const char *end) {
    const schemac_parts parts = {schemac_walk_into(container, end), container, 0,
                                 &cache[(uintptr_t)container % SCHEMAC_CACHED_CONTAINERS]};
    if (parts.cached->container != container) {
        parts.cached->container = container;
        parts.cached->count = 0;
    }
    return parts;
}

SCHEMAC_INLINE bool schemac_next_part(schemac_parts *parts) {
    schemac_cached_parts *const cached = parts->cached;
    const size_t index = parts->count;
    const bool is_ours = SCHEMAC_FOR_SPEED && cached->container == parts->container;
    if (is_ours && index < cached->count) {
        parts->walk.key = cached->keys[index];
        parts->walk.value = cached->values[index];
    } else if (!schemac_walk_next(&parts->walk)) {
        return false;
    } else if (is_ours && index == cached->count && index < SCHEMAC_CACHED_PARTS) {
        cached->keys[index] = parts->walk.key;
        cached->values[cached->count++] = parts->walk.value;
    }
    parts->count++;
    return true;
}

#endif
