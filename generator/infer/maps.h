/* Tells maps, whose keys are data, from records, whose keys are part of the schema. */
#ifndef INFER_MAPS_H
#define INFER_MAPS_H

#include "infer/summary.h"

enum { MAX_MEMBERS = 2048, MAX_WEIGHT = 50000 };

static inline bool is_overgrown(const summary *object) {
    return object->member_count > MAX_MEMBERS || object->weight > MAX_WEIGHT;
}

/* Gives up detail until the object is not overgrown. It frees summaries below the object only. */
void maps_prune(inference *all, summary *object);

/* Once all samples are in: folds the smaller maps too, from `top` down. */
void maps_recognise(inference *all, summary *top);

#endif
