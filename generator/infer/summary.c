/* Freed summaries are used again, so memory follows the largest that the tree has been. */
#include "infer/summary.h"

#include <schemac/inference.h>
#include <schemac/unique/string_hash.h>

enum { BUCKET_COUNT = 1 << 15, KEY_BYTES_PER_WEIGHT = 128 };

static size_t own_weight(const summary *of) {
    return 1 + of->key.size / KEY_BYTES_PER_WEIGHT;
}

static summary *new_summary(inference *all, summary *parent, slice key) {
    summary *made = all->spare;
    if (made) {
        all->spare = made->next;
    } else {
        made = ARENA_NEW(all->memory, summary);
        made->key = buffer_new(all->memory);
    }
    const unsigned depth = parent ? parent->depth + 1 : 0;
    *made = (summary){
        .key = made->key, .opaque = depth == MAX_SUMMARY_DEPTH, .parent = parent, .depth = depth};
    made->key.size = 0;
    buffer_append(&made->key, key);
    for (summary *above = made; above; above = above->parent) {
        above->weight += own_weight(made);
    }
    return made;
}

inference *inference_new(arena *memory) {
    inference *all = ARENA_NEW(memory, inference);
    all->memory = memory;
    all->buckets = ARENA_ARRAY(memory, summary *, BUCKET_COUNT);
    all->unescaped = buffer_new(memory);
    all->root = new_summary(all, NULL, slice_of(""));
    for (const schemac_inference *row = schemac_inferences;
         row < schemac_inferences + SCHEMAC_INFERENCE_COUNT; row++) {
        for (const char *start = row->starts; *start; start++) {
            all->type_by_start[(unsigned char)*start] =
                (unsigned char)schemac_infer(schemac_span_of(start, 1))->type;
        }
    }
    return all;
}

static uint64_t hash_of(const summary *parent, slice key) {
    uint64_t hash = (uintptr_t)parent + key.size;
    if (key.size < sizeof hash) {
        for (size_t i = 0; i < key.size; i++) {
            hash = (hash << 8 | hash >> 56) ^ (unsigned char)key.data[i];
        }
        return schemac_hash_mix(hash, 0);
    }
    const char *last_word = key.data + key.size - sizeof hash;
    for (const char *at = key.data; at < last_word; at += sizeof hash) {
        hash = schemac_hash_mix(hash, schemac_load_word(at));
    }
    return schemac_hash_mix(hash, schemac_load_word(last_word));
}

/* The link that leads to the member, or the empty one where it would go. */
static summary **link_to(const inference *all, const summary *parent, slice key) {
    summary **link = &all->buckets[hash_of(parent, key) % BUCKET_COUNT];
    while (*link && !((*link)->parent == parent && summary_has_key(*link, key))) {
        link = &(*link)->same_bucket;
    }
    return link;
}

summary *summary_items(inference *all, summary *of) {
    return of->items ? of->items : (of->items = new_summary(all, of, slice_of("")));
}

summary *summary_rest(inference *all, summary *of) {
    return of->rest ? of->rest : (of->rest = new_summary(all, of, slice_of("")));
}

static void append_member(summary *to, summary *member) {
    *(to->last_member ? &to->last_member->next : &to->first_member) = member;
    to->last_member = member;
    to->member_count++;
    member->next = member->next_guess = NULL;
}

summary *summary_member(inference *all, summary *of, slice key) {
    if (of->rest && !of->member_count) {
        return of->rest;
    }
    summary **link = link_to(all, of, key);
    if (!*link && !of->rest) {
        *link = new_summary(all, of, key);
        append_member(of, *link);
    }
    return *link ? *link : of->rest;
}

static void release(inference *all, summary *of) {
    if (!of) {
        return;
    }
    summary_make_opaque(all, of);
    for (summary *above = of->parent; above; above = above->parent) {
        above->weight -= of->weight;
    }
    of->next = all->spare;
    all->spare = of;
}

static void release_member(inference *all, summary *member) {
    *link_to(all, member->parent, buffer_slice(&member->key)) = member->same_bucket;
    release(all, member);
}

/* Empties the list, and gives its first member. */
static summary *take_members(summary *of) {
    summary *first = of->first_member;
    of->first_member = of->last_member = of->first_guess = NULL;
    of->member_count = 0;
    return first;
}

void summary_make_opaque(inference *all, summary *of) {
    for (summary *member = take_members(of), *next; member; member = next) {
        next = member->next;
        release_member(all, member);
    }
    release(all, of->items);
    release(all, of->rest);
    of->items = of->rest = NULL;
    of->opaque = true;
}

typedef struct {
    const inference *all;
    const summary *other;
} comparison;

static bool is_missing_from_other(const summary *member, const void *context) {
    const comparison *with = context;
    return !*link_to(with->all, with->other, buffer_slice(&member->key));
}

/* Makes `into` describe the values of `from` as well. */
static void absorb(inference *all, summary *into, const summary *from) {
    if (from->types & SCHEMAC_STRING) {
        const bool agreed = !(into->types & SCHEMAC_STRING) || into->format == from->format;
        into->format = agreed ? from->format : NULL;
    }
    into->types |= from->types;
    into->objects += from->objects;
    if (from->opaque || into->opaque) {
        summary_make_opaque(all, into);
        return;
    }
    if (from->items) {
        absorb(all, summary_items(all, into), from->items);
    }
    for (const summary *member = from->first_member; member; member = member->next) {
        summary *counterpart = summary_member(all, into, buffer_slice(&member->key));
        counterpart->holders += member->holders;
        absorb(all, counterpart, member);
    }
    if (from->rest) {
        /* Any key that a map does not list may have been among its rest. */
        summary_fold(all, into, is_missing_from_other, &(comparison){all, from});
        absorb(all, summary_rest(all, into), from->rest);
    }
}

void summary_fold(inference *all, summary *object, member_test *is_folded, const void *context) {
    for (summary *member = take_members(object), *next; member; member = next) {
        next = member->next;
        if (is_folded(member, context)) {
            absorb(all, summary_rest(all, object), member);
            release_member(all, member);
        } else {
            append_member(object, member);
        }
    }
}
