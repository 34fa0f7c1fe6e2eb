/* Values that may be null, of several forms, or of several kinds of object or array. */
#include "types/choosing.h"

enum { DEEPEST_UNION = 4 };

/* The properties that are declared outside a union, and whether items are. */
typedef struct {
    map *names;
    bool has_names;
    bool has_items;
} common_ground;

static bool adds_structure(chooser *state, const common_ground *common, const constraint *atom,
                           value_form form, unsigned depth) {
    if (form == FORM_ARRAY ? atom->kind == SCHEMAC_ITEMS : atom->kind == SCHEMAC_OTHER_PROPERTIES) {
        return form == FORM_ARRAY ? !common->has_items : !common->has_names;
    }
    for (size_t i = 0;
         form == FORM_OBJECT && atom->kind == SCHEMAC_PROPERTIES && i < atom->names.count; i++) {
        if (!map_get(common->names, atom->names.items[i])) {
            return true;
        }
    }
    const constraint_list inner = aspect_of(state, open_branches(state, atom, 1U << form)).atoms;
    for (size_t i = 0; depth < DEEPEST_UNION && i < inner.count; i++) {
        if (adds_structure(state, common, inner.items[i], form, depth + 1)) {
            return true;
        }
    }
    return false;
}

/* The branches of the first union that declares parts of its own. Those that only restrict common
 * parts, as with anyOf over `required`, need no types. */
static constraint_list telling_branches(chooser *state, aspect of, value_form form) {
    common_ground common = {.names = map_new(state->memory)};
    for (size_t i = 0; i < of.atoms.count; i++) {
        const constraint *atom = of.atoms.items[i];
        common.has_items |= atom->kind == SCHEMAC_ITEMS;
        for (size_t j = 0; atom->kind == SCHEMAC_PROPERTIES && j < atom->names.count; j++) {
            common.has_names = true;
            map_put(common.names, atom->names.items[j], atom);
        }
    }
    for (size_t i = 0; i < of.atoms.count; i++) {
        const constraint_list open = open_branches(state, of.atoms.items[i], 1U << form);
        if (open.count > 1 && adds_structure(state, &common, of.atoms.items[i], form, 0)) {
            return open;
        }
    }
    return (constraint_list){0};
}

/* The string that a property of the branch always has, as a discriminator does; or else the name of
 * its first property. */
static slice tag_of(chooser *state, aspect branch, slice otherwise) {
    const slice *first = NULL;
    for (size_t i = 0; i < branch.atoms.count; i++) {
        const constraint *atom = branch.atoms.items[i];
        for (size_t j = 0; atom->kind == SCHEMAC_PROPERTIES && j < atom->operands.count; j++) {
            const term *rules = term_for_form(
                state->terms, term_behind(state, atom->operands.items[j]), FORM_STRING);
            if (rules->kind == TERM_STRINGS && rules->texts.count == 1) {
                return rules->texts.items[0];
            }
            first = first ? first : &atom->names.items[j];
        }
    }
    return first ? *first : otherwise;
}

static void add_branch(chooser *state, c_type *type, aspect of, const constraint *branch,
                       value_form form) {
    constraint_list sources = {0};
    for (size_t i = 0; i < of.atoms.count; i++) {
        if (of.atoms.items[i]->kind != SCHEMAC_ANY && of.atoms.items[i]->kind != SCHEMAC_ONE) {
            LIST_PUSH(state->memory, sources, of.atoms.items[i]);
        }
    }
    LIST_PUSH(state->memory, sources, branch);
    const slice words = tag_of(state, aspect_of(state, (constraint_list){&branch, 1, 1}),
                               slice_of(form == FORM_OBJECT ? "object" : "array"));
    c_field field = field_for(state, type, aspect_of(state, sources), 1U << form, words);
    field.branch = term_behind(state, branch);
    if (field.type->forms) {
        LIST_PUSH(state->memory, type->fields, field);
    }
}

static void add_alternative(chooser *state, c_type *type, aspect of, unsigned forms,
                            const char *word) {
    const slice words = slice_of(
        arena_printf(state->memory, "%.*s %s", (int)type->title.size, type->title.data, word));
    of.schemas = (place_list){0}; /* their names are the choice's own */
    c_field field = field_for(state, type, of, forms, words);
    field.key = slice_of(word);
    LIST_PUSH(state->memory, type->fields, field);
}

/* Where a schema states no type, the forms that it says nothing of. */
static unsigned forms_left_free(chooser *state, const c_type *type, aspect of) {
    unsigned free_forms = 0;
    for (value_form form = 0; type->forms == ALL_FORMS && form < FORM_COUNT; form++) {
        const term *rules = term_for_form(state->terms, type->rules, form);
        const constraint_list atoms = aspect_narrowed(state, of, 1U << form).atoms;
        bool is_free = rules == state->terms->pool->always;
        for (size_t i = 0; i < atoms.count; i++) {
            is_free &=
                atoms.items[i]->kind != SCHEMAC_TYPE || type->rules == state->terms->pool->always;
        }
        free_forms |= is_free ? 1U << form : 0;
    }
    return free_forms;
}

static void add_alternatives(chooser *state, c_type *type, aspect of, unsigned free_forms) {
    static const struct {
        unsigned forms;
        const char *word;
    } groups[] = {{1U << FORM_OBJECT, "object"},
                  {1U << FORM_ARRAY, "array"},
                  {1U << FORM_STRING, "string"},
                  {1U << FORM_NUMBER, "number"},
                  {BOOLEAN_FORMS, "boolean"}};
    for (value_form i = 0; i < sizeof groups / sizeof *groups; i++) {
        const unsigned forms = groups[i].forms & type->forms & ~free_forms;
        const aspect narrowed = forms ? aspect_narrowed(state, of, forms) : (aspect){0};
        const constraint_list branches =
            i <= FORM_ARRAY ? telling_branches(state, narrowed, i) : (constraint_list){0};
        for (size_t j = 0; j < branches.count; j++) {
            add_branch(state, type, narrowed, branches.items[j], i);
        }
        if (forms && forms != type->forms && !branches.count) {
            add_alternative(state, type, of, forms, groups[i].word);
        }
    }
}

c_field conditional_field(chooser *state, const c_type *parent, constraint_list declarations,
                          slice key) {
    c_type *type = new_type(state, parent, (aspect){0});
    type->kind = TYPE_CHOICE;
    type->is_conditional = true;
    type->title = key;
    for (size_t i = 0; i < declarations.count; i++) {
        const aspect own = aspect_of(state, (constraint_list){&declarations.items[i], 1, 1});
        c_field field =
            field_for(state, type, own, ALL_FORMS,
                      slice_of(arena_printf(state->memory, "%.*s value", (int)key.size, key.data)));
        field.key = slice_of("value");
        field.branch = term_behind(state, declarations.items[i]);
        LIST_PUSH(state->memory, type->fields, field);
    }
    const c_field other = field_for(state, type, (aspect){0}, ALL_FORMS, slice_of("other"));
    LIST_PUSH(state->memory, type->fields, other);
    return (c_field){.type = type,
                     .schema = type->fields.items[0].schema,
                     .description = type->fields.items[0].description};
}

bool define_choice(chooser *state, c_type *type, aspect of) {
    const unsigned null = 1U << FORM_NULL;
    const unsigned free_forms = forms_left_free(state, type, of);
    if (free_forms == ALL_FORMS || type->forms == null) {
        return false;
    }
    const bool has_others = free_forms & null && free_forms != null;
    if (type->forms & null && !has_others) {
        type->kind = TYPE_NULLABLE;
        LIST_PUSH(state->memory, type->fields,
                  field_for(state, type, of, type->forms & ~null,
                            type->parent ? type->title : slice_of("value")));
        return true;
    }
    add_alternatives(state, type, of, has_others ? free_forms : 0);
    if (has_others) {
        c_field other = field_for(state, type, (aspect){0}, ALL_FORMS, slice_of("other"));
        LIST_PUSH(state->memory, type->fields, other);
    }
    type->kind = type->fields.count ? TYPE_CHOICE : TYPE_RAW;
    return type->fields.count > 0;
}
