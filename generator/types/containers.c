/* The structs for objects and arrays. */
#include "types/choosing.h"

#include <sys/param.h>

enum { DEEPEST_CONDITION = 4, MOST_CONDITIONAL_TYPES = 16 };

/* Whether a container's type ensures this by itself, or it says nothing of such a container. */
static bool comes_with_type(const constraint *atom, value_form form) {
    switch (atom->kind) {
    case SCHEMAC_UNIQUE_ITEMS:
    case SCHEMAC_CONTAINS:
        return form != FORM_ARRAY;
    case SCHEMAC_PROPERTY_COUNT:
    case SCHEMAC_PROPERTY_NAMES:
        return form != FORM_OBJECT;
    default:
        return !constraint_is_in_place(atom) && atom->kind != SCHEMAC_ENUM;
    }
}

static bool is_plain(aspect of, value_form form) {
    bool plain = true;
    for (size_t i = 0; i < of.atoms.count; i++) {
        plain &= comes_with_type(of.atoms.items[i], form);
    }
    return plain;
}

static slice part_words(const chooser *state, const c_type *whole, const char *part) {
    if (!whole->parent) {
        return slice_of(part);
    }
    return slice_of(arena_printf(state->memory, "%.*s %s", (int)MIN(whole->title.size, 32),
                                 whole->title.data, part));
}

/* --- Objects --- */

typedef struct {
    slice key;
    constraint_list declarations;
    constraint_list conditional; /* those under then, else, a dependency or a union */
    bool required;
} property;

typedef LIST(property) property_list;

static property *property_named(const chooser *state, property_list *all, map *numbers, slice key) {
    const size_t number = map_number(numbers, key);
    if (number == all->count) {
        LIST_PUSH(state->memory, *all, (property){.key = key});
    }
    return &all->items[number];
}

static void add_properties(const chooser *state, property_list *all, map *numbers,
                           const constraint *atom) {
    for (size_t i = 0; i < atom->names.count; i++) {
        property *named = property_named(state, all, numbers, atom->names.items[i]);
        named->required |= atom->kind == SCHEMAC_REQUIRED;
        if (atom->kind == SCHEMAC_PROPERTIES) {
            LIST_PUSH(state->memory, named->declarations, atom->operands.items[i]);
        }
    }
}

static void add_conditional(const chooser *state, property *named, const constraint *declaration) {
    const term *rules = term_behind(state, declaration);
    bool is_new = rules != state->terms->pool->always && rules != state->terms->pool->never;
    for (size_t i = 0; i < named->conditional.count; i++) {
        is_new &= term_behind(state, named->conditional.items[i]) != rules;
    }
    if (is_new && named->conditional.count < MOST_CONDITIONAL_TYPES) {
        LIST_PUSH(state->memory, named->conditional, declaration);
    }
}

/* What the branches of the atoms apply, at any depth. */
static constraint_list conditional_atoms(chooser *state, aspect of) {
    constraint_list found = {0};
    for (unsigned depth = 0; depth < DEEPEST_CONDITION && of.atoms.count; depth++) {
        constraint_list branches = {0};
        for (size_t i = 0; i < of.atoms.count; i++) {
            const constraint *atom = of.atoms.items[i];
            const bool has_branches = constraint_is_in_place(atom) && atom->kind != SCHEMAC_NOT;
            for (size_t j = atom->kind == SCHEMAC_IF; has_branches && j < atom->operands.count;
                 j++) {
                LIST_PUSH(state->memory, branches, atom->operands.items[j]);
            }
        }
        of = aspect_of(state, branches);
        LIST_APPEND(state->memory, found, of.atoms);
    }
    return found;
}

/* Each key that is named anywhere gets a field, so that one rule holds for all the others. */
static property_list properties_of(chooser *state, aspect of) {
    static const schemac_kind in_order[] = {SCHEMAC_PROPERTIES, SCHEMAC_REQUIRED,
                                            SCHEMAC_OTHER_PROPERTIES};
    property_list all = {0};
    map *numbers = map_new(state->memory);
    for (size_t kind = 0; kind < sizeof in_order / sizeof *in_order; kind++) {
        for (size_t i = 0; i < of.atoms.count; i++) {
            if (of.atoms.items[i]->kind == in_order[kind]) {
                add_properties(state, &all, numbers, of.atoms.items[i]);
            }
        }
    }
    const constraint_list more = conditional_atoms(state, of);
    for (size_t i = 0; i < more.count; i++) {
        const constraint *atom = more.items[i];
        for (size_t j = 0; atom->kind == SCHEMAC_PROPERTIES && j < atom->names.count; j++) {
            add_conditional(state, property_named(state, &all, numbers, atom->names.items[j]),
                            atom->operands.items[j]);
        }
    }
    return all;
}

static bool is_rule_for_keys(const constraint *atom) {
    return atom->kind == SCHEMAC_PATTERN_PROPERTIES || atom->kind == SCHEMAC_OTHER_PROPERTIES;
}

static void add_field(chooser *state, c_type *type, aspect of, property each) {
    for (size_t i = 0; i < of.atoms.count; i++) {
        const constraint *atom = of.atoms.items[i];
        const term *rule = is_rule_for_keys(atom) ? term_behind(state, atom) : NULL;
        if (rule && term_selects_parts(rule) && term_selects_key(rule, each.key)) {
            LIST_PUSH(state->memory, each.declarations, atom->operands.items[0]);
        }
    }
    const aspect own = aspect_of(state, each.declarations);
    const bool is_conditional =
        each.conditional.count && aspect_rules(state, own) == state->terms->pool->always;
    c_field field = is_conditional ? conditional_field(state, type, each.conditional, each.key)
                                   : field_for(state, type, own, ALL_FORMS, each.key);
    field.key = each.key;
    field.optional = !each.required;
    field.fallback = field.optional ? default_for(state, own, each.declarations) : NULL;
    if (field.type->forms || is_conditional || each.required) {
        LIST_PUSH(state->memory, type->fields, field);
    }
}

/* What unevaluatedProperties leaves out may be described only under a condition. */
static bool has_rules_for(aspect of, pattern_list patterns) {
    bool found = true;
    for (size_t i = 0; found && i < patterns.count; i++) {
        found = false;
        for (size_t j = 0; j < of.atoms.count; j++) {
            const constraint *atom = of.atoms.items[j];
            found |= atom->kind == SCHEMAC_PATTERN_PROPERTIES &&
                     atom->patterns.items[0] == patterns.items[i];
        }
    }
    return found;
}

/* Members without a field become entries if the schema describes them, with a type if it describes
 * them all alike. */
static void define_rest(chooser *state, c_type *type, aspect of) {
    const term_pool *pool = state->terms->pool;
    constraint_list for_all = {0};
    const constraint *for_some = NULL;
    bool covered = false;
    bool alike = true;
    for (size_t i = 0; i < of.atoms.count; i++) {
        const constraint *atom = of.atoms.items[i];
        if (!is_rule_for_keys(atom)) {
            continue;
        }
        const constraint *operand = atom->operands.items[0];
        const term *rule = term_behind(state, atom);
        covered |= atom->kind == SCHEMAC_OTHER_PROPERTIES && rule != pool->always &&
                   has_rules_for(of, atom->patterns);
        if (rule->kind == TERM_OTHER_PROPERTIES && !rule->patterns.count) {
            LIST_PUSH(state->memory, for_all, operand);
        } else if (term_behind(state, operand) != pool->never) {
            alike &= !for_some || term_behind(state, for_some) == term_behind(state, operand);
            for_some = operand;
        }
    }
    if (!for_all.count && !for_some) {
        type->keeps_others = !covered;
        return;
    }
    if (!for_all.count && covered && alike) {
        LIST_PUSH(state->memory, for_all, for_some);
    }
    const c_field value = field_for(state, type, aspect_of(state, for_all), ALL_FORMS,
                                    part_words(state, type, "value"));
    if (value.type->forms) {
        c_type *entry = new_type(state, type, (aspect){0});
        entry->kind = TYPE_ENTRY;
        entry->title = part_words(state, type, "entry");
        entry->item = value;
        type->item.type = entry;
    }
}

void define_object(chooser *state, c_type *type, aspect of) {
    const property_list properties = properties_of(state, of);
    for (size_t i = 0; i < properties.count; i++) {
        add_field(state, type, of, properties.items[i]);
    }
    define_rest(state, type, of);
    type->kind = type->keeps_others && !type->fields.count ? TYPE_RAW : TYPE_OBJECT;
    type->is_plain = is_plain(of, FORM_OBJECT);
    type->by_key = map_new(state->memory);
    for (size_t i = 0; i < type->fields.count; i++) {
        map_put(type->by_key, type->fields.items[i].key, &type->fields.items[i]);
    }
}

/* --- Arrays --- */

static aspect item_at(chooser *state, aspect of, uint64_t index) {
    constraint_list rules = {0};
    for (size_t i = 0; i < of.atoms.count; i++) {
        const constraint *atom = of.atoms.items[i];
        if (atom->kind == SCHEMAC_ITEMS && atom->least <= index && index <= atom->most) {
            LIST_PUSH(state->memory, rules, atom->operands.items[0]);
        }
    }
    return aspect_of(state, rules);
}

/* The items of a tuple have a type only if they are all alike. */
void define_list(chooser *state, c_type *type, aspect of) {
    uint64_t most = UNBOUNDED;
    uint64_t last_distinct = 0;
    for (size_t i = 0; i < of.atoms.count; i++) {
        const constraint *atom = of.atoms.items[i];
        if (atom->kind == SCHEMAC_ITEM_COUNT) {
            most = MIN(most, atom->most);
        } else if (atom->kind == SCHEMAC_ITEMS) {
            last_distinct = MAX(last_distinct, atom->least + (atom->most != UNBOUNDED));
        }
    }
    aspect item = item_at(state, of, 0);
    const term *first = aspect_rules(state, item);
    type->is_plain = is_plain(of, FORM_ARRAY) && !last_distinct;
    for (uint64_t index = 1; index <= last_distinct && index < most; index++) {
        const term *rules = aspect_rules(state, item_at(state, of, index));
        if (rules == state->terms->pool->never) {
            most = index;
        } else if (rules != first) {
            item = (aspect){0};
        }
    }
    type->kind = TYPE_ARRAY;
    type->capacity = most == UNBOUNDED ? 0 : MAX(most, 1);
    type->item = field_for(state, type, item, ALL_FORMS, part_words(state, type, "item"));
}
