#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

size_t sort_distinct(void *items, size_t count, size_t item_size,
                     int (*compare)(const void *a, const void *b)) {
    if (count < 2) {
        return count;
    }
    qsort(items, count, item_size, compare);
    char *const bytes = items;
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (compare(bytes + (kept - 1) * item_size, bytes + i * item_size) != 0) {
            memmove(bytes + kept++ * item_size, bytes + i * item_size, item_size);
        }
    }
    return kept;
}

int compare_sizes(const void *a, const void *b) {
    const size_t left = *(const size_t *)a;
    const size_t right = *(const size_t *)b;
    return (left > right) - (left < right);
}
