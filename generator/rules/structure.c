/* Rules 2, 3 and 4: the schema has properties, its types exist and its references lead somewhere.
 */
#include "rules/paths.h"
#include "rules/types.h"

static void report_no_property(const inspection *run, severity level) {
    const place *root = run->input->root;
    const place *empty = place_member(root, "properties");
    report(run->work, level, empty ? empty : root, "Schema must have at least one property")->hint =
        "declare the fields under 'properties'";
}

void check_has_property(const inspection *run) {
    for (size_t i = 0; i < run->graph.own_count; i++) {
        const graph_node *node = run->graph.nodes.items[i];
        if (node->held_as == LINK_PROPERTY && resolve_is_used(run->resolved, node->schema)) {
            return;
        }
    }
    report_no_property(run, SEVERITY_ERROR);
}

static bool speaks_of_members(const inspection *run, const place *member) {
    const keyword *word = resolve_keyword(run->resolved, member);
    if (!word || word->role == ROLE_ANNOTATION || word->role == ROLE_IDENTITY ||
        word->role == ROLE_DEFINITIONS || word->vocabulary == VOCABULARY_EXTENSION) {
        return false;
    }
    const bool lists_members = word->shape == SHAPE_SCHEMAS_BY_NAME || word->shape == SHAPE_NAMES;
    return lists_members ? member->children.count > 0 : word->shape != SHAPE_TYPES;
}

void warn_of_free_object(const inspection *run) {
    const place *root = run->input->root;
    if (run->input->kind != KIND_PLAIN ||
        !place_is_string(resolve_member(run->resolved, root, "type"), "object")) {
        return;
    }
    for (size_t i = 0; i < root->children.count; i++) {
        if (speaks_of_members(run, root->children.items[i])) {
            return;
        }
    }
    report_no_property(run, SEVERITY_WARNING);
}

/* In a plain schema, a definition that nothing refers to does no harm. */
static severity severity_in(const inspection *run, const graph_node *node) {
    const bool harmless =
        run->input->kind == KIND_PLAIN && !resolve_is_used(run->resolved, node->schema);
    return harmless ? SEVERITY_WARNING : SEVERITY_ERROR;
}

static void check_type_name(const inspection *run, const graph_node *node, const place *name) {
    if (json_is_string(name->json) && !types_named(name->text)) {
        diagnostic *fault = report(run->work, severity_in(run, node), name, "%s: invalid type '%s'",
                                   path_of(run, node), shown(run->memory, name->text));
        fault->hint = type_hint(run->memory, name->text);
    }
}

void check_type_names(const inspection *run) {
    for (size_t i = 0; i < run->graph.own_count; i++) {
        const graph_node *node = run->graph.nodes.items[i];
        const place *type = resolve_member(run->resolved, node->schema, "type");
        if (!type) {
            continue;
        }
        check_type_name(run, node, type);
        for (size_t item = 0; item < json_array_size(type->json); item++) {
            check_type_name(run, node, type->children.items[item]);
        }
    }
}

static void check_reference(const inspection *run, const graph_node *node, const place *member) {
    const keyword *word = resolve_keyword(run->resolved, member);
    const char *hint = NULL;
    if (word && word->shape == SHAPE_REFERENCE && json_is_string(member->json) &&
        !resolve_target(run->resolved, member, &hint)) {
        diagnostic *fault =
            report(run->work, severity_in(run, node), member,
                   "%s: %s '%s' references undefined definition", path_of(run, node), word->name,
                   shown(run->memory, member->text));
        fault->hint = hint;
    }
}

void check_references(const inspection *run) {
    for (size_t i = 0; i < run->graph.own_count; i++) {
        const graph_node *node = run->graph.nodes.items[i];
        for (size_t member = 0; node->dangling && member < node->schema->children.count; member++) {
            check_reference(run, node, node->schema->children.items[member]);
        }
    }
}
