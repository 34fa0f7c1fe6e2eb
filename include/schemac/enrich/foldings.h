/* Unicode's simple case folding beyond ASCII, as runs of code points that move alike. */
#ifndef SCHEMAC_ENRICH_FOLDINGS_H
#define SCHEMAC_ENRICH_FOLDINGS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t first : 21;
    uint32_t size : 10;
    uint32_t alternates : 1; /* only each second code point moves */
    int32_t distance;
} schemac_folding;

/* In order. */
extern const schemac_folding schemac_foldings[];
extern const size_t schemac_folding_count;

#endif
