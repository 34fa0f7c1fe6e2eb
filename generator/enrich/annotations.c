#include "enrich/annotations.h"

struct annotator {
    arena *memory;
    bool envelope;
    annotations **by_id;
};

annotator *annotator_new(arena *memory, const checked_schema *schema) {
    annotator *known = ARENA_NEW(memory, annotator);
    *known = (annotator){memory, schema->input->envelope,
                         ARENA_ARRAY(memory, annotations *, schema->constraints.count)};
    return known;
}

static bool is_set(const place *schema, const char *name) {
    return json_is_true(json_object_get(schema->json, name));
}

/* These count beside a $ref too, in every draft, as they do for the rules. */
static annotations own_annotations(const annotator *known, const constraint *schema) {
    const place *at = schema->place;
    const place *fallback = place_member(at, "default");
    const place *expertise = place_member(at, "expertise");
    return (annotations){
        .fallback = fallback && known->envelope && json_is_null(fallback->json) ? NULL : fallback,
        .its_owner = schema,
        .expertise = expertise && json_is_string(expertise->json) ? expertise : NULL,
        .preserved = is_set(at, "preserve"),
        .is_key = is_set(at, "is_key") || is_set(at, "identifying") ||
                  place_is_string(place_member(at, "search_key"), "search")};
}

annotations annotations_joined(annotations near, annotations far) {
    if (!near.fallback) {
        near.fallback = far.fallback;
        near.its_owner = far.its_owner;
    }
    near.expertise = near.expertise ? near.expertise : far.expertise;
    near.preserved |= far.preserved;
    near.is_key |= far.is_key;
    return near;
}

static annotations both(annotations a, annotations b) {
    const bool same_domain =
        a.expertise && b.expertise && slice_equals(a.expertise->text, b.expertise->text);
    return (annotations){.expertise = same_domain ? a.expertise : NULL,
                         .preserved = a.preserved && b.preserved,
                         .is_key = a.is_key && b.is_key};
}

static bool allows_only_null(const constraint *schema) {
    const constraint *type = schema->operands.count ? schema->operands.items[0] : schema;
    return type->kind == SCHEMAC_TYPE && type->types == SCHEMAC_NULL;
}

static annotations of_union(annotator *known, const constraint *choice) {
    annotations common = {0};
    size_t count = 0;
    for (size_t i = 0; i < choice->operands.count; i++) {
        if (!allows_only_null(choice->operands.items[i])) {
            const annotations branch = annotations_of(known, choice->operands.items[i]);
            common = count++ ? both(common, branch) : branch;
        }
    }
    return common;
}

static annotations of_keyword(annotator *known, const constraint *schema, const constraint *rule) {
    const bool is_list = json_is_array(rule->place->json);
    annotations found = {0};
    if (rule->kind == SCHEMAC_ANY && rule->place == schema->place && rule->operands.count) {
        /* `nullable` and `multilingual` put the schema's other keywords first. */
        return annotations_of(known, rule->operands.items[0]);
    }
    if (rule->kind == SCHEMAC_ANY || rule->kind == SCHEMAC_ONE) {
        return of_union(known, rule);
    }
    if (rule->kind == SCHEMAC_REF || (is_list && slice_is(rule->place->key, "allOf"))) {
        for (size_t i = 0; i < rule->operands.count; i++) {
            found = annotations_joined(found, annotations_of(known, rule->operands.items[i]));
        }
    }
    return found;
}

annotations annotations_of(annotator *known, const constraint *schema) {
    if (!known->by_id[schema->id]) {
        annotations found = own_annotations(known, schema);
        for (size_t i = 0; i < schema->operands.count; i++) {
            found = annotations_joined(found, of_keyword(known, schema, schema->operands.items[i]));
        }
        known->by_id[schema->id] = ARENA_NEW(known->memory, annotations);
        *known->by_id[schema->id] = found;
    }
    return *known->by_id[schema->id];
}
