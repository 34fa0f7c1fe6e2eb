#include <schemac/enrich/members.h>

schemac_set schemac_shapes_of(schemac_run *run, const schemac_part *part) {
    schemac_set shapes = {NULL, 0};
    for (size_t i = 0; i < part->fields.count; i++) {
        const schemac_field *const field = schemac_field_in(run, part->fields, i);
        const uint32_t *const shape = *part->at == '{' ? &field->object : &field->array;
        if (*shape && !shapes.count) {
            shapes.ids = shape;
            shapes.count = 1;
        } else if (*shape) {
            schemac_set_add(run, &shapes, *shape);
        }
    }
    return shapes;
}

uint32_t schemac_place_of(const schemac_shape *shape, schemac_span key) {
    const schemac_reader of_key = {.end = key.end, .may_escape = true};
    return shape->place_of ? shape->place_of(&of_key, key) : 0;
}

static size_t count_matches(const schemac_run *run, schemac_links links, schemac_span key) {
    const schemac_set checks = schemac_linked(run, links);
    size_t count = 0;
    for (size_t i = 0; i < checks.count; i++) {
        count += run->tables->checks[checks.ids[i]](key);
    }
    return count;
}

static bool selects(const schemac_run *run, const schemac_selection *selection,
                    const schemac_path *path) {
    if (!path->key.begin) {
        return selection->least <= path->index &&
               (path->index <= selection->most || selection->most == UINT32_MAX);
    }
    return count_matches(run, selection->matched, path->key) == selection->matched.count &&
           !count_matches(run, selection->unmatched, path->key);
}

static void join(schemac_run *run, schemac_set *set, schemac_set more) {
    if (!set->count) {
        *set = more;
        return;
    }
    for (size_t i = 0; i < more.count; i++) {
        schemac_set_add(run, set, more.ids[i]);
    }
}

static void add_selected(schemac_run *run, schemac_role *role, const schemac_shape *shape,
                         const schemac_path *path) {
    const schemac_set selections = schemac_linked(run, shape->selections);
    for (size_t i = 0; i < selections.count; i++) {
        const schemac_selection *const selection = &run->tables->selections[selections.ids[i]];
        if (selects(run, selection, path)) {
            const schemac_set field = {&selection->field, 1};
            join(run, &role->fields, field);
        }
    }
}

static void add_member(schemac_run *run, schemac_role *role, const schemac_member *member) {
    role->member = role->member ? role->member : member;
    role->flags |= member->flags;
    role->fallback = role->fallback.text ? role->fallback : member->fallback;
    join(run, &role->fields, schemac_linked(run, member->fields));
    join(run, &role->domains, schemac_linked(run, member->domains));
}

schemac_role schemac_role_of(schemac_run *run, schemac_set shapes, const schemac_path *path) {
    schemac_role role = {{NULL, 0}, NULL, 0, {NULL, 0}, {NULL, 0}};
    for (size_t i = 0; i < shapes.count; i++) {
        const schemac_shape *const shape = schemac_shape_in(run, shapes, i);
        const uint32_t place = path->key.begin ? schemac_place_of(shape, path->key) : 0;
        if (place) {
            add_member(run, &role, &run->tables->members[shape->first_member + place - 1]);
        } else {
            add_selected(run, &role, shape, path);
        }
    }
    role.flags |= schemac_flags_of(run, role.fields);
    role.flags &= shapes.count > 1 ? ~(unsigned)SCHEMAC_DEFAULT_FITS : ~0U;
    return role;
}

schemac_role schemac_role_alone(const schemac_run *run, const schemac_member *member) {
    const schemac_role role = {schemac_linked(run, member->fields), member, member->flags,
                               schemac_linked(run, member->domains), member->fallback};
    return role;
}
