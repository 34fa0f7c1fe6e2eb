/* Keeps only a fingerprint of each string. If two are the same, the full search decides. */
#include <schemac/unique/strings.h>

#include <schemac/unique/string_hash.h>
#include <schemac/unique/table.h>
#include <schemac/walk.h>

enum { FEW = 8, MAX_SLOTS = 2 * SCHEMAC_STACK_SLOTS };

/* Of the next item, or 0 if that is no string. `*at` is the bracket, or just past an item. */
SCHEMAC_INLINE uint32_t next_print(const char **at, const char *end) {
    const char *item = *at + 1;
    while (*item == ' ') {
        item++;
    }
    if (SCHEMAC_UNLIKELY(*item != '"')) {
        item = schemac_next_token(item);
        if (*item != '"') {
            return 0;
        }
    }
    const schemac_hashed_string string = schemac_hash_string(0, item, end);
    *at = string.end;
    return (uint32_t)(string.hash >> 32) | 1;
}

static bool few_are_distinct(const char *at, const char *end, size_t count) {
    uint32_t prints[FEW];
    uint64_t seen = 0; /* a bit for each, which spares most comparisons */
    for (size_t i = 0; i < count; i++) {
        prints[i] = next_print(&at, end);
        const uint64_t bit = UINT64_C(1) << (prints[i] >> 26);
        for (size_t earlier = 0; SCHEMAC_UNLIKELY(seen & bit) && earlier < i; earlier++) {
            if (prints[earlier] == prints[i]) {
                return false;
            }
        }
        if (!prints[i]) {
            return false;
        }
        seen |= bit;
    }
    return true;
}

SCHEMAC_NOINLINE static bool many_are_distinct(const char *at, const char *end, size_t count) {
    uint32_t slots[MAX_SLOTS];
    const uint32_t size = count < MAX_SLOTS / 16 ? 16 * (uint32_t)count : MAX_SLOTS;
    for (uint32_t i = 0; i < size; i++) {
        slots[i] = 0;
    }
    for (size_t collisions_left = size; count; count--) {
        const uint32_t print = next_print(&at, end);
        uint32_t index = schemac_hash_below(print, size);
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): `index` is below `size` */
        while (SCHEMAC_UNLIKELY(slots[index])) {
            if (slots[index] == print || !--collisions_left) {
                return false;
            }
            index = index + 1 < size ? index + 1 : 0;
        }
        if (!print) {
            return false;
        }
        slots[index] = print;
    }
    return true;
}

bool schemac_are_distinct_strings(const char *array, const char *end, size_t count) {
    return count <= FEW ? few_are_distinct(array, end, count)
                        : count <= MAX_SLOTS / 2 && many_are_distinct(array, end, count);
}
