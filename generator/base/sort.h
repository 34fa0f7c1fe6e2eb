#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stddef.h>

/* Sorts, drops repeats and gives the new count. */
size_t sort_distinct(void *items, size_t count, size_t item_size,
                     int (*compare)(const void *a, const void *b));
/* For items of type size_t. */
int compare_sizes(const void *a, const void *b);

#endif
