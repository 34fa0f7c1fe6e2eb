/* Passes over the bytes of a run sixteen at a time, where the processor can look up a
 * vector of bytes in a table. Only runtime/pattern.c includes this. */
#ifndef SCHEMAC_PATTERN_RUN_H
#define SCHEMAC_PATTERN_RUN_H

#include <schemac/compiler.h>
#include <schemac/index.h>
#include <schemac/pattern.h>

#if SCHEMAC_HAS_INDEX && (defined(__aarch64__) || defined(__SSSE3__) || __STDC_HOSTED__)
#define SCHEMAC_HAS_RUNS 1

typedef uint8_t run_bytes __attribute__((vector_size(16)));
typedef uint32_t run_quarters __attribute__((vector_size(16)));

#ifdef __aarch64__
#include <arm_neon.h>

#define RUN_TARGET
#define RUN_SUPPORTED true

static inline run_bytes run_look_up(run_bytes table, run_bytes indexes) {
    return vqtbl1q_u8(table, indexes);
}

/* 16 if there is none. */
static inline size_t run_first_zero(run_bytes bytes) {
    const uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(vceqzq_u8(bytes)), 4);
    const uint64_t zeros = vget_lane_u64(vreinterpret_u64_u8(nibbles), 0);
    return zeros ? schemac_lowest_bit(zeros) / 4 : 16;
}
#else
#include <tmmintrin.h>

#define RUN_TARGET __attribute__((target("ssse3")))
#ifdef __SSSE3__
#define RUN_SUPPORTED true
#else
#define RUN_SUPPORTED __builtin_cpu_supports("ssse3")
#endif

RUN_TARGET static inline run_bytes run_look_up(run_bytes table, run_bytes indexes) {
    return (run_bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)indexes);
}

/* 16 if there is none. */
static inline size_t run_first_zero(run_bytes bytes) {
    return schemac_lowest_bit((unsigned)_mm_movemask_epi8((__m128i)(bytes == 0)) | 1U << 16);
}
#endif

static inline run_bytes run_load(const void *at) {
    run_bytes bytes;
    SCHEMAC_MEMCPY(&bytes, at, sizeof bytes);
    return bytes;
}

static inline uint32_t run_load_quarter(const char *at) {
    uint32_t quarter;
    SCHEMAC_MEMCPY(&quarter, at, sizeof quarter);
    return quarter;
}

static inline size_t run_min(size_t a, size_t b) {
    return a < b ? a : b;
}

/* How many of the bytes, from the first on, are in the run. */
RUN_TARGET static inline size_t run_count(run_bytes run, run_bytes bytes) {
    const run_bytes bit_by_high_half = {1, 2, 4, 8, 16, 32, 64, 128};
    return run_first_zero(run_look_up(run, bytes & 15) & run_look_up(bit_by_high_half, bytes >> 4));
}

/* For 4 to 16 bytes. Four loads that overlap as needed cover each size with no branch. */
RUN_TARGET static inline size_t run_count_short(run_bytes run, const char *at, size_t size) {
    const size_t last = size - 4;
    const run_quarters quarters = {run_load_quarter(at), run_load_quarter(at + run_min(4, last)),
                                   run_load_quarter(at + run_min(8, last)),
                                   run_load_quarter(at + last)};
    const size_t count = run_count(run, (run_bytes)quarters);
    return count == 16 ? size : run_min(count / 4 * 4, last) + count % 4;
}

/* The first byte that is not in the run, or `end`; or `at`, where steps are quicker. */
RUN_TARGET SCHEMAC_INLINE const char *run_end(const uint8_t *members, const char *at,
                                              const char *end) {
    if (end - at < 4 || (unsigned char)*at >= 0x80) {
        return at;
    }
    const run_bytes run = run_load(members);
    if (end - at <= 16) {
        return at + run_count_short(run, at, (size_t)(end - at));
    }
    for (; end - at > 16; at += 16) {
        const size_t count = run_count(run, run_load(at));
        if (count < 16) {
            return at + count;
        }
    }
    return end - 16 + run_count(run, run_load(end - 16));
}
#else
#define SCHEMAC_HAS_RUNS 0
#endif

#endif
