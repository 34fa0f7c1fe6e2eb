/* One lifetime for memory: all that a job allocates is freed together when it ends. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct arena arena;

arena *arena_new(void);
void arena_free(arena *memory);

/* Zeroed room for `count` items. Ends the program with status 2 when memory runs out. */
void *arena_alloc(arena *memory, size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Ends the program with status 2, and says why, should the arena grow past `limit` bytes. 0 lifts
 * the limit. */
void arena_limit(arena *memory, size_t limit);

/* Has arena_free call `release(resource)`: for what a library allocated. */
void arena_adopt(arena *memory, void *resource, void (*release)(void *));

#define ARENA_ARRAY(memory, type, count) ((type *)arena_alloc(memory, count, sizeof(type)))
#define ARENA_NEW(memory, type) ARENA_ARRAY(memory, type, 1)

/* A growing array. It starts zeroed; a push may move its items. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    } /* NOLINT(bugprone-macro-parentheses) */

#define LIST_PUSH(memory, list, ...)                                                               \
    do {                                                                                           \
        (list).items = arena_grow(memory, (list).items, (list).count + 1, &(list).capacity,        \
                                  sizeof *(list).items);                                           \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

#define LIST_APPEND(memory, list, more)                                                            \
    for (size_t appended = 0; appended < (more).count; appended++) {                               \
        LIST_PUSH(memory, list, (more).items[appended]);                                           \
    }

/* `items`, or a larger copy of them if `*capacity` is below `needed`. */
void *arena_grow(arena *memory, void *items, size_t needed, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#endif
