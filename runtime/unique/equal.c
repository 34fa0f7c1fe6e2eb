/* Reads `a` in order and looks for each of its parts in `b`. While the keys come in the same order,
 * that takes no memory. At the first that does not, all the keys in `b` go into one index. */
#include <schemac/unique/equal.h>

#include <schemac/decimal.h>
#include <schemac/unique/string_hash.h>
#include <schemac/unique/table.h>
#include <schemac/walk.h>

/* Without room for the index, how many times over `b` may be read in search of keys. */
enum { MAX_READINGS = 256 };

typedef enum { INDEX_UNBUILT, INDEX_READY, INDEX_UNAVAILABLE } index_state;

typedef struct {
    const char *a_end;
    schemac_span b;
    schemac_table index; /* a key's offset in `b`, marked with that of its object */
    index_state state;
    int64_t bytes_left; /* for searching without the index */
} comparison;

bool schemac_equal_strings(const char *a, const char *b) {
    for (a++, b++; *a != '"' && *b != '"';) {
        if (schemac_text_next(&a) != schemac_text_next(&b)) {
            return false;
        }
    }
    return *a == *b;
}

static uint32_t offset_in_b(const comparison *work, const char *at) {
    return (uint32_t)(at - work->b.begin);
}

static schemac_probe probe_for(const comparison *work, const char *object, const char *key,
                               const char *key_text_end) {
    const uint32_t mark = offset_in_b(work, object);
    const uint64_t hash = schemac_hash_string(schemac_hash_mix(0, mark), key, key_text_end).hash;
    return schemac_table_probe(work->index, hash, mark);
}

SCHEMAC_NOINLINE static void index_key(comparison *work, const char *object, const char *key) {
    schemac_probe probe = probe_for(work, object, key, work->b.end);
    while (schemac_table_next(work->index, &probe)) {
    }
    if (!schemac_table_add(work->index, probe, offset_in_b(work, key))) {
        work->state = INDEX_UNAVAILABLE;
    }
}

/* Gives the end of the value. */
static const char *index_value(comparison *work, const char *value) {
    if (*value != '{' && *value != '[') {
        return schemac_value_end(value, work->b.end);
    }
    const char *at = schemac_next_token(value + 1);
    while (*at != '}' && *at != ']') {
        if (*value == '{') {
            index_key(work, value, at);
            at = schemac_next_token(schemac_string_end(at, work->b.end));
        }
        at = schemac_next_token(index_value(work, at));
    }
    return at + 1;
}

static const char *look_up_key(const comparison *work, const char *object, const char *key) {
    schemac_probe probe = probe_for(work, object, key, work->a_end);
    for (uint32_t offset; (offset = schemac_table_next(work->index, &probe)) != 0;) {
        if (schemac_equal_strings(key, work->b.begin + offset)) {
            return work->b.begin + offset;
        }
    }
    return NULL;
}

static const char *walk_to_key(comparison *work, const char *object, const char *key) {
    schemac_walk walk = schemac_walk_into(object, work->b.end);
    while (schemac_walk_next(&walk)) {
        if (schemac_equal_strings(key, walk.key.begin - 1)) {
            work->bytes_left -= walk.value.end - object;
            return work->bytes_left < 0 ? NULL : walk.key.begin - 1;
        }
    }
    return NULL;
}

/* Where `object`, which is in `b`, has the key that is at `key` in `a`, or NULL. */
SCHEMAC_NOINLINE static const char *find_key(comparison *work, const char *object,
                                             const char *key) {
    if (work->state == INDEX_UNBUILT) {
        work->state = INDEX_READY;
        schemac_table_clear(work->index);
        (void)index_value(work, work->b.begin);
    }
    return work->state == INDEX_READY ? look_up_key(work, object, key)
                                      : walk_to_key(work, object, key);
}

/* On a match, this and the three below move both cursors past their values. */
static bool match_value(comparison *work, const char **a, const char **b);

static bool match_members(comparison *work, const char **a, const char **b) {
    const char *const object = *b;
    *b = schemac_next_token(object + 1); /* stays just past the furthest member matched */
    for (++*a; *(*a = schemac_next_token(*a)) != '}';) {
        const bool in_order = **b == '"' && schemac_equal_strings(*a, *b);
        const char *twin = in_order ? *b : find_key(work, object, *a);
        if (!twin) {
            return false;
        }
        *a = schemac_next_token(schemac_string_end(*a, work->a_end));
        twin = schemac_next_token(schemac_string_end(twin, work->b.end));
        if (!match_value(work, a, &twin)) {
            return false;
        }
        *b = twin > *b ? schemac_next_token(twin) : *b;
    }
    /* A member of `b` that was passed over would show in the totals, which are equal. */
    return *(*a)++ == *(*b)++;
}

static bool match_items(comparison *work, const char **a, const char **b) {
    ++*a;
    ++*b;
    do {
        *a = schemac_next_token(*a);
        *b = schemac_next_token(*b);
        if (**a == ']' || **b == ']') {
            return *(*a)++ == *(*b)++;
        }
    } while (match_value(work, a, b));
    return false;
}

static bool is_number(const char *value) {
    return *value == '-' || (*value >= '0' && *value <= '9');
}

SCHEMAC_NOINLINE static bool match_scalars(const comparison *work, const char **a, const char **b) {
    const schemac_span left = {*a, schemac_value_end(*a, work->a_end)};
    const schemac_span right = {*b, schemac_value_end(*b, work->b.end)};
    *a = left.end;
    *b = right.end;
    if (is_number(left.begin)) {
        return schemac_decimal_compare(left, right) == 0;
    }
    return *left.begin != '"' || schemac_equal_strings(left.begin, right.begin);
}

static bool match_value(comparison *work, const char **a, const char **b) {
    if (**a != **b && !(is_number(*a) && is_number(*b))) {
        return false;
    }
    if (**a == '{') {
        return match_members(work, a, b);
    }
    return **a == '[' ? match_items(work, a, b) : match_scalars(work, a, b);
}

SCHEMAC_NOINLINE schemac_likeness schemac_equal_values(schemac_span a, schemac_span b,
                                                       size_t member_count,
                                                       const schemac_context *context) {
    schemac_slot stack[SCHEMAC_STACK_SLOTS];
    const int64_t size = b.end - b.begin;
    comparison work = {a.end, b, schemac_table_for(member_count, SCHEMAC_OF_KEYS, context, stack),
                       INDEX_UNBUILT, MAX_READINGS * size};
    if (member_count > schemac_table_capacity(work.index) || size > UINT32_MAX) {
        work.state = INDEX_UNAVAILABLE;
    }
    if (match_value(&work, &a.begin, &b.begin)) {
        return SCHEMAC_EQUAL;
    }
    return work.bytes_left < 0 ? SCHEMAC_TOO_MANY : SCHEMAC_DISTINCT;
}
