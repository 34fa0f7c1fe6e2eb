/* Rules 7 and 8: one walk through the samples, with the schemas that bear on each value. */
#include "rules/fit.h"
#include "rules/paths.h"
#include "rules/traits.h"
#include "rules/types.h"
#include "rules/view.h"

#include <schemac/decimal.h>

/* A value of a sample. */
typedef struct visit {
    const place *value;
    const path *path;
    const view *view;
    const struct visit *holder; /* the array or object around it, or NULL at the root */
    bool preserved;             /* by something around it */
    bool translation;           /* it is one language of a multilingual field */
} visit;

typedef struct walk walk;

struct walk {
    const inspection *run;
    viewer *views;
    fitting *fits;
    map *reported_paths;
    void (*judge)(const walk *through, const visit *at);
};

static bool has_mark(const walk *through, const view *of, mark wanted) {
    for (size_t i = 0; i < of->declarations.count; i++) {
        if (traits_of(through->run, of->declarations.items[i].node).marks & wanted) {
            return true;
        }
    }
    return false;
}

/* A multilingual object is itself, and no map of languages, once it has a declared key. */
static bool is_language_map(const walk *through, const visit *at) {
    if (!json_is_object(at->value->json) || at->translation ||
        !has_mark(through, at->view, MARK_MULTILINGUAL)) {
        return false;
    }
    for (size_t i = 0; i < at->value->children.count; i++) {
        const slice key = at->value->children.items[i]->key;
        if (view_member(through->views, at->view, key)->declarations.count) {
            return false;
        }
    }
    return true;
}

static void walk_value(const walk *through, const visit *at) {
    const bool translated = is_language_map(through, at);
    if (!translated) {
        through->judge(through, at);
    }
    const bool preserved = at->preserved || has_mark(through, at->view, MARK_PRESERVE);
    const bool keyed = json_is_object(at->value->json);
    for (size_t i = 0; at->view->declarations.count && i < at->value->children.count; i++) {
        const place *child = at->value->children.items[i];
        const path step = {at->path, keyed ? child->key : (slice){0}};
        visit inner = {child, &step, at->view, at, preserved, translated};
        if (!translated) {
            inner.view = keyed ? view_member(through->views, at->view, child->key)
                               : view_item(through->views, at->view, i);
        }
        walk_value(through, &inner);
    }
}

static void walk_samples(const inspection *run, void (*judge)(const walk *, const visit *)) {
    viewer *views = viewer_new(run);
    const walk through = {run, views, fitting_new(run, views), map_new(run->memory), judge};
    const view *root = view_of(through.views, run->graph.root);
    for (size_t i = 0; i < run->samples.count; i++) {
        walk_value(&through,
                   &(visit){.value = run->samples.items[i], .path = &root_path, .view = root});
    }
}

/* The value must fit each declaration that is certain, and else any one of the others. */
static traits declared_traits(const walk *through, const view *of) {
    traits certain = {.types = SCHEMAC_ANY_TYPE};
    traits possible = {0};
    for (size_t i = 0; i < of->declarations.count; i++) {
        const candidate each = of->declarations.items[i];
        const traits its = traits_of(through->run, each.node);
        if (each.certain) {
            certain = traits_both(certain, its);
        } else {
            possible.types |= its.types;
            possible.typed_at = possible.typed_at || each.tests ? possible.typed_at : its.typed_at;
        }
    }
    return certain.types == SCHEMAC_ANY_TYPE ? possible : certain;
}

static const char *sample_position(arena *memory, const place *value) {
    const position at = document_position(value->document, value->offset);
    return arena_printf(memory, "%s:%zu:%zu", value->document->path, at.line, at.column);
}

static bool is_fraction_for_integer(const place *value, unsigned types) {
    return json_is_number(value->json) && !(types & SCHEMAC_NUMBER) &&
           !schemac_decimal_is_integer(slice_span(value->text));
}

/* Whether something around the value fits by a branch that says nothing of it. */
static bool has_other_way(const walk *through, const visit *at) {
    for (const visit *around = at->holder; around; around = around->holder) {
        if (may_fit(through->fits, around->view, around->value)) {
            return true;
        }
    }
    return false;
}

static void judge_type(const walk *through, const visit *at) {
    const inspection *run = through->run;
    const traits declared = declared_traits(through, at->view);
    if (!declared.types || !declared.typed_at) {
        return;
    }
    const schemac_inference *inferred = infer_type(at->value);
    diagnostic *fault = NULL;
    if (!schemac_inference_fits(inferred, declared.types)) {
        const severity level = has_other_way(through, at) ? SEVERITY_WARNING : SEVERITY_ERROR;
        fault = report(run->work, level, declared.typed_at,
                       "%s: type mismatch - input is %s but schema says '%s'",
                       path_text(run->memory, at->path), inferred->name,
                       types_text(run->memory, declared.types));
    } else if (is_fraction_for_integer(at->value, declared.types)) {
        fault = report(run->work, SEVERITY_WARNING, declared.typed_at,
                       "%s: input has a fraction, which the validator refuses for 'integer'",
                       path_text(run->memory, at->path));
    }
    if (fault && !fault->hint) {
        fault->hint = arena_printf(run->memory, "use '%s' for the value at %s", inferred->name,
                                   sample_position(run->memory, at->value));
    }
}

void check_sample_types(const inspection *run) {
    walk_samples(run, judge_type);
}

static bool declares_members(const view *object) {
    for (size_t i = 0; i < object->applied.count; i++) {
        const candidate each = object->applied.items[i];
        for (size_t link = 0; !each.tests && link < each.node->links.count; link++) {
            const graph_link to = each.node->links.items[link];
            if (to.kind == LINK_PROPERTY || slice_is(to.keyword->key, "patternProperties")) {
                return true;
            }
        }
    }
    return false;
}

/* A broken reference may have been meant to declare the key; that is for rule 4. */
static bool has_broken_reference(const view *object) {
    for (size_t i = 0; i < object->applied.count; i++) {
        if (object->applied.items[i].node->dangling) {
            return true;
        }
    }
    return false;
}

static bool is_undeclared_key(const visit *at) {
    return at->holder && json_is_object(at->value->parent->json) && !at->preserved &&
           !at->view->declarations.count && !has_broken_reference(at->holder->view) &&
           (at->path->parent == &root_path || declares_members(at->holder->view));
}

static void judge_key(const walk *through, const visit *at) {
    if (!is_undeclared_key(at)) {
        return;
    }
    const inspection *run = through->run;
    const char *where = path_text(run->memory, at->path);
    if (map_get(through->reported_paths, slice_of(where))) {
        return;
    }
    diagnostic *fault = report_key(run->work, SEVERITY_ERROR, at->value,
                                   "Missing property from input: '%s'", where);
    const char *type = json_is_null(at->value->json) ? NULL : infer_type(at->value)->name;
    fault->hint = type ? arena_printf(run->memory, "declare it in the schema, with type '%s'", type)
                       : "declare it in the schema";
    map_put(through->reported_paths, slice_of(where), fault);
}

void check_sample_keys(const inspection *run) {
    walk_samples(run, judge_key);
}
