/* What the runtime asks of the compiler beyond C99. Each has a plain meaning without it. */
#ifndef SCHEMAC_COMPILER_H
#define SCHEMAC_COMPILER_H

#include <stddef.h>
#include <stdint.h>

/* Under -Os, shortcuts that only buy speed are left out. */
#ifdef __OPTIMIZE_SIZE__
#define SCHEMAC_FOR_SPEED 0
#else
#define SCHEMAC_FOR_SPEED 1
#endif

#ifdef __GNUC__
#define SCHEMAC_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define SCHEMAC_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define SCHEMAC_COLD __attribute__((cold))
#define SCHEMAC_NOINLINE __attribute__((noinline))
#define SCHEMAC_MEMCMP __builtin_memcmp
#define SCHEMAC_MEMCPY __builtin_memcpy
#define SCHEMAC_MEMSET __builtin_memset
#else
#include <string.h>
#define SCHEMAC_LIKELY(condition) (condition)
#define SCHEMAC_UNLIKELY(condition) (condition)
#define SCHEMAC_COLD
#define SCHEMAC_NOINLINE
#define SCHEMAC_MEMCMP memcmp
#define SCHEMAC_MEMCPY memcpy
#define SCHEMAC_MEMSET memset
#endif

/* For functions that take the cursor's address, which must stay in a register. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && SCHEMAC_FOR_SPEED
#define SCHEMAC_SHARED_INLINE inline __attribute__((always_inline))
#else
#define SCHEMAC_SHARED_INLINE inline
#endif

/* Where a SCHEMAC_SHARED_INLINE function is not inlined, all callers share the runtime's copy. */
#define SCHEMAC_INLINE static SCHEMAC_SHARED_INLINE

/* For a rare path that would slow its one caller. Under -Os the call costs more than it saves. */
#if SCHEMAC_FOR_SPEED
#define SCHEMAC_APART SCHEMAC_NOINLINE
#else
#define SCHEMAC_APART
#endif

/* Eight bytes, the first one lowest. */
SCHEMAC_INLINE uint64_t schemac_load_word(const char *at) {
    uint64_t word = 0;
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    SCHEMAC_MEMCPY(&word, at, sizeof word);
#else
    for (int i = 7; i >= 0; i--) {
        word = word << 8 | (unsigned char)at[i];
    }
#endif
    return word;
}

/* memcpy, without a call for the short pieces that JSON is made of. */
SCHEMAC_INLINE void schemac_copy(char *to, const char *from, size_t size) {
    if (!SCHEMAC_FOR_SPEED || size > 32) {
        SCHEMAC_MEMCPY(to, from, size);
    } else if (size >= 16) {
        SCHEMAC_MEMCPY(to, from, 16);
        SCHEMAC_MEMCPY(to + size - 16, from + size - 16, 16);
    } else if (size >= 8) {
        SCHEMAC_MEMCPY(to, from, 8);
        SCHEMAC_MEMCPY(to + size - 8, from + size - 8, 8);
    } else if (size >= 4) {
        SCHEMAC_MEMCPY(to, from, 4);
        SCHEMAC_MEMCPY(to + size - 4, from + size - 4, 4);
    } else if (size) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
}

/* `bits` is not 0. */
SCHEMAC_INLINE unsigned schemac_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned index = 0;
    while (!(bits >> index & 1)) {
        index++;
    }
    return index;
#endif
}

#define SCHEMAC_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Sets the top bit of the first byte below `limit`, which is at most 0x80, and of none before. */
SCHEMAC_INLINE uint64_t schemac_first_below(uint64_t word, unsigned limit) {
    return (word - SCHEMAC_EACH_BYTE(limit)) & ~word & SCHEMAC_EACH_BYTE(0x80);
}

SCHEMAC_INLINE uint64_t schemac_first_equal(uint64_t word, unsigned byte) {
    return schemac_first_below(word ^ SCHEMAC_EACH_BYTE(byte), 1);
}

#endif
