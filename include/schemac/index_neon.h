/* The part of the runtime's index.c that is written for NEON. */
#include <arm_neon.h>

static inline uint64_t mask_of(uint8x16x4_t matches) {
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    const uint8x16_t low =
        vpaddq_u8(vandq_u8(matches.val[0], weights), vandq_u8(matches.val[1], weights));
    const uint8x16_t high =
        vpaddq_u8(vandq_u8(matches.val[2], weights), vandq_u8(matches.val[3], weights));
    const uint8x16_t sums = vpaddq_u8(low, high);
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

static inline uint64_t equal_neon(const char *bytes, unsigned char byte) {
    uint8x16x4_t matches;
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        matches.val[i] = vceqq_u8(vld1q_u8((const uint8_t *)bytes + 16 * i), vdupq_n_u8(byte));
    }
    return mask_of(matches);
}

static inline uint64_t below_neon(const char *bytes, unsigned char byte) {
    uint8x16x4_t matches;
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++) {
        matches.val[i] =
            vcltq_s8(vld1q_s8((const int8_t *)bytes + 16 * i), vdupq_n_s8((int8_t)byte));
    }
    return mask_of(matches);
}

__attribute__((flatten)) static bool index_neon(const char *from, const char *end, uint32_t *ends) {
    const vector_steps steps = {equal_neon, below_neon, parity_by_shifts, append_by_bits};
    return index_strings(steps, from, end, ends);
}

schemac_indexer *schemac_pick_indexer(size_t vector_size) {
    (void)vector_size;
    return index_neon;
}
