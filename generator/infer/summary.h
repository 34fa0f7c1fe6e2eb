/* A summary holds what is known of all the values at one place in the samples. */
#ifndef INFER_SUMMARY_H
#define INFER_SUMMARY_H

#include "infer/formats.h"
#include "infer/infer.h"

#include <schemac/compiler.h>

/* Deeper values get a type and no more, so that the schema itself stays within the depth limit. */
enum { MAX_SUMMARY_DEPTH = 100 };

typedef struct summary summary;

struct summary {
    /* As a member of its parent. */
    buffer key;           /* unescaped */
    uint64_t holders;     /* the objects that had it */
    uint64_t last_holder; /* the latest of them, by number, so that a repeated key counts once */
    summary *next_guess;  /* the member that followed it last time */

    unsigned types;              /* a set of schemac_type */
    bool opaque;                 /* nothing is kept of members or items */
    const string_format *format; /* that all its strings have, or NULL */
    uint64_t objects;
    size_t weight; /* the summaries from here down, and more for long keys */
    size_t member_count;
    summary *first_guess;
    summary *items;
    summary *rest; /* in a map: the values of all other keys */

    summary *first_member; /* in the order that they came */
    summary *last_member;
    summary *next;
    summary *same_bucket;
    summary *parent;
    unsigned depth;
};

struct inference {
    arena *memory;
    summary *root;
    summary **buckets; /* all members, by parent and key */
    summary *spare;    /* freed, and linked by `next` */
    unsigned char type_by_start[256];
    buffer unescaped; /* the key being looked up */
};

/* For keys this short, a call of memcmp would cost more than the comparison. */
SCHEMAC_INLINE bool summary_has_key(const summary *member, slice key) {
    enum { WORD = sizeof(uint64_t), HALF = WORD / 2 };
    const char *own = member->key.data;
    if (member->key.size != key.size) {
        return false;
    }
    if (key.size < HALF) {
        return !key.size || (own[0] == key.data[0] && own[key.size / 2] == key.data[key.size / 2] &&
                             own[key.size - 1] == key.data[key.size - 1]);
    }
    if (key.size < WORD) {
        const size_t last = key.size - HALF;
        return SCHEMAC_MEMCMP(own, key.data, HALF) == 0 &&
               SCHEMAC_MEMCMP(own + last, key.data + last, HALF) == 0;
    }
    const size_t last = key.size - WORD;
    for (size_t at = 0; at < last; at += WORD) {
        if (schemac_load_word(own + at) != schemac_load_word(key.data + at)) {
            return false;
        }
    }
    return schemac_load_word(own + last) == schemac_load_word(key.data + last);
}

/* Each of these three makes the summary if need be. `of` is not opaque. */
summary *summary_items(inference *all, summary *of);
summary *summary_rest(inference *all, summary *of);
/* For a key that a map does not list, that is its `rest`. */
summary *summary_member(inference *all, summary *of, slice key);

typedef bool member_test(const summary *member, const void *context);

/* Merges the members that pass into the object's `rest`, which makes it a map. */
void summary_fold(inference *all, summary *object, member_test *is_folded, const void *context);

void summary_make_opaque(inference *all, summary *of);

#endif
