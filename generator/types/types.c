/* Finds the types from the root on. Values under the same constraints share a type, which is what
 * ends a recursive schema. */
#include "base/c_text.h"
#include "base/sort.h"
#include "types/choosing.h"

/* Combinations of subschemas can multiply. Past this many types, values stay raw JSON. */
enum { MOST_TYPES = 20000 };

/* Of a type keyword, the forms say all but whether numbers are integers. */
static slice identity_of(const chooser *state, aspect of, unsigned forms) {
    LIST(size_t) ids = {0};
    for (size_t i = 0; i < of.atoms.count; i++) {
        if (of.atoms.items[i]->kind != SCHEMAC_TYPE || forms & 1U << FORM_NUMBER) {
            LIST_PUSH(state->memory, ids, of.atoms.items[i]->id);
        }
    }
    ids.count = sort_distinct(ids.items, ids.count, sizeof *ids.items, compare_sizes);
    LIST_PUSH(state->memory, ids, forms);
    return (slice){(const char *)ids.items, ids.count * sizeof *ids.items};
}

static bool has_words(arena *memory, slice text) {
    buffer words = buffer_new(memory);
    c_words(&words, text);
    return words.size > 0;
}

static bool is_definition(const place *schema) {
    const place *home = schema->parent;
    return home && (slice_is(home->key, "$defs") || slice_is(home->key, "definitions") ||
                    slice_is(home->key, "schemas"));
}

/* A definition's name, or else a title that is a name rather than a sentence. */
static slice title_of(const chooser *state, aspect of, slice otherwise) {
    enum { LONGEST_TITLE = 32 };
    for (size_t i = 0; i < of.schemas.count; i++) {
        if (is_definition(of.schemas.items[i]) &&
            has_words(state->memory, of.schemas.items[i]->key)) {
            return of.schemas.items[i]->key;
        }
    }
    const place *title = aspect_annotation(state, of, "title");
    const bool is_name = title && json_is_string(title->json) &&
                         title->text.size <= LONGEST_TITLE && has_words(state->memory, title->text);
    return is_name ? title->text : otherwise;
}

static slice description_of(const chooser *state, aspect of) {
    const place *description = aspect_annotation(state, of, "description");
    return description && json_is_string(description->json) ? description->text : slice_of("");
}

c_type *new_type(chooser *state, const c_type *parent, aspect of) {
    c_type *type = ARENA_NEW(state->memory, c_type);
    *type = (c_type){.id = state->graph->types.count,
                     .rules = aspect_rules(state, of),
                     .schema = of.schemas.count ? of.schemas.items[0] : NULL,
                     .description = description_of(state, of),
                     .parent = parent};
    LIST_PUSH(state->memory, state->graph->types, type);
    LIST_PUSH(state->memory, state->aspects, of);
    return type;
}

c_field field_for(chooser *state, const c_type *parent, aspect of, unsigned allowed, slice words) {
    const unsigned forms = admitted_by(state, aspect_rules(state, of)) & allowed;
    const aspect narrowed = aspect_narrowed(state, of, forms);
    const slice identity = identity_of(state, narrowed, forms);
    c_type *type = map_get(state->by_identity, identity);
    if (!type) {
        type = new_type(state, parent, narrowed);
        type->forms = forms;
        type->title = parent ? title_of(state, narrowed, words) : words;
        map_put(state->by_identity, identity, type);
    }
    return (c_field){.type = type,
                     .key = title_of(state, narrowed, words),
                     .schema = of.schemas.count ? of.schemas.items[0] : NULL,
                     .description = description_of(state, narrowed)};
}

static void define(chooser *state, c_type *type, aspect of) {
    const bool has_room = state->graph->types.count < MOST_TYPES;
    if (!type->forms || !has_room || define_choice(state, type, of)) {
        return;
    }
    if (type->forms == 1U << FORM_OBJECT) {
        define_object(state, type, of);
    } else if (type->forms == 1U << FORM_ARRAY) {
        define_list(state, type, of);
    } else if (type->forms == 1U << FORM_STRING) {
        define_string(state, type, of);
    } else if (type->forms == 1U << FORM_NUMBER) {
        define_number(state, type);
    } else if (!(type->forms & ~(unsigned)BOOLEAN_FORMS)) {
        type->kind = TYPE_BOOLEAN;
    }
}

type_graph *choose_types(job *work, const checked_schema *schema, simplified *terms,
                         value_oracle defaults) {
    chooser state = {.work = work,
                     .memory = work->memory,
                     .schema = schema,
                     .terms = terms,
                     .defaults = defaults,
                     .graph = ARENA_NEW(work->memory, type_graph),
                     .by_identity = map_new(work->memory),
                     .last_visits = ARENA_ARRAY(work->memory, size_t, schema->constraints.count)};
    const constraint *root = schema->constraints.root;
    state.graph->root = field_for(&state, NULL, aspect_of(&state, (constraint_list){&root, 1, 1}),
                                  ALL_FORMS, slice_of("document"));
    for (size_t i = 0; i < state.graph->types.count; i++) {
        define(&state, state.graph->types.items[i], state.aspects.items[i]);
    }
    lay_out(work->memory, state.graph);
    drop_unfit_defaults(state.graph);
    return state.graph;
}
