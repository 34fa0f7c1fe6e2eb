/* A block is copied whole, and then again from each escape on, a little further to the left. No
 * step depends on the distance between escapes, which no processor predicts. */
#include <schemac/unescape.h>

#include <schemac/compiler.h>

#if defined(__SSE2__) && !defined(SCHEMAC_PORTABLE)
#include <emmintrin.h>
#endif

enum { BLOCK = 64 };

SCHEMAC_INLINE uint64_t backslashes_in_16(const char *at) {
#if defined(__SSE2__) && !defined(SCHEMAC_PORTABLE)
    const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)at);
    return (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
#else
    uint64_t bits = 0;
    for (unsigned i = 0; i < 16; i += 8) {
        const uint64_t low = SCHEMAC_EACH_BYTE(0x7F);
        const uint64_t other = schemac_load_word(at + i) ^ SCHEMAC_EACH_BYTE('\\');
        const uint64_t tops = ~(((other & low) + low) | other | low);
        bits |= tops * UINT64_C(0x0002040810204081) >> 56 << i;
    }
    return bits;
#endif
}

/* After a backslash. Of all that may stand there, only " / and \ lie below the letters. */
SCHEMAC_INLINE bool stands_for_itself(char byte) {
    return byte < 'a';
}

/* Takes `size` bytes, at most a block, and the rest of an escape that starts in them. */
SCHEMAC_INLINE const char *unescape_block(const char *block, size_t size, char **out) {
    uint64_t escapes = backslashes_in_16(block) | backslashes_in_16(block + 16) << 16 |
                       backslashes_in_16(block + 32) << 32 | backslashes_in_16(block + 48) << 48;
    escapes &= UINT64_MAX >> (BLOCK - size);
    const char *from = block;
    const char *passed = block; /* the end of the last escape */
    char *to = *out;
    SCHEMAC_MEMCPY(to, from, BLOCK);
    while (escapes) {
        const unsigned place = schemac_lowest_bit(escapes);
        const char *const escape = block + place;
        to += escape - from;
        from = escape + 1;
        passed = escape + 2;
        escapes &= ~(UINT64_C(3) << place);
        if (SCHEMAC_UNLIKELY(!stands_for_itself(*from))) {
            from = escape;
            to += schemac_utf8_encode(schemac_text_next(&from), to);
            escapes &= ~(((UINT64_C(1) << (from - escape)) - 1) << place);
            passed = from;
        }
        SCHEMAC_MEMCPY(to, from, BLOCK);
    }
    const char *const end = passed > block + size ? passed : block + size;
    *out = to + (end - from);
    return end;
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
        at = unescape_block(at, end - at < BLOCK ? (size_t)(end - at) : BLOCK, &to);
    }
    return (size_t)(to - out);
}
