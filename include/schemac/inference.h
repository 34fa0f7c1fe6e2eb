/* The type-inference table: which type a value suggests, and which others it is accepted for. */
#ifndef SCHEMAC_INFERENCE_H
#define SCHEMAC_INFERENCE_H

#include <schemac/model.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name;   /* as a schema spells it */
    const char *starts; /* the characters that such a value may start with */
    schemac_type type;
    unsigned also_accepted; /* a set of schemac_type */
} schemac_inference;

enum { SCHEMAC_INFERENCE_COUNT = 7, SCHEMAC_ANY_TYPE = (1 << SCHEMAC_INFERENCE_COUNT) - 1 };

/* One row for each of JSON Schema's types. */
extern const schemac_inference schemac_inferences[SCHEMAC_INFERENCE_COUNT];

/* The row for a well-formed value. Of any but a number, the first character is enough. An integer
 * is written without fraction or exponent, so 42.0 suggests a number. */
const schemac_inference *schemac_infer(schemac_span value);

/* Whether such a value is accepted for one of the `declared` types. This is more lenient than
 * validation: it judges a schema by its samples. */
static inline bool schemac_inference_fits(const schemac_inference *row, unsigned declared) {
    return (((unsigned)row->type | row->also_accepted) & declared) != 0;
}

#ifdef __cplusplus
}
#endif

#endif
