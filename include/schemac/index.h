/* Checks the strings ahead of the reader, 64 bytes at a time, and lists where each one ends. The
 * reader then passes a string by taking the next entry. The index is only a shortcut: it ends
 * before anything that is wrong, and the reader finds the fault by itself. */
#ifndef SCHEMAC_INDEX_H
#define SCHEMAC_INDEX_H

#include <schemac/compiler.h>

#include <stdbool.h>

#if defined(SCHEMAC_PORTABLE) || !defined(__GNUC__) || !SCHEMAC_FOR_SPEED
#define SCHEMAC_HAS_INDEX 0
#elif defined(__x86_64__) && defined(__SSE2__)
#define SCHEMAC_HAS_INDEX 1
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define SCHEMAC_HAS_INDEX 1
#else
#define SCHEMAC_HAS_INDEX 0
#endif

enum { SCHEMAC_BLOCK_SIZE = 64, SCHEMAC_INDEX_CAPACITY = 256 };

/* Fills `ends` with offsets from `from`, each just past a closing quote, and then a 0. `from` lies
 * outside any string, and the SCHEMAC_BLOCK_SIZE bytes before `end` can be read. Gives whether one
 * of the strings may hold an escape. */
typedef bool schemac_indexer(const char *from, const char *end,
                             uint32_t ends[SCHEMAC_INDEX_CAPACITY]);

#if SCHEMAC_HAS_INDEX
/* The fastest that this processor runs with vectors of at most `vector_size` bytes. */
schemac_indexer *schemac_pick_indexer(size_t vector_size);
#endif

#endif
