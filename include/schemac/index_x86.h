/* The part of the runtime's index.c that is written for SSE2, AVX2 and AVX-512. */
#include <immintrin.h>

static inline uint64_t equal_sse2(const char *bytes, unsigned char byte) {
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (int i = 0; i < SCHEMAC_BLOCK_SIZE; i += 16) {
        const __m128i part = _mm_loadu_si128((const void *)(bytes + i));
        mask |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(part, _mm_set1_epi8((char)byte))) << i;
    }
    return mask;
}

static inline uint64_t below_sse2(const char *bytes, unsigned char byte) {
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (int i = 0; i < SCHEMAC_BLOCK_SIZE; i += 16) {
        const __m128i part = _mm_loadu_si128((const void *)(bytes + i));
        mask |= (uint64_t)_mm_movemask_epi8(_mm_cmplt_epi8(part, _mm_set1_epi8((char)byte))) << i;
    }
    return mask;
}

__attribute__((flatten)) static bool index_sse2(const char *from, const char *end, uint32_t *ends) {
    const vector_steps steps = {equal_sse2, below_sse2, parity_by_shifts, append_by_bits};
    return index_strings(steps, from, end, ends);
}

/* Only a hosted program may ask what the processor has, and take for granted that the wider
 * registers are saved. */
#if __STDC_HOSTED__

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,pclmul")))
#define AVX512 __attribute__((target("avx512bw,avx512vbmi2,bmi,bmi2,popcnt,pclmul")))

AVX2 static inline uint64_t parity_by_product(uint64_t bits) {
    const __m128i product =
        _mm_clmulepi64_si128(_mm_cvtsi64_si128((int64_t)bits), _mm_set1_epi8(-1), 0);
    return (uint64_t)_mm_cvtsi128_si64(product);
}

AVX2 static inline __m256i half_of(const char *bytes, size_t half) {
    return _mm256_loadu_si256((const void *)(bytes + 32 * half));
}

AVX2 static inline uint64_t mask_of(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

AVX2 static inline uint64_t equal_avx2(const char *bytes, unsigned char byte) {
    const __m256i all = _mm256_set1_epi8((char)byte);
    return mask_of(_mm256_cmpeq_epi8(all, half_of(bytes, 0)),
                   _mm256_cmpeq_epi8(all, half_of(bytes, 1)));
}

AVX2 static inline uint64_t below_avx2(const char *bytes, unsigned char byte) {
    const __m256i all = _mm256_set1_epi8((char)byte);
    return mask_of(_mm256_cmpgt_epi8(all, half_of(bytes, 0)),
                   _mm256_cmpgt_epi8(all, half_of(bytes, 1)));
}

AVX2 static inline unsigned trailing_zeros(uint64_t bits) {
    return (unsigned)_tzcnt_u64(bits);
}

AVX2 static inline uint32_t *append_avx2(uint32_t *ends, uint32_t base, uint64_t bits) {
    return append_with(trailing_zeros, ends, base, bits);
}

AVX2 __attribute__((flatten)) static bool index_avx2(const char *from, const char *end,
                                                     uint32_t *ends) {
    const vector_steps steps = {equal_avx2, below_avx2, parity_by_product, append_avx2};
    return index_strings(steps, from, end, ends);
}

AVX512 static inline uint64_t equal_avx512(const char *bytes, unsigned char byte) {
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8((char)byte));
}

AVX512 static inline uint64_t below_avx512(const char *bytes, unsigned char byte) {
    return _mm512_cmplt_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8((char)byte));
}

AVX512 static inline void store_places(uint32_t *ends, uint32_t base, __m128i places) {
    _mm512_storeu_si512(
        ends, _mm512_add_epi32(_mm512_cvtepu8_epi32(places), _mm512_set1_epi32((int)base)));
}

AVX512 static inline uint32_t *append_avx512(uint32_t *ends, uint32_t base, uint64_t bits) {
    const __m512i counting = _mm512_set_epi64(
        0x3F3E3D3C3B3A3938, 0x3736353433323130, 0x2F2E2D2C2B2A2928, 0x2726252423222120,
        0x1F1E1D1C1B1A1918, 0x1716151413121110, 0x0F0E0D0C0B0A0908, 0x0706050403020100);
    const __m512i places = _mm512_maskz_compress_epi8(bits, counting);
    const int count = __builtin_popcountll(bits);
    store_places(ends, base, _mm512_castsi512_si128(places));
    if (SCHEMAC_UNLIKELY(count > 16)) {
        store_places(ends + 16, base, _mm512_extracti32x4_epi32(places, 1));
    }
    return ends + count;
}

AVX512 __attribute__((flatten)) static bool index_avx512(const char *from, const char *end,
                                                         uint32_t *ends) {
    const vector_steps steps = {equal_avx512, below_avx512, parity_by_product, append_avx512};
    return index_strings(steps, from, end, ends);
}

#endif

schemac_indexer *schemac_pick_indexer(size_t vector_size) {
#if __STDC_HOSTED__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("pclmul") && vector_size >= 32) {
        const bool widest = __builtin_cpu_supports("avx512bw") &&
                            __builtin_cpu_supports("avx512vbmi2") && vector_size >= 64;
        return widest ? index_avx512 : index_avx2;
    }
#endif
    (void)vector_size;
    return index_sse2;
}
