#include "resolve/dialect.h"

#include <string.h>

bool dialect_has(const dialect *rules, const keyword *word) {
    if (word->vocabulary == VOCABULARY_EXTENSION) {
        const bool has_nullable = rules->openapi == OPENAPI_3_0;
        return rules->enrichment || (has_nullable && strcmp(word->name, "nullable") == 0);
    }
    if (rules->omitted & 1U << word->vocabulary) {
        return false;
    }
    return rules->draft == DRAFT_UNSTATED || keyword_is_in(word, rules->draft) ||
           keyword_is_reserved(word) || word->role == ROLE_DEFINITIONS;
}

static bool reference_hides_siblings(const dialect *rules) {
    return rules->draft == DRAFT_UNSTATED ? rules->openapi == OPENAPI_3_0 : rules->draft <= DRAFT_7;
}

/* A file often opens with its name, a $ref and the definitions that the $ref leads to. */
static bool outlasts_reference(const dialect *rules, const keyword *word, const place *schema) {
    if (word->vocabulary == VOCABULARY_EXTENSION) {
        return rules->enrichment;
    }
    return word->shape == SHAPE_REFERENCE || word->role == ROLE_DEFINITIONS ||
           (word->role == ROLE_IDENTITY && !schema->parent);
}

static bool is_absent(const dialect *rules, const place *member) {
    return !member || (rules->envelope && json_is_null(member->json));
}

const keyword *dialect_keyword(const dialect *rules, const place *member) {
    const keyword *word = keyword_named(member->key);
    if (!word || !dialect_has(rules, word) || is_absent(rules, member)) {
        return NULL;
    }
    /* Outside draft 4, `id` is as often a name of the author's own. */
    if (rules->draft == DRAFT_UNSTATED && word->last == DRAFT_4 && !json_is_string(member->json)) {
        return NULL;
    }
    const bool hidden = reference_hides_siblings(rules) &&
                        !outlasts_reference(rules, word, member->parent) &&
                        !is_absent(rules, place_member(member->parent, "$ref"));
    return hidden ? NULL : word;
}

const place *dialect_member(const dialect *rules, const place *schema, const char *name) {
    const place *member = place_member(schema, name);
    return member && dialect_keyword(rules, member) ? member : NULL;
}

const char *draft_title(draft version) {
    static const char *const titles[] = {[DRAFT_UNSTATED] = "draft 2020-12",
                                         [DRAFT_4] = "draft 4",
                                         [DRAFT_6] = "draft 6",
                                         [DRAFT_7] = "draft 7",
                                         [DRAFT_2019_09] = "draft 2019-09",
                                         [DRAFT_2020_12] = "draft 2020-12"};
    return titles[version];
}
