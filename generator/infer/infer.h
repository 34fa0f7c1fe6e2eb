/* Writes a schema from samples, in one pass over each and without keeping any.
 *
 *     read.c      merges a sample into the summaries
 *     summary.c   the tree of summaries: one for each place where values stand
 *     maps.c      folds objects whose keys are data, which also bounds the tree
 *     formats.c   tells a string's format
 *     write.c     the tree as a schema
 */
#ifndef INFER_INFER_H
#define INFER_INFER_H

#include "base/text.h"

typedef struct inference inference;

inference *inference_new(arena *memory);

typedef enum {
    SAMPLE_FAMILIAR,
    SAMPLE_NOVEL,    /* it had a key or a type that no sample before it had there */
    SAMPLE_MALFORMED /* or too deep: the inference is then of no more use */
} sample_outcome;

/* `json` needs no NUL. `passed`, unless NULL, is called now and then with a start of the text that
 * will not be read again. */
sample_outcome inference_add(inference *all, slice json, void (*passed)(slice start));

/* A schema that each sample passes, as JSON on one line. There must be a sample. */
slice inference_schema(inference *all);

#endif
