/* The method is written once, on masks with a bit for each byte of a block. An instruction set
 * supplies the four steps in `vector_steps`. */
#include <schemac/index.h>

#if SCHEMAC_HAS_INDEX

#include <schemac/escape.h>

enum {
    LOOK_AHEAD = 8192, /* keeps the text in the cache until the reader gets there */
    MOST_ENDS_IN_BLOCK = SCHEMAC_BLOCK_SIZE / 2
};

typedef struct {
    uint64_t (*equal)(const char *block, unsigned char byte);
    /* In the order of signed bytes, where 0x80 is the least. */
    uint64_t (*below)(const char *block, unsigned char byte);
    /* Each bit becomes the parity of the bits up to it. */
    uint64_t (*parity)(uint64_t bits);
    /* Appends `base` plus the place of each bit. May write up to MOST_ENDS_IN_BLOCK entries. */
    uint32_t *(*append)(uint32_t *ends, uint32_t base, uint64_t bits);
} vector_steps;

/* The last block of a document overlaps the one before it, and its masks are shifted to match. */
typedef struct {
    const char *bytes;
    unsigned overlap;
} block;

#define STEP static inline __attribute__((always_inline))

STEP uint64_t equal(vector_steps steps, block text, unsigned char byte) {
    return steps.equal(text.bytes, byte) >> text.overlap;
}

STEP uint64_t below(vector_steps steps, block text, unsigned char byte) {
    return steps.below(text.bytes, byte) >> text.overlap;
}

/* Takes escaped quotes out of `*quotes`. Gives the size of the block up to the end of its last
 * escape, or 0 if one is broken. */
STEP size_t pass_escapes(const char *at, const char *end, uint64_t backslashes, uint64_t *quotes) {
    do {
        const unsigned first = schemac_lowest_bit(backslashes);
        const size_t size = schemac_escape_size(at + first, end);
        if (!size) {
            return 0;
        }
        const uint64_t outside = ~(((UINT64_C(1) << size) - 1) << first);
        *quotes &= outside;
        backslashes &= outside;
        if (first + size > SCHEMAC_BLOCK_SIZE) {
            return first + size;
        }
    } while (backslashes);
    return SCHEMAC_BLOCK_SIZE;
}

/* The size of the block up to the end of its last whole character, or 0 if it is not UTF-8. */
STEP size_t pass_utf8(vector_steps steps, block text, uint64_t high) {
    const uint64_t following = below(steps, text, 0xC0);
    const uint64_t lead = high & ~following;
    const uint64_t lead_of_3 = high & ~below(steps, text, 0xE0);
    const uint64_t lead_of_4 = high & ~below(steps, text, 0xF0);
    const uint64_t below_a0 = below(steps, text, 0xA0);

    uint64_t wrong = following ^ (lead << 1 | lead_of_3 << 2 | lead_of_4 << 3);
    wrong |= lead & below(steps, text, 0xC2);           /* overlong */
    wrong |= equal(steps, text, 0xE0) << 1 & below_a0;  /* overlong */
    wrong |= equal(steps, text, 0xED) << 1 & ~below_a0; /* a surrogate */
    if (lead_of_4) {
        const uint64_t below_90 = below(steps, text, 0x90);
        wrong |= equal(steps, text, 0xF0) << 1 & below_90;  /* overlong */
        wrong |= equal(steps, text, 0xF4) << 1 & ~below_90; /* past U+10FFFF */
        wrong |= high & ~below(steps, text, 0xF5);
    }
    const uint64_t cut = (lead >> 63 << 63) | (lead_of_3 >> 62 << 62) | (lead_of_4 >> 61 << 61);
    if (wrong) {
        return 0;
    }
    return cut ? schemac_lowest_bit(cut) : SCHEMAC_BLOCK_SIZE;
}

typedef struct {
    const char *from;
    const char *end;
    size_t offset;      /* of the next block */
    uint64_t in_string; /* all bits or none */
    uint32_t *ends;
    bool escapes;
} progress;

/* False at a fault. */
STEP bool index_block(vector_steps steps, progress *state, block text) {
    const uint64_t backslashes = equal(steps, text, '\\');
    const uint64_t control_or_high = below(steps, text, ' ');
    uint64_t quotes = equal(steps, text, '"');
    size_t passed = SCHEMAC_BLOCK_SIZE;
    if (SCHEMAC_UNLIKELY(backslashes)) {
        state->escapes = true;
        /* The commonest escapes are passed all at once, where no backslash comes before them. */
        const uint64_t common =
            backslashes & ~(backslashes << 1) & (quotes | equal(steps, text, 'n')) >> 1;
        quotes &= ~(common << 1);
        if (backslashes != common) {
            passed =
                pass_escapes(text.bytes + text.overlap, state->end, backslashes & ~common, &quotes);
        }
        if (!passed) {
            return false;
        }
    }
    const uint64_t inside = steps.parity(quotes) ^ state->in_string;
    if (SCHEMAC_UNLIKELY(control_or_high & inside)) {
        const uint64_t high = below(steps, text, 0);
        const size_t whole = pass_utf8(steps, text, high);
        if (!whole || (control_or_high & inside & ~high)) {
            return false;
        }
        passed = whole < SCHEMAC_BLOCK_SIZE ? whole : passed;
    }
    state->ends = steps.append(state->ends, (uint32_t)state->offset + 1, quotes & ~inside);
    state->in_string = 0 - (inside >> 63);
    state->offset += passed;
    return true;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): `ends` is written through `state` */
STEP bool index_strings(vector_steps steps, const char *from, const char *end, uint32_t *ends) {
    const size_t size = (size_t)(end - from);
    const size_t whole_blocks_end = size < SCHEMAC_BLOCK_SIZE ? 0 : size - SCHEMAC_BLOCK_SIZE + 1;
    const uint32_t *const full = ends + (SCHEMAC_INDEX_CAPACITY - 2 * MOST_ENDS_IN_BLOCK - 1);
    progress state = {from, end, 0, 0, ends, false};
    bool well = true;
    do {
        const size_t horizon = state.offset + LOOK_AHEAD < whole_blocks_end
                                   ? state.offset + LOOK_AHEAD
                                   : whole_blocks_end;
        while (state.offset < horizon && state.ends < full && well) {
            well = index_block(steps, &state, (block){from + state.offset, 0});
        }
    } while (well && state.ends == ends && state.in_string && state.offset < whole_blocks_end &&
             state.offset < INT32_MAX);
    if (well && state.offset >= whole_blocks_end && state.offset < size) {
        const unsigned overlap = (unsigned)(SCHEMAC_BLOCK_SIZE - (size - state.offset));
        (void)index_block(steps, &state, (block){end - SCHEMAC_BLOCK_SIZE, overlap});
    }
    *state.ends = 0;
    return state.escapes;
}

static inline uint64_t parity_by_shifts(uint64_t bits) {
    bits ^= bits << 1;
    bits ^= bits << 2;
    bits ^= bits << 4;
    bits ^= bits << 8;
    bits ^= bits << 16;
    return bits ^ bits << 32;
}

/* Writes four at a time whether they are there or not: a loop for each bit would mispredict. */
STEP uint32_t *append_with(unsigned (*lowest_or_any)(uint64_t), uint32_t *ends, uint32_t base,
                           uint64_t bits) {
    uint32_t *const after = ends + __builtin_popcountll(bits);
    volatile uint32_t *next = ends; /* or the compiler gathers them in a vector, which is slower */
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            *next++ = base + lowest_or_any(bits);
            bits &= bits - 1;
        }
    } while (bits);
    return after;
}

static inline unsigned lowest_or_last(uint64_t bits) {
    return schemac_lowest_bit(bits | UINT64_C(1) << 63);
}

static inline uint32_t *append_by_bits(uint32_t *ends, uint32_t base, uint64_t bits) {
    return append_with(lowest_or_last, ends, base, bits);
}

#ifdef __aarch64__
#include <schemac/index_neon.h>
#else
#include <schemac/index_x86.h>
#endif

#endif
