/* A view merges the branches of a union. Here they are kept apart, and each answer is worked out
 * once. Only a value with a mismatch inside it is asked about. */
#include "rules/fit.h"

#include "rules/traits.h"
#include "rules/types.h"

struct fitting {
    const inspection *run;
    viewer *views;
    map *answers; /* by schema and value */
    size_t depth;
};

fitting *fitting_new(const inspection *run, viewer *views) {
    fitting *fits = ARENA_NEW(run->memory, fitting);
    *fits = (fitting){.run = run, .views = views, .answers = map_new(run->memory)};
    return fits;
}

static bool node_fits(fitting *fits, const graph_node *node, const place *value);

static const place *keyword_of(const fitting *fits, const graph_node *node, const char *name) {
    return resolve_member(fits->run->resolved, node->schema, name);
}

/* Numbers, arrays and objects are not compared. */
static bool may_equal(const place *a, const place *b) {
    return json_typeof(a->json) == json_typeof(b->json) &&
           (!json_is_string(a->json) || slice_equals(a->text, b->text));
}

static bool constants_fit(const fitting *fits, const graph_node *node, const place *value) {
    const place *constant = keyword_of(fits, node, "const");
    const place *choices = keyword_of(fits, node, "enum");
    bool listed = !choices;
    for (size_t i = 0; !listed && i < choices->children.count; i++) {
        listed = may_equal(choices->children.items[i], value);
    }
    return listed && (!constant || may_equal(constant, value));
}

static bool members_fit(fitting *fits, const graph_node *node, const place *object) {
    const place *required = keyword_of(fits, node, "required");
    for (size_t i = 0; required && i < required->children.count; i++) {
        if (!place_find(object, required->children.items[i]->text)) {
            return false;
        }
    }
    const place *others = keyword_of(fits, node, "additionalProperties");
    const bool closed = others && json_is_false(others->json);
    for (size_t i = 0; i < object->children.count; i++) {
        const place *member = object->children.items[i];
        const view *declared = view_own_member(fits->views, node, member->key);
        if (declared->declarations.count ? !may_fit(fits, declared, member) : closed) {
            return false;
        }
    }
    return true;
}

static bool items_fit(fitting *fits, const graph_node *node, const place *array) {
    for (size_t i = 0; i < array->children.count; i++) {
        if (!may_fit(fits, view_own_item(fits->views, node, i), array->children.items[i])) {
            return false;
        }
    }
    return true;
}

/* For `then`, `else` and dependencies. A condition that may hold is taken to hold. */
static bool applies(fitting *fits, const graph_node *node, graph_link link, const place *value) {
    if (link.to->schema != link.keyword) {
        return place_find(value, link.to->schema->key);
    }
    const graph_node *test = graph_find(&fits->run->graph, keyword_of(fits, node, "if"));
    return test && node_fits(fits, test, value) == slice_is(link.keyword->key, "then");
}

static bool keyword_fits(fitting *fits, const graph_node *node, size_t first, const place *value) {
    const link_kind kind = node->links.items[first].kind;
    for (size_t i = first, end = keyword_end(node, first); kind < LINK_TEST && i < end; i++) {
        const graph_link link = node->links.items[i];
        const bool fitted = (kind == LINK_CONDITIONAL && !applies(fits, node, link, value)) ||
                            node_fits(fits, link.to, value);
        if (fitted == (kind == LINK_BRANCH)) {
            return fitted;
        }
    }
    return kind != LINK_BRANCH;
}

static bool all_keywords_fit(fitting *fits, const graph_node *node, const place *value) {
    const traits declared = traits_of(fits->run, node);
    if (json_is_null(value->json)) {
        return true;
    }
    bool fitted = schemac_inference_fits(infer_type(value), declared.types) &&
                  constants_fit(fits, node, value) &&
                  (json_is_object(value->json) ? members_fit(fits, node, value)
                                               : items_fit(fits, node, value));
    for (size_t i = 0; fitted && i < node->links.count; i = keyword_end(node, i)) {
        fitted = keyword_fits(fits, node, i, value);
    }
    return fitted;
}

/* Around a loop and past the depth limit nothing is known to fit. */
static bool node_fits(fitting *fits, const graph_node *node, const place *value) {
    const void *const question[] = {node, value};
    bool *answer = map_get(fits->answers, KEY_OF(question));
    if (!answer) {
        answer = ARENA_NEW(fits->run->memory, bool);
        map_put(fits->answers, KEY_OF(question), answer);
        *answer = ++fits->depth <= MAX_TRAIT_DEPTH && all_keywords_fit(fits, node, value);
        fits->depth--;
    }
    return *answer;
}

bool may_fit(fitting *fits, const view *declared, const place *value) {
    bool has_branches = false;
    bool some_branch = false;
    for (size_t i = 0; i < declared->declarations.count; i++) {
        const candidate each = declared->declarations.items[i];
        if (each.certain && !node_fits(fits, each.node, value)) {
            return false;
        }
        if (!each.certain && !each.tests) {
            has_branches = true;
            some_branch = some_branch || node_fits(fits, each.node, value);
        }
    }
    return some_branch || !has_branches;
}
