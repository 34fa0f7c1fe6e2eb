/* Warns of a schema's member that has no force but looks as if it had. */
#include "load/diagnostics.h"
#include "lower/lowering.h"
#include "resolve/spelling.h"

#include <string.h>

/* Words that other standards and tools use on purpose, and keywords that an underscore turns off.
 */
static bool is_known_elsewhere(slice key) {
    static const char *const words[] = {"example", "comment",     "comments",   "defaults",
                                        "formats", "deprecation", "descriptor", "when"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (slice_is(key, words[i])) {
            return true;
        }
    }
    return key.data[0] == '_' || (key.size > 1 && memcmp(key.data, "x-", 2) == 0);
}

/* The longer a keyword, the more slips it stays recognisable through. */
static const keyword *keyword_like(const dialect *rules, slice key) {
    const keyword *closest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < keyword_count; i++) {
        const slice name = slice_of(keyword_table[i].name);
        const size_t allowed = (size_t)(name.size >= 4) + (name.size >= 9);
        if (key.size + allowed < name.size || !dialect_has(rules, &keyword_table[i])) {
            continue;
        }
        const size_t distance = spelling_distance(key, name);
        if (distance <= allowed && distance < least) {
            closest = &keyword_table[i];
            least = distance;
        }
    }
    return closest;
}

static void warn_of_powerless(job *work, const dialect *rules, const keyword *word,
                              const place *member) {
    if (word->vocabulary == VOCABULARY_EXTENSION) {
        if (!dialect_has(rules, word) && slice_is(member->key, "nullable") &&
            json_is_true(member->json)) {
            report_key(work, SEVERITY_WARNING, member,
                       "\"nullable\" is ignored outside OpenAPI 3.0 and enrichment schemas")
                ->hint = "add \"null\" to the type";
        }
    } else if (dialect_has(rules, word)) {
        report_key(work, SEVERITY_WARNING, member, "\"%s\" is ignored beside \"$ref\" in %s",
                   word->name, rules->draft ? draft_title(rules->draft) : "OpenAPI 3.0")
            ->hint = "move the reference into \"allOf\"";
    } else if (!(rules->omitted & 1U << word->vocabulary)) {
        report_key(work, SEVERITY_WARNING, member, "\"%s\" is ignored: %s has no such keyword",
                   word->name, draft_title(rules->draft));
    }
}

void warn_of_ignored(job *work, const resolution *resolved, map *harmless, const place *member) {
    const dialect *rules = resolve_dialect(resolved, member->parent);
    const keyword *word = keyword_named(member->key);
    if (word) {
        if (word->role > ROLE_DEFINITIONS && !(rules->envelope && json_is_null(member->json))) {
            warn_of_powerless(work, rules, word, member);
        }
        return;
    }
    if (map_get(harmless, member->key)) {
        return;
    }
    const keyword *meant =
        is_known_elsewhere(member->key) ? NULL : keyword_like(rules, member->key);
    if (!meant) {
        map_put(harmless, member->key, member);
    } else {
        report_key(work, SEVERITY_WARNING, member,
                   "the unknown keyword \"%s\" is ignored; did you mean \"%s\"?",
                   shown(work->memory, member->key), meant->name);
    }
}

/* In OpenAPI 3.0 it only adds null to the type beside it. */
void warn_of_idle_nullable(job *work, const resolution *resolved, const place *member) {
    if (!slice_is(member->key, "nullable") || !json_is_true(member->json) ||
        resolve_dialect(resolved, member->parent)->enrichment) {
        return;
    }
    const place *values = resolve_member(resolved, member->parent, "enum");
    bool refused = values != NULL;
    for (size_t i = 0; refused && i < values->children.count; i++) {
        refused = !json_is_null(values->children.items[i]->json);
    }
    const bool is_combined = !resolve_member(resolved, member->parent, "type") &&
                             (resolve_member(resolved, member->parent, "allOf") ||
                              resolve_member(resolved, member->parent, "oneOf") ||
                              resolve_member(resolved, member->parent, "anyOf"));
    if (refused || is_combined) {
        report_key(work, SEVERITY_WARNING, member, "\"nullable\" has no effect on %s",
                   refused ? "\"enum\"" : "the subschemas beside it")
            ->hint = refused ? "add null to the list"
                             : "it only adds null to the \"type\" of its own schema";
    }
}
