/* Plans what an object's body does with each key. */
#include "plan/planner.h"

typedef struct {
    const clause_set *set;
    arena *memory;
    map *by_name;        /* key to the demand_list of its TERM_PROPERTY atoms */
    demand_list by_rule; /* the atoms that select by pattern or by exclusion */
    map *groups;         /* a route's identity to its number */
} member_planner;

static size_t group_of(member_planner *state, route path) {
    body *planned = state->set->body;
    const size_t group = map_number(state->groups, route_identity(state->memory, &path));
    if (group == planned->key_routes.count) {
        LIST_PUSH(state->memory, planned->key_routes, path);
    }
    return group;
}

static bool overlaps_another(pattern_list patterns, size_t index) {
    for (size_t i = 0; i < patterns.count; i++) {
        if (i != index && patterns_may_overlap(patterns.items[index], patterns.items[i])) {
            return true;
        }
    }
    return false;
}

static bool lists_pattern(pattern_list patterns, const pattern *wanted) {
    for (size_t i = 0; i < patterns.count; i++) {
        if (patterns.items[i] == wanted) {
            return true;
        }
    }
    return false;
}

static pattern_list distinct_patterns(const member_planner *state) {
    pattern_list patterns = {0};
    for (size_t i = 0; i < state->by_rule.count; i++) {
        const pattern_list own = state->by_rule.items[i].atom->patterns;
        for (size_t j = 0; j < own.count; j++) {
            if (!lists_pattern(patterns, own.items[j])) {
                LIST_PUSH(state->memory, patterns, own.items[j]);
            }
        }
    }
    return patterns;
}

/* Where the value of a key goes, if anywhere. `key` is NULL for an unknown one. */
static const c_field *field_of(const body *planned, const slice *key) {
    const c_type *type = planned->type;
    const c_field *named = type && key ? map_get(type->by_key, *key) : NULL;
    return named || !type || !type->item.type ? named : &type->item.type->item;
}

/* Unknown keys have no bit to notice a repeat by, so a failure raises a doubt that the end of the
 * object settles. */
static route route_for_unknown_keys(const member_planner *state, demand_list demands) {
    body *planned = state->set->body;
    route path = plan_route(state->set, demands, field_of(planned, NULL));
    if (path.repeats_matter && !planned->doubt.bits.count) {
        LIST_PUSH(state->memory, planned->doubt.bits, planned->bit_count++);
    }
    for (size_t i = 0; i < path.links.count && path.repeats_matter; i++) {
        effect *failure = &path.links.items[i].failure;
        index_list bits = {0};
        LIST_APPEND(state->memory, bits, failure->bits);
        LIST_APPEND(state->memory, bits, planned->doubt.bits);
        failure->bits = bits;
    }
    return path;
}

static demand_list demands_for_pattern(const member_planner *state, const pattern *matched) {
    demand_list demands = {0};
    for (size_t i = 0; i < state->by_rule.count; i++) {
        const term *atom = state->by_rule.items[i].atom;
        if (lists_pattern(atom->patterns, matched) == (atom->kind == TERM_PATTERN_PROPERTIES)) {
            LIST_PUSH(state->memory, demands, state->by_rule.items[i]);
        }
    }
    return demands;
}

/* A pattern that overlaps no other gets a route of its own. Those that do share the last route,
 * which reads the value for all of them and then asks which of them the key matches. */
static void plan_unknown_keys(member_planner *state) {
    const pattern_list patterns = distinct_patterns(state);
    pattern_list overlapping = {0};
    for (size_t i = 0; i < patterns.count; i++) {
        if (overlaps_another(patterns, i)) {
            LIST_PUSH(state->memory, overlapping, patterns.items[i]);
            continue;
        }
        const pattern_route own = {
            patterns.items[i],
            route_for_unknown_keys(state, demands_for_pattern(state, patterns.items[i]))};
        LIST_PUSH(state->memory, state->set->body->pattern_routes, own);
    }
    demand_list rest = {0};
    for (size_t i = 0; i < state->by_rule.count; i++) {
        demand each = state->by_rule.items[i];
        for (size_t j = 0; j < each.atom->patterns.count; j++) {
            each.guarded |= lists_pattern(overlapping, each.atom->patterns.items[j]);
        }
        if (each.guarded || each.atom->kind == TERM_OTHER_PROPERTIES) {
            LIST_PUSH(state->memory, rest, each);
        }
    }
    const route last = route_for_unknown_keys(state, rest);
    if (state->set->body->pattern_routes.count) {
        /* A known key must not share this group, or it would be tried on the patterns. */
        (void)map_number(state->groups, slice_of("unknown keys"));
        LIST_PUSH(state->memory, state->set->body->key_routes, last);
    } else {
        (void)group_of(state, last);
    }
}

static void plan_known_key(member_planner *state, slice key, bool required) {
    body *planned = state->set->body;
    const demand_list *named = map_get(state->by_name, key);
    demand_list demands = {0};
    if (named) {
        LIST_APPEND(state->memory, demands, *named);
    }
    for (size_t i = 0; i < state->by_rule.count; i++) {
        if (term_selects_key(state->by_rule.items[i].atom, key)) {
            LIST_PUSH(state->memory, demands, state->by_rule.items[i]);
        }
    }
    const route path = plan_route(state->set, demands, field_of(planned, &key));
    known_name name = {.text = key, .group = group_of(state, path)};
    if (required || path.repeats_matter) {
        name.seen_bit = ++planned->seen_count;
        planned->repeats_matter |= path.repeats_matter;
    }
    if (name.group || name.seen_bit) {
        LIST_PUSH(state->memory, planned->names, name);
    }
}

static void add_named_demand(member_planner *state, demand named) {
    const slice key = named.atom->texts.items[0];
    demand_list *list = map_get(state->by_name, key);
    if (!list) {
        list = ARENA_NEW(state->memory, demand_list);
        map_put(state->by_name, key, list);
    }
    LIST_PUSH(state->memory, *list, named);
}

/* The count of members is above the count of properties if a key repeats. */
static bool count_needs_distinct_keys(const planner *state, const term *atom) {
    return atom->kind == TERM_PROPERTY_COUNT &&
           (atom->least > 1 || (state->exact[atom->id] && atom->most && atom->most != UNBOUNDED));
}

void plan_members(const clause_set *set, demand_list selections) {
    arena *memory = set->planner->memory;
    body *planned = set->body;
    member_planner state = {
        .set = set, .memory = memory, .by_name = map_new(memory), .groups = map_new(memory)};
    demand_list on_keys = {0};
    slice_list keys = {0};
    for (size_t i = 0; i < selections.count; i++) {
        const demand each = selections.items[i];
        LIST_APPEND(memory, keys, each.atom->texts);
        if (each.atom->kind == TERM_PROPERTY) {
            add_named_demand(&state, each);
        } else if (each.atom->kind == TERM_PROPERTY_NAMES) {
            LIST_PUSH(memory, on_keys, each);
        } else {
            LIST_PUSH(memory, state.by_rule, each);
        }
    }
    term required = {.kind = TERM_REQUIRED};
    for (size_t i = 0; i < planned->tests.count; i++) {
        LIST_APPEND(memory, required.texts, planned->tests.items[i].atom->texts);
        planned->count_needs_distinct_keys |=
            count_needs_distinct_keys(set->planner, planned->tests.items[i].atom);
    }
    LIST_APPEND(memory, keys, required.texts);
    for (size_t i = 0; planned->type && i < planned->type->fields.count; i++) {
        LIST_PUSH(memory, keys, planned->type->fields.items[i].key);
    }
    term_texts_tidy(TERM_REQUIRED, &required.texts);
    term_texts_tidy(TERM_PROPERTY, &keys);

    if (on_keys.count) {
        route *key_check = ARENA_NEW(memory, route);
        *key_check = plan_key_check(set, on_keys);
        planned->key_check = key_check;
    }
    plan_unknown_keys(&state);
    for (size_t i = 0; i < keys.count; i++) {
        plan_known_key(&state, keys.items[i], term_has_text(&required, keys.items[i]));
    }
}
