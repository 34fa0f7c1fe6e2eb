#include "infer/maps.h"

#include <schemac/model.h>

/* The least evidence for a map: keys that look like data, or keys that do not recur. */
enum { FEWEST_DATA_KEYS = 8, FEWEST_RARE_KEYS = 32, FEWEST_MIXED_KEYS = 128, FEWEST_OBJECTS = 4 };
/* What counts as a large part of an overgrown tree, and as many members to spread it over. */
enum { HEAVY = MAX_WEIGHT / 8, MANY_MEMBERS = 16 };

static bool is_any(const summary *member, const void *context) {
    (void)member, (void)context;
    return true;
}

/* A key that more than a tenth of the objects have is a field, whatever stands beside it. */
static bool is_rare(const summary *member, const void *context) {
    (void)context;
    return member->holders == 1 || member->holders * 10 <= member->parent->objects;
}

static bool is_unrepeated(const summary *member, const void *context) {
    (void)context;
    return member->holders == 1;
}

/* A number, or a date, an address or the like. */
static bool has_data_as_key(const summary *member, const void *context) {
    (void)context;
    const buffer *key = &member->key;
    bool digits = key->size > 0;
    for (size_t i = 0; i < key->size; i++) {
        if (key->data[i] == '\\') { /* a format would read it as an escape */
            return false;
        }
        digits &= key->data[i] >= '0' && key->data[i] <= '9';
    }
    return digits || format_of(schemac_span_of(key->data, key->size));
}

typedef struct {
    size_t count;
    bool alike; /* they have one type, but for null */
} census;

static census census_of(const summary *object, member_test *is_counted) {
    size_t count = 0;
    unsigned types = 0;
    for (const summary *member = object->first_member; member; member = member->next) {
        if (is_counted(member, NULL)) {
            count++;
            types |= member->types;
        }
    }
    types &= ~(unsigned)(SCHEMAC_NULL | (types & SCHEMAC_NUMBER ? SCHEMAC_INTEGER : 0));
    return (census){count, !(types & (types - 1))};
}

static summary *heavier(summary *a, summary *b) {
    return !a || (b && b->weight > a->weight) ? b : a;
}

/* The summary that is heavy through many light ones rather than through one. */
static summary *source_of_weight(summary *top) {
    summary *heaviest = heavier(top->items, top->rest);
    for (summary *member = top->first_member; member; member = member->next) {
        heaviest = heavier(heaviest, member);
    }
    const bool goes_on = heaviest && heaviest->weight >= HEAVY && !heaviest->opaque &&
                         (heaviest->member_count || heaviest->items || heaviest->rest);
    return goes_on ? source_of_weight(heaviest) : top;
}

static void fold_most(inference *all, summary *object) {
    const bool enough = census_of(object, is_rare).count * 2 >= object->member_count;
    summary_fold(all, object, enough ? is_rare : is_any, NULL);
}

void maps_prune(inference *all, summary *object) {
    while (is_overgrown(object) && !object->opaque) {
        summary *source = object->member_count > MAX_MEMBERS ? object : source_of_weight(object);
        if (source->member_count >= MANY_MEMBERS) {
            fold_most(all, source);
        } else {
            summary_make_opaque(all, source);
        }
    }
}

/* If half of the keys came only once, the next sample will likely bring new ones. */
static bool keeps_gaining_keys(const summary *object) {
    const census rare = census_of(object, is_rare);
    return object->objects >= FEWEST_OBJECTS &&
           rare.count >= (rare.alike ? FEWEST_RARE_KEYS : FEWEST_MIXED_KEYS) &&
           census_of(object, is_unrepeated).count * 2 >= object->member_count;
}

void maps_recognise(inference *all, summary *top) {
    if (!top) {
        return;
    }
    const census data = census_of(top, has_data_as_key);
    if (data.count >= FEWEST_DATA_KEYS && data.alike) {
        summary_fold(all, top, has_data_as_key, NULL);
    }
    if (top->member_count > MAX_MEMBERS) {
        fold_most(all, top);
    } else if (keeps_gaining_keys(top)) {
        summary_fold(all, top, is_rare, NULL);
    }
    for (summary *member = top->first_member; member; member = member->next) {
        maps_recognise(all, member);
    }
    maps_recognise(all, top->items);
    maps_recognise(all, top->rest);
}
