/* Rules 1, 5 and 6: the domains are few, and the fields are dealt out among them. */
#include "resolve/spelling.h"
#include "rules/paths.h"
#include "rules/traits.h"
#include "rules/view.h"

enum { PROPERTIES_PER_DOMAIN = 6 };

/* The outermost schema that describes the object that `property` belongs to. Its combinators may
 * name the property again, to narrow it. */
static const graph_node *owner_of(const graph_node *property) {
    const graph_node *owner = property->holder;
    while (owner->holder && is_in_place(owner->held_as)) {
        owner = owner->holder;
    }
    return owner;
}

static size_t count_properties(const inspection *run) {
    map *counted = map_new(run->memory);
    size_t count = 0;
    for (size_t i = 0; i < run->graph.own_count; i++) {
        graph_node *node = run->graph.nodes.items[i];
        if (node->held_as != LINK_PROPERTY) {
            continue;
        }
        buffer key = buffer_new(run->memory);
        buffer_append(&key, KEY_OF(owner_of(node)->index));
        buffer_append(&key, node->schema->key);
        count += !map_get(counted, buffer_slice(&key));
        map_put(counted, buffer_slice(&key), node);
    }
    return count;
}

static size_t count_domains(const inspection *run) {
    return run->input->domains ? run->input->domains->children.count : 0;
}

void check_domain_count(const inspection *run) {
    const size_t properties = count_properties(run);
    const size_t most = properties < PROPERTIES_PER_DOMAIN ? 1 : properties / PROPERTIES_PER_DOMAIN;
    if (count_domains(run) > most) {
        diagnostic *fault = report_key(run->work, SEVERITY_ERROR, run->input->domains,
                                       "Too many expertise domains: %zu defined, maximum is %zu",
                                       count_domains(run), most);
        fault->hint = arena_printf(
            run->memory, "merge related domains: one is allowed for every %d properties, of %zu",
            PROPERTIES_PER_DOMAIN, properties);
    }
}

/* Such as ['legal', 'medical']. */
static const char *domain_list(const inspection *run) {
    buffer list = buffer_new(run->memory);
    for (size_t i = 0; i < count_domains(run); i++) {
        buffer_printf(&list, "%s'%s'", i ? ", " : "",
                      shown(run->memory, run->input->domains->children.items[i]->key));
    }
    return arena_printf(run->memory, "[%s]", list.data);
}

/* The domain whose key or name is most like `wrong`, or NULL if none is close. */
static const place *domain_like(const inspection *run, slice wrong) {
    const place *closest = NULL;
    size_t least = 3;
    for (size_t i = 0; i < count_domains(run); i++) {
        const place *domain = run->input->domains->children.items[i];
        const place *name = place_member(domain, "name");
        const bool is_its_name = name && spelling_distance(wrong, name->text) <= 1;
        const size_t distance = is_its_name ? 0 : spelling_distance(wrong, domain->key);
        if (distance < least) {
            closest = domain;
            least = distance;
        }
    }
    return closest;
}

static const char *domain_hint(const inspection *run, slice wrong) {
    const place *meant = domain_like(run, wrong);
    if (meant) {
        return arena_printf(run->memory, "did you mean '%s'?", shown(run->memory, meant->key));
    }
    return count_domains(run) ? "use one of these, or declare it under 'expertise_domains'"
                              : "declare it under 'expertise_domains'";
}

static slice spelling_of(arena *memory, const place *value) {
    buffer json = buffer_new(memory);
    place_write_json(&json, value);
    return json_is_string(value->json) ? value->text : buffer_slice(&json);
}

void check_expertise_is_declared(const inspection *run) {
    const char *domains = domain_list(run);
    for (size_t i = 0; i < run->graph.own_count; i++) {
        const graph_node *node = run->graph.nodes.items[i];
        const place *expertise = expertise_of(node->schema);
        if (!expertise) {
            continue;
        }
        const slice name = spelling_of(run->memory, expertise);
        if (!place_find(run->input->domains, name)) {
            diagnostic *fault = report(run->work, SEVERITY_ERROR, expertise,
                                       "%s: expertise '%s' not in defined domains: %s",
                                       path_of(run, node), shown(run->memory, name), domains);
            fault->hint = domain_hint(run, name);
        }
    }
}

static bool leads_to_fields_to_fill(const inspection *run, const graph_node *from, link_kind kind) {
    return kind != LINK_TEST && !(traits_of(run, from).marks & MARK_PRESERVE);
}

static bool needs_no_more_expertise(const inspection *run, const graph_node *property) {
    const traits its = traits_of(run, property);
    return (its.marks & (MARK_EXPERTISE | MARK_PRESERVE)) || describes_objects(run, property);
}

/* The names of the properties that need no more. Only a property with such a name can narrow one.
 */
static map *settled_names(const inspection *run) {
    map *names = map_new(run->memory);
    for (size_t i = 0; i < run->graph.own_count; i++) {
        graph_node *node = run->graph.nodes.items[i];
        if (node->held_as == LINK_PROPERTY && needs_no_more_expertise(run, node)) {
            map_put(names, node->schema->key, node);
        }
    }
    return names;
}

/* Whether another declaration of the property, which always applies, sees to it. */
static bool only_narrows(const inspection *run, viewer *views, const graph_node *property) {
    const view *object = view_of(views, owner_of(property));
    const candidate_list others = view_member(views, object, property->schema->key)->declarations;
    for (size_t i = 0; i < others.count; i++) {
        if (others.items[i].certain && needs_no_more_expertise(run, others.items[i].node)) {
            return true;
        }
    }
    return false;
}

void check_expertise_is_given(const inspection *run) {
    const path **paths = chart_paths(run, leads_to_fields_to_fill);
    const char *hint = arena_printf(run->memory, "give it an expertise from %s, or preserve: true",
                                    domain_list(run));
    const map *settled = settled_names(run);
    viewer *views = viewer_new(run);
    for (size_t i = 0; i < run->graph.own_count; i++) {
        const graph_node *node = run->graph.nodes.items[i];
        const bool is_field = node->held_as == LINK_PROPERTY && !json_is_false(node->schema->json);
        if (is_field && paths[i] && !needs_no_more_expertise(run, node) &&
            !(map_get(settled, node->schema->key) && only_narrows(run, views, node))) {
            diagnostic *fault = report_key(run->work, SEVERITY_ERROR, node->schema,
                                           "%s: expertise is required for non-object types",
                                           path_text(run->memory, paths[i]));
            fault->hint = hint;
        }
    }
}
