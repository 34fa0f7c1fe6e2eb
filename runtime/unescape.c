/* Most escapes are \" and \\, which only lose their backslash. A block is squeezed in one go, up to
 * the first escape of another kind. */
#include <schemac/unescape.h>

#include <schemac/compiler.h>

#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__) && !defined(SCHEMAC_PORTABLE)
#define FOR_X86 1
#else
#define FOR_X86 0
#endif

enum { BLOCK = 64 };

SCHEMAC_INLINE uint64_t matches_in_16(const char *at, unsigned char byte) {
#if FOR_X86
    typedef char bytes __attribute__((vector_size(16)));
    bytes text;
    SCHEMAC_MEMCPY(&text, at, sizeof text);
    return (uint64_t)__builtin_ia32_pmovmskb128((bytes)(text == (char)byte));
#else
    uint64_t bits = 0;
    for (unsigned i = 0; i < 16; i += 8) {
        const uint64_t low = SCHEMAC_EACH_BYTE(0x7F);
        const uint64_t other = schemac_load_word(at + i) ^ SCHEMAC_EACH_BYTE(byte);
        const uint64_t tops = ~(((other & low) + low) | other | low);
        bits |= tops * UINT64_C(0x0002040810204081) >> 56 << i;
    }
    return bits;
#endif
}

SCHEMAC_INLINE uint64_t matches(const char *block, unsigned char byte) {
    return matches_in_16(block, byte) | matches_in_16(block + 16, byte) << 16 |
           matches_in_16(block + 32, byte) << 32 | matches_in_16(block + 48, byte) << 48;
}

/* The first, third and so on of each run. A borrow runs through it and tells their parity. */
SCHEMAC_INLINE uint64_t escape_starts(uint64_t backslashes) {
    const uint64_t odd = SCHEMAC_EACH_BYTE(0xAA);
    return (((backslashes << 1 | odd) - backslashes) ^ odd) & backslashes;
}

/* Copies a block less the bytes in `dropped`, and gives their number. No step depends on the
 * distance between them, which no processor predicts. */
static size_t squeeze_by_copying(char *to, const char *block, uint64_t dropped) {
    size_t count = 0;
    SCHEMAC_MEMCPY(to, block, BLOCK);
    for (; dropped; dropped &= dropped - 1) {
        const unsigned place = schemac_lowest_bit(dropped);
        SCHEMAC_MEMCPY(to + place - count++, block + place + 1, BLOCK);
    }
    return count;
}

#if FOR_X86
__attribute__((target("bmi2,popcnt"))) static size_t squeeze_by_pext(char *to, const char *block,
                                                                     uint64_t dropped) {
#pragma GCC unroll 8
    for (unsigned i = 0; i < BLOCK; i += 8) {
        const unsigned kept = (unsigned char)(~dropped >> i);
        const uint64_t word =
            __builtin_ia32_pext_di(schemac_load_word(block + i),
                                   __builtin_ia32_pdep_di(kept, SCHEMAC_EACH_BYTE(1)) * 0xFF);
        SCHEMAC_MEMCPY(to, &word, sizeof word);
        to += __builtin_popcount(kept);
    }
    return (size_t)__builtin_popcountll(dropped);
}
#endif

SCHEMAC_INLINE size_t squeeze(char *to, const char *block, uint64_t dropped) {
#if FOR_X86
    /* Before Zen 3, AMD's pext takes a step for each bit. */
    if (__builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam17h") &&
        !__builtin_cpu_is("amdfam15h")) {
        return squeeze_by_pext(to, block, dropped);
    }
#endif
    return squeeze_by_copying(to, block, dropped);
}

size_t schemac_unescape(schemac_span text, char *out, size_t capacity) {
    const size_t size = schemac_span_size(text);
    if (!SCHEMAC_FOR_SPEED || capacity < BLOCK + size + BLOCK) {
        return schemac_text_copy(text, out, capacity);
    }
    /* In the room the text can be read past its end, and stays a block ahead of the writing. */
    const char *at = SCHEMAC_MEMCPY(out + BLOCK, text.begin, size);
    const char *const end = at + size;
    char *to = out;
    while (at < end) {
        const uint64_t within = UINT64_MAX >> (end - at < BLOCK ? BLOCK - (end - at) : 0);
        const uint64_t backslashes = matches(at, '\\') & within;
        const uint64_t starts = escape_starts(backslashes);
        const uint64_t stops = (starts & ~((matches(at, '"') | backslashes) >> 1)) | ~within;
        const size_t taken = stops ? schemac_lowest_bit(stops) : BLOCK;
        to += taken - squeeze(to, at, starts & (stops - 1) & ~stops);
        at += taken;
        while (at < end && *at == '\\') {
            to += schemac_utf8_encode(schemac_text_next(&at), to);
        }
    }
    return (size_t)(to - out);
}
