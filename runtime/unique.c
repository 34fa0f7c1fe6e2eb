/* Finds repeats through a hash table. Entries that do not fit are shared out by hash over several
 * passes. A text that was made to collide is searched again, under a seed taken from itself. */
#include <schemac/unique.h>

#include <schemac/unique/equal.h>
#include <schemac/unique/hash.h>
#include <schemac/unique/strings.h>
#include <schemac/unique/table.h>
#include <schemac/walk.h>

enum { MAX_PASSES = SCHEMAC_MAX_ITEMS_WITHOUT_SCRATCH / (SCHEMAC_STACK_SLOTS / 2) };

/* Chance alone all but never gives this many unequal entries the same hash. */
enum { MAX_FALSE_MATCHES = 4 };

/* Of the items of an array, or the keys of an object. */
typedef struct {
    const char *container;
    schemac_hasher hasher;
    schemac_table table;
    uint32_t pass_count;
    unsigned false_matches;
    bool flooded;
} search;

size_t schemac_scratch_size(size_t document_size) {
    /* Two tables, each half full with all the members that the document can hold. Items may be
     * smaller than members, and then take up to three passes. */
    const size_t smallest_member = sizeof "\"\":0," - 1;
    const size_t per_member = sizeof(schemac_slot) * 2 * 2;
    const size_t members = document_size / smallest_member + 1;
    return members < SIZE_MAX / per_member ? members * per_member : SIZE_MAX;
}

static uint64_t hash_whole(schemac_hasher *hasher, schemac_span value) {
    hasher->end = value.end;
    hasher->member_count = 0;
    return schemac_hash_value(hasher, &value.begin);
}

schemac_repeat schemac_compare_values(schemac_span a, schemac_span b,
                                      const schemac_context *context) {
    const size_t size = schemac_span_size(a);
    if (size == schemac_span_size(b) && SCHEMAC_MEMCMP(a.begin, b.begin, size) == 0) {
        return schemac_repeat_of(SCHEMAC_EQUAL, a.begin, b.begin);
    }
    if (*a.begin == '"' || *b.begin == '"') {
        const bool equal = *a.begin == *b.begin && schemac_equal_strings(a.begin, b.begin);
        return schemac_repeat_of(equal ? SCHEMAC_EQUAL : SCHEMAC_DISTINCT, a.begin, b.begin);
    }
    if ((*a.begin == '{') != (*b.begin == '{') || (*a.begin == '[') != (*b.begin == '[')) {
        return schemac_repeat_of(SCHEMAC_DISTINCT, a.begin, b.begin);
    }
    schemac_hasher hasher = {.context = context, .checks_keys = true};
    const uint64_t hash = hash_whole(&hasher, a);
    const size_t member_count = hasher.member_count;
    const bool alike = hash_whole(&hasher, b) == hash && hasher.member_count == member_count;
    if (hasher.trouble.likeness != SCHEMAC_DISTINCT || !alike) {
        return hasher.trouble;
    }
    const schemac_likeness likeness = schemac_equal_values(a, b, member_count, context);
    return schemac_repeat_of(likeness, likeness == SCHEMAC_TOO_MANY ? b.begin : a.begin, b.begin);
}

static schemac_repeat too_many(const search *work) {
    return schemac_repeat_of(SCHEMAC_TOO_MANY, work->container, work->container);
}

static schemac_repeat give_up_on_seed(search *work) {
    work->flooded = true;
    return too_many(work);
}

static schemac_repeat compare_entries(const search *work, const char *earlier, schemac_span later) {
    if (*work->container == '{') {
        const bool equal = schemac_equal_strings(earlier, later.begin);
        return schemac_repeat_of(equal ? SCHEMAC_KEY_REPEATS : SCHEMAC_DISTINCT, earlier,
                                 later.begin);
    }
    const schemac_span item = {earlier, schemac_value_end(earlier, work->hasher.end)};
    return schemac_compare_values(item, later, work->hasher.context);
}

static schemac_repeat add_entry(search *work, schemac_span entry, uint64_t hash) {
    const uint64_t offset = (uint64_t)(entry.begin - work->container);
    if (offset > UINT32_MAX) {
        return too_many(work);
    }
    schemac_probe probe = schemac_table_probe(work->table, hash, (uint32_t)hash);
    for (uint32_t earlier; (earlier = schemac_table_next(work->table, &probe)) != 0;) {
        const schemac_repeat found = compare_entries(work, work->container + earlier, entry);
        if (found.likeness != SCHEMAC_DISTINCT) {
            return found;
        }
        if (++work->false_matches > MAX_FALSE_MATCHES) {
            return give_up_on_seed(work);
        }
    }
    return schemac_table_add(work->table, probe, (uint32_t)offset)
               ? schemac_repeat_of(SCHEMAC_DISTINCT, NULL, NULL)
               : give_up_on_seed(work);
}

static schemac_repeat run_pass(search *work, uint32_t pass) {
    schemac_table_clear(work->table);
    work->hasher.checks_keys = pass == 0;
    const char *at = schemac_next_token(work->container + 1);
    for (; *at != ']' && *at != '}'; at = schemac_next_token(at)) {
        schemac_span entry = {at, at};
        const uint64_t hash = schemac_hash_value(&work->hasher, &entry.end);
        if (work->hasher.trouble.likeness != SCHEMAC_DISTINCT) {
            break;
        }
        if (schemac_hash_below((uint32_t)hash, work->pass_count) == pass) {
            const schemac_repeat found = add_entry(work, entry, hash);
            if (found.likeness != SCHEMAC_DISTINCT) {
                return found;
            }
        }
        at = *work->container == '['
                 ? entry.end
                 : schemac_value_end(schemac_next_token(entry.end), work->hasher.end);
    }
    return work->hasher.trouble;
}

static schemac_repeat run_passes(search *work) {
    work->false_matches = 0;
    schemac_repeat found = run_pass(work, 0);
    for (uint32_t pass = 1; pass < work->pass_count && found.likeness == SCHEMAC_DISTINCT; pass++) {
        found = run_pass(work, pass);
    }
    return found;
}

SCHEMAC_COLD static uint64_t seed_from_text(const char *container, const char *end) {
    uint64_t seed = 0;
    for (end = schemac_value_end(container, end); container < end; container++) {
        seed = schemac_hash_mix(seed, (unsigned char)*container);
    }
    return seed;
}

SCHEMAC_NOINLINE static schemac_repeat find_repeat(const char *container, const char *end,
                                                   size_t count, const schemac_context *context) {
    schemac_slot stack[SCHEMAC_STACK_SLOTS];
    const schemac_table_use use = *container == '[' ? SCHEMAC_OF_ITEMS : SCHEMAC_OF_KEYS;
    search work = {.container = container,
                   .hasher = {.end = end, .context = context},
                   .table = schemac_table_for(count, use, context, stack)};
    const size_t capacity = schemac_table_capacity(work.table);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a table has at least the stack's slots */
    const size_t pass_count = count <= capacity ? 1 : (count - 1) / capacity + 1;
    if (pass_count > MAX_PASSES) {
        return too_many(&work);
    }
    work.pass_count = (uint32_t)pass_count;
    const schemac_repeat found = run_passes(&work);
    if (!work.flooded) {
        return found;
    }
    work.hasher.seed = seed_from_text(container, end);
    return run_passes(&work);
}

schemac_repeat schemac_find_repeated_item(const char *array, const char *end, size_t count,
                                          const schemac_context *context) {
    if (SCHEMAC_FOR_SPEED && schemac_are_distinct_strings(array, end, count)) {
        return schemac_repeat_of(SCHEMAC_DISTINCT, NULL, NULL);
    }
    return find_repeat(array, end, count, context);
}

schemac_repeat schemac_find_repeated_key(const char *object, const char *end,
                                         const schemac_context *context) {
    size_t count = 0;
    for (schemac_walk walk = schemac_walk_into(object, end); schemac_walk_next(&walk);) {
        count++;
    }
    return find_repeat(object, end, count, context);
}
