#include "enrich/candidates.h"

constraint_list rules_for_parts(arena *memory, constraint_list schemas) {
    map *met = map_new(memory);
    constraint_list waiting = {0};
    constraint_list rules = {0};
    LIST_APPEND(memory, waiting, schemas);
    for (size_t i = 0; i < waiting.count; i++) {
        const constraint *next = waiting.items[i];
        if (map_get(met, KEY_OF(next)) || next->kind == SCHEMAC_NOT) {
            continue;
        }
        map_put(met, KEY_OF(next), next);
        if (!constraint_is_in_place(next)) {
            LIST_PUSH(memory, rules, next);
            continue;
        }
        for (size_t j = next->kind == SCHEMAC_IF; j < next->operands.count; j++) {
            LIST_PUSH(memory, waiting, next->operands.items[j]);
        }
    }
    return rules;
}

bool takes_unnamed_key(const constraint *rule, slice key) {
    bool matched = false;
    for (size_t i = 0; i < rule->patterns.count && !matched; i++) {
        matched = pattern_matches(rule->patterns.items[i], key);
    }
    return rule->kind == (matched ? SCHEMAC_PATTERN_PROPERTIES : SCHEMAC_OTHER_PROPERTIES);
}

constraint_list schemas_for_key(arena *memory, constraint_list rules, slice key) {
    constraint_list schemas = {0};
    for (size_t i = 0; i < rules.count; i++) {
        const constraint *rule = rules.items[i];
        size_t named = 0;
        while (named < rule->names.count && !slice_equals(rule->names.items[named], key)) {
            named++;
        }
        if (named < rule->names.count && rule->kind == SCHEMAC_PROPERTIES) {
            LIST_PUSH(memory, schemas, rule->operands.items[named]);
        } else if (named == rule->names.count && takes_unnamed_key(rule, key)) {
            LIST_PUSH(memory, schemas, rule->operands.items[0]);
        }
    }
    return schemas;
}

constraint_list schemas_for_item(arena *memory, constraint_list rules, size_t index) {
    constraint_list schemas = {0};
    for (size_t i = 0; i < rules.count; i++) {
        const constraint *rule = rules.items[i];
        if (rule->kind == SCHEMAC_ITEMS && rule->least <= index && index <= rule->most) {
            LIST_PUSH(memory, schemas, rule->operands.items[0]);
        }
    }
    return schemas;
}
