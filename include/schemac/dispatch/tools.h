/* The table that a generated dispatcher consists of. */
#ifndef SCHEMAC_DISPATCH_TOOLS_H
#define SCHEMAC_DISPATCH_TOOLS_H

#include <schemac/dispatch/arguments.h>
#include <schemac/scan.h>

enum { SCHEMAC_LONGEST_TOOL_NAME = 512, SCHEMAC_MOST_TOOLS = 4096 };

typedef struct {
    const char *name;
    size_t name_size;
    size_t handler; /* its offset in NAME_handlers, which starts with `otherwise` */
    schemac_status (*validate)(const char *json, size_t size, schemac_context *context);

    /* Each of these may be NULL. */
    schemac_read_function *read; /* checks the arguments while the call is read */
    schemac_status (*prepare)(schemac_arguments *arguments);

    /* For a typed handler. `run` decodes into a struct of its own, then calls `handle`. */
    schemac_status (*run)(const void *handlers, schemac_arguments *arguments, schemac_call *call);
    void (*handle)(const void *handlers, const void *decoded, schemac_call *call);
    schemac_read_function *decode; /* for schemac_decode_in_passing */
    size_t struct_size;
} schemac_tool;

/* The name is an array, which the linker drops with the table. A literal would share its section
 * with the validator's. */
#define SCHEMAC_TOOL(text, handlers, member)                                                       \
    .name = (const char[]){text}, .name_size = sizeof(text) - 1,                                   \
    .handler = offsetof(handlers, member)

struct schemac_tools {
    const schemac_tool *list;
    size_t count;
    const uint16_t *slots; /* a hash table of places in the list, from 1, with linear probing */
    size_t slot_mask;
    bool has_backslash; /* in some name */
};

/* A name of eight bytes or more is read as words, of which the last ones overlap. Most names take
 * the same number of steps, so the end of the loop is predicted. */
SCHEMAC_INLINE size_t schemac_name_reach(size_t size) {
    return size < 32 ? 32 : size;
}

SCHEMAC_INLINE uint64_t schemac_name_word(const char *name, size_t size, size_t offset) {
    return schemac_load_word(name + (offset < size - 8 ? offset : size - 8));
}

SCHEMAC_INLINE size_t schemac_tool_hash(const char *name, size_t size) {
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = size;
    if (size < 8) {
        for (size_t i = 0; i < size; i++) {
            hash = hash << 8 | (unsigned char)name[i];
        }
    } else {
        for (size_t i = 0; i < schemac_name_reach(size); i += 8) {
            hash = (hash << 23 | hash >> 41) + schemac_name_word(name, size, i);
        }
    }
    return (size_t)((hash ^ hash >> 32) * odd >> 48);
}

/* NULL if there is none. */
const schemac_tool *schemac_find_tool(const schemac_tools *tools, schemac_span name);

/* The tool's own handler, or NULL. It has another type if the tool has `run`. */
static inline schemac_handler *schemac_handler_of(const schemac_tool *entry, const void *handlers) {
    schemac_handler *handler;
    SCHEMAC_MEMCPY(&handler, (const char *)handlers + entry->handler, sizeof handler);
    return handler;
}

static inline schemac_handler *schemac_fallback_of(const void *handlers) {
    return *(schemac_handler *const *)handlers;
}

#endif
