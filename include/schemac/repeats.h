/* Searches a container that a reader has just passed. `*at` is its cursor: a search that finds no
 * answer stops the reader. */
#ifndef SCHEMAC_REPEATS_H
#define SCHEMAC_REPEATS_H

#include <schemac/scan.h>
#include <schemac/unique.h>

SCHEMAC_INLINE bool schemac_found_equal(schemac_reader *in, const char **at, schemac_repeat found) {
    if (SCHEMAC_UNLIKELY(found.likeness == SCHEMAC_KEY_REPEATS)) {
        *at = schemac_stop(in, found.second, SCHEMAC_REPEATED_KEY);
    } else if (SCHEMAC_UNLIKELY(found.likeness == SCHEMAC_TOO_MANY)) {
        *at = schemac_stop(in, found.first, SCHEMAC_NO_SCRATCH);
    }
    return found.likeness == SCHEMAC_EQUAL;
}

SCHEMAC_INLINE bool schemac_repeats_an_item(schemac_reader *in, const char **at, const char *array,
                                            size_t count) {
    return count > 1 && !in->cause &&
           schemac_found_equal(in, at,
                               schemac_find_repeated_item(array, in->end, count, in->context));
}

SCHEMAC_INLINE void schemac_refuse_repeated_keys(schemac_reader *in, const char **at,
                                                 const char *object) {
    if (!in->cause) {
        (void)schemac_found_equal(in, at, schemac_find_repeated_key(object, in->end, in->context));
    }
}

#endif
