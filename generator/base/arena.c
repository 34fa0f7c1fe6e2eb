#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* The fuzzers set 0, so that a sanitizer sees the bounds of each allocation. */
#ifndef ARENA_BLOCK_SIZE
#define ARENA_BLOCK_SIZE (256 * 1024)
#endif

enum { BLOCK_SIZE = ARENA_BLOCK_SIZE, HUGE_PAGE_SIZE = 2 * 1024 * 1024, FIRST_CAPACITY = 4 };

typedef struct block {
    struct block *previous;
    max_align_t room[];
} block;

typedef struct adopted {
    struct adopted *previous;
    void *resource;
    void (*release)(void *);
} adopted;

struct arena {
    block *blocks;
    block *pages;
    adopted *resources;
    char *next;
    size_t left;
    size_t size;
    size_t limit; /* or 0 */
};

static _Noreturn void out_of_memory(void) {
    (void)fputs("schemac: out of memory\n", stderr);
    exit(2);
}

static void *zeroed(size_t size) {
    void *room = calloc(1, size);
    if (!room) {
        out_of_memory();
    }
    return room;
}

arena *arena_new(void) {
    return zeroed(sizeof(arena));
}

void arena_free(arena *memory) {
    for (const adopted *each = memory->resources; each; each = each->previous) {
        each->release(each->resource);
    }
    while (memory->pages) {
        block *previous = memory->pages->previous;
        munmap(memory->pages, HUGE_PAGE_SIZE);
        memory->pages = previous;
    }
    while (memory->blocks) {
        block *previous = memory->blocks->previous;
        free(memory->blocks);
        memory->blocks = previous;
    }
    free(memory);
}

void arena_limit(arena *memory, size_t limit) {
    memory->limit = limit;
}

static void count_against_limit(arena *memory, size_t size) {
    memory->size += size;
    if (memory->limit && memory->size > memory->limit) {
        (void)fprintf(stderr,
                      "schemac: error: this takes more than the limit of %zu MiB of memory\n",
                      memory->limit >> 20);
        exit(2);
    }
}

static char *add_block(arena *memory, size_t size) {
    count_against_limit(memory, size);
    block *added = zeroed(sizeof(block) + size);
    added->previous = memory->blocks;
    memory->blocks = added;
    return (char *)added->room;
}

/* An arena that outgrows its first block takes huge pages: faults would cost as much as the job. */
static void add_room(arena *memory) {
    if (!memory->next || !BLOCK_SIZE) {
        memory->next = add_block(memory, BLOCK_SIZE);
        memory->left = BLOCK_SIZE;
        return;
    }
    count_against_limit(memory, HUGE_PAGE_SIZE);
    block *page =
        mmap(NULL, HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr) */
        out_of_memory();
    }
    (void)madvise(page, HUGE_PAGE_SIZE, MADV_HUGEPAGE);
    page->previous = memory->pages;
    memory->pages = page;
    memory->next = (char *)page->room;
    memory->left = HUGE_PAGE_SIZE - sizeof *page;
}

void *arena_alloc(arena *memory, size_t count, size_t item_size) {
    if (item_size && count > SIZE_MAX / 2 / item_size) {
        out_of_memory();
    }
    const size_t unit = alignof(max_align_t);
    const size_t size = (count * item_size + unit - 1) / unit * unit;
    if (size > BLOCK_SIZE / 4) {
        return add_block(memory, size);
    }
    if (size >= memory->left) {
        add_room(memory);
    }
    char *room = memory->next;
    memory->next += size;
    memory->left -= size;
    return room;
}

void arena_adopt(arena *memory, void *resource, void (*release)(void *)) {
    adopted *added = ARENA_NEW(memory, adopted);
    *added = (adopted){memory->resources, resource, release};
    memory->resources = added;
}

void *arena_grow(arena *memory, void *items, size_t needed, size_t *capacity, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    const size_t larger = needed > doubled ? needed : doubled;
    void *moved = arena_alloc(memory, larger, item_size);
    if (items) {
        memcpy(moved, items, *capacity * item_size);
    }
    *capacity = larger;
    return moved;
}
