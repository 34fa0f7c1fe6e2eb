#include <schemac/walk.h>

#include <schemac/plain.h>

const char *schemac_string_end(const char *at, const char *end) {
    for (at++;; at += *at == '\\' ? 2 : 1) {
        for (; SCHEMAC_FOR_SPEED && end - at >= SCHEMAC_STRIDE; at += SCHEMAC_STRIDE) {
            const size_t passed = schemac_before_quote_or_escape(at);
            if (passed < SCHEMAC_STRIDE) {
                at += passed;
                break;
            }
        }
        if (*at == '"') {
            return at + 1;
        }
    }
}

/* The first quote or bracket at or after `at`, or a byte not far before it. */
SCHEMAC_INLINE const char *near_structure(const char *at, const char *end) {
    for (; SCHEMAC_FOR_SPEED && end - at >= SCHEMAC_STRIDE; at += SCHEMAC_STRIDE) {
        const size_t passed = schemac_before_structure(at);
        if (passed < SCHEMAC_STRIDE) {
            return at + passed;
        }
    }
    return at;
}

static const char *container_end(const char *at, const char *end) {
    size_t depth = 0;
    do {
        at = near_structure(at, end);
        if (*at == '"') {
            at = schemac_string_end(at, end);
            continue;
        }
        depth += *at == '[' || *at == '{';
        depth -= *at == ']' || *at == '}';
        at++;
    } while (depth);
    return at;
}

const char *schemac_value_end(const char *at, const char *end) {
    if (*at == '"') {
        return schemac_string_end(at, end);
    }
    if (*at == '[' || *at == '{') {
        return container_end(at, end);
    }
    while (at < end && (unsigned char)*at > ' ' && *at != ',' && *at != ']' && *at != '}') {
        at++;
    }
    return at;
}

schemac_walk schemac_walk_into(const char *container, const char *end) {
    const schemac_walk walk = {
        {container, container}, {container, container + 1}, end, *container == '{'};
    return walk;
}

bool schemac_walk_next(schemac_walk *walk) {
    const char *at = schemac_next_token(walk->value.end);
    if (*at == ']' || *at == '}') {
        walk->value.end = at + 1;
        return false;
    }
    if (walk->in_object) {
        const char *key_end = schemac_string_end(at, walk->end);
        walk->key = schemac_unquoted(at, key_end);
        at = schemac_next_token(key_end);
    }
    walk->value.begin = at;
    walk->value.end = schemac_value_end(at, walk->end);
    return true;
}
