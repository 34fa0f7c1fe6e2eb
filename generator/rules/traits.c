/* A schema has what any of its conjuncts has, and what all branches of one of its unions have. A
 * branch that only allows null does not count: it is how a field is made nullable. Each answer is
 * worked out once. */
#include "rules/traits.h"

#include "rules/types.h"

typedef struct {
    bool has_traits;
    traits traits;
    bool has_objects_answer;
    bool describes_objects;
} known;

struct trait_table {
    known *nodes;
};

static const traits unknown = {.types = SCHEMAC_ANY_TYPE};

trait_table *trait_table_new(const inspection *run) {
    trait_table *table = ARENA_NEW(run->memory, trait_table);
    table->nodes = ARENA_ARRAY(run->memory, known, run->graph.nodes.count);
    return table;
}

const place *expertise_of(const place *schema) {
    const place *expertise = place_member(schema, "expertise");
    return expertise && !json_is_null(expertise->json) ? expertise : NULL;
}

static unsigned own_marks(const place *schema) {
    return (expertise_of(schema) ? MARK_EXPERTISE : 0U) |
           (json_is_true(json_object_get(schema->json, "preserve")) ? MARK_PRESERVE : 0U) |
           (json_is_true(json_object_get(schema->json, "multilingual")) ? MARK_MULTILINGUAL : 0U);
}

/* An invalid name is for rule 3, and narrows nothing. */
static unsigned allowed_types(const place *type) {
    unsigned types = json_is_string(type->json) ? types_named(type->text) : 0;
    for (size_t i = 0; i < type->children.count; i++) {
        types |= allowed_types(type->children.items[i]);
    }
    return types ? types : SCHEMAC_ANY_TYPE;
}

static traits own_traits(const inspection *run, const place *schema) {
    const place *type = resolve_member(run->resolved, schema, "type");
    const unsigned untyped = json_is_false(schema->json) ? 0 : SCHEMAC_ANY_TYPE;
    return (traits){type ? allowed_types(type) : untyped, type, own_marks(schema)};
}

static bool allows_only_null(traits of) {
    return !(of.types & ~(unsigned)SCHEMAC_NULL);
}

static traits traits_within(const inspection *run, const graph_node *node, size_t depth);

static traits union_traits(const inspection *run, const graph_node *node, size_t first,
                           size_t depth) {
    traits either = {.typed_at = node->links.items[first].keyword, .marks = ~0U};
    for (size_t i = first, end = keyword_end(node, first); i < end; i++) {
        const traits branch = traits_within(run, node->links.items[i].to, depth + 1);
        either.types |= branch.types;
        either.marks &= allows_only_null(branch) ? ~0U : branch.marks;
    }
    either.marks = allows_only_null(either) ? 0 : either.marks;
    return either;
}

traits traits_both(traits a, traits b) {
    const unsigned types = a.types & b.types;
    return (traits){types, types == a.types ? a.typed_at : b.typed_at, a.marks | b.marks};
}

static traits traits_within(const inspection *run, const graph_node *node, size_t depth) {
    known *memo = &run->traits->nodes[node->index];
    if (memo->has_traits || depth > MAX_TRAIT_DEPTH) {
        return memo->has_traits ? memo->traits : unknown;
    }
    memo->has_traits = true;
    memo->traits = own_traits(run, node->schema);
    for (size_t i = 0; i < node->links.count;) {
        const graph_link link = node->links.items[i];
        if (link.kind == LINK_ALWAYS) {
            memo->traits = traits_both(memo->traits, traits_within(run, link.to, depth + 1));
        } else if (link.kind == LINK_BRANCH) {
            memo->traits = traits_both(memo->traits, union_traits(run, node, i, depth));
        }
        i = link.kind == LINK_BRANCH ? keyword_end(node, i) : i + 1;
    }
    return memo->traits;
}

traits traits_of(const inspection *run, const graph_node *node) {
    return traits_within(run, node, 0);
}

static bool objects_within(const inspection *run, const graph_node *node, size_t depth);

static bool keyword_gives_objects(const inspection *run, const graph_node *node, size_t first,
                                  size_t depth) {
    const link_kind kind = node->links.items[first].kind;
    if (kind == LINK_PROPERTY || kind == LINK_OTHER_PROPERTIES) {
        return traits_of(run, node).types == SCHEMAC_ANY_TYPE;
    }
    if (kind != LINK_ALWAYS && kind != LINK_BRANCH && kind != LINK_ITEMS) {
        return false;
    }
    bool some = false;
    bool all = true;
    for (size_t i = first, end = keyword_end(node, first); i < end; i++) {
        const graph_node *to = node->links.items[i].to;
        const bool objects = objects_within(run, to, depth + 1);
        some |= objects;
        all &= objects || allows_only_null(traits_of(run, to));
    }
    return some && (all || kind == LINK_ALWAYS);
}

static bool objects_within(const inspection *run, const graph_node *node, size_t depth) {
    known *memo = &run->traits->nodes[node->index];
    if (memo->has_objects_answer || depth > MAX_TRAIT_DEPTH) {
        return !memo->has_objects_answer || memo->describes_objects;
    }
    memo->has_objects_answer = true;
    memo->describes_objects = true; /* for a way that leads back here */

    const unsigned types = traits_of(run, node).types;
    const unsigned containers = SCHEMAC_OBJECT | SCHEMAC_ARRAY | SCHEMAC_NULL;
    const bool has_scalars = types != SCHEMAC_ANY_TYPE && (types & ~containers);
    /* What a broken reference was meant to describe is not known. */
    bool found = node->dangling || (types & ~(unsigned)SCHEMAC_NULL) == SCHEMAC_OBJECT;
    for (size_t i = 0; !found && !has_scalars && i < node->links.count; i = keyword_end(node, i)) {
        found = keyword_gives_objects(run, node, i, depth);
    }
    memo->describes_objects = found;
    return found;
}

bool describes_objects(const inspection *run, const graph_node *node) {
    return objects_within(run, node, 0);
}
