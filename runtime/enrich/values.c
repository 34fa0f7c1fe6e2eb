#include <schemac/enrich/values.h>

#include <schemac/enrich/choices.h>
#include <schemac/enrich/gaps.h>
#include <schemac/enrich/readings.h>
#include <schemac/unique.h>

static const char *leave_invalid(schemac_source *from, const char *at) {
    const char *const end = schemac_accept_any(&from->in, at);
    return from->in.cause ? end : schemac_fault(from, end);
}

SCHEMAC_NOINLINE static const char *repair_scalar(schemac_source *from, const schemac_part *part) {
    const schemac_span value = {part->at, schemac_accept_any(&from->in, part->at)};
    return from->in.cause || schemac_convert(from, part, value) ? value.end
                                                                : schemac_fault(from, value.end);
}

/* Whether the walk over the parts tells all there is to know of the container. */
static bool is_whole(const schemac_run *run, const schemac_part *part, schemac_set shapes) {
    bool whole = shapes.count == part->fields.count;
    for (size_t i = 0; i < shapes.count; i++) {
        whole &= (schemac_shape_in(run, shapes, i)->flags & SCHEMAC_IS_WHOLE) != 0;
    }
    return whole;
}

/* Only the outermost such container is given to its readers, so nothing is read a third time. */
static const char *enrich_and_check(schemac_source *from, const schemac_part *part,
                                    schemac_set shapes) {
    schemac_run *const run = from->run;
    if (run->checked_later) {
        return schemac_enrich_by_choice(from, part, shapes);
    }
    const schemac_progress before = run->done;
    const size_t start = before.size + (size_t)(part->at - from->copied);
    run->checked_later = true;
    schemac_span json = {part->at, schemac_enrich_by_choice(from, part, shapes)};
    const char *const end = json.end;
    run->checked_later = false;
    if (from->in.cause || run->again || run->done.faults || run->done.missing != before.missing) {
        return end;
    }
    if (run->done.edits != before.edits) {
        schemac_copy_to(from, end);
        if (!schemac_has_room(run)) {
            return end;
        }
        json = schemac_written(run, start);
    }
    return schemac_would_pass(from, part->fields, json) ? end : schemac_fault(from, end);
}

static const char *enrich_container(schemac_source *from, const schemac_part *part,
                                    schemac_set shapes) {
    schemac_run *const run = from->run;
    const uint32_t outer_domain = run->domain;
    run->domain = schemac_domain_of(run, part->fields);
    const char *const end = is_whole(run, part, shapes) ? schemac_enrich_parts(from, part, shapes)
                                                        : enrich_and_check(from, part, shapes);
    run->domain = outer_domain;
    return end;
}

/* `refused` says that the value is known to be invalid. */
SCHEMAC_NOINLINE static const char *look_into(schemac_source *from, const schemac_part *part,
                                              bool refused) {
    schemac_run *const run = from->run;
    const bool preserved = schemac_flags_of(run, part->fields) & SCHEMAC_IS_PRESERVED;
    const bool opens = schemac_opens(part->at);
    const unsigned type = *part->at == '{' ? SCHEMAC_OBJECT : SCHEMAC_ARRAY;
    if (opens && !preserved && schemac_types_of(run, part->fields) & type) {
        if (run->mode == SCHEMAC_PROBING) {
            return schemac_pass_value(&from->in, part->at);
        }
        const size_t pooled = run->pooled;
        const schemac_set shapes = schemac_shapes_of(run, part);
        if (shapes.count) {
            const char *const end = enrich_container(from, part, shapes);
            run->pooled = pooled;
            return end;
        }
    }
    if (!refused && schemac_is_valid(from, part)) {
        return from->in.cause ? from->in.end : schemac_accept_any(&from->in, part->at);
    }
    if (from->in.cause) {
        return from->in.end;
    }
    return opens || preserved ? leave_invalid(from, part->at) : repair_scalar(from, part);
}

static const char *enrich_members(schemac_source *from, const schemac_part *part,
                                  schemac_set shapes);

/* A shortcut past look_into, for the most common container. */
SCHEMAC_INLINE bool is_plain_object(const schemac_run *run, const schemac_field *field,
                                    const char *at) {
    return SCHEMAC_FOR_SPEED && *at == '{' && !field->domain && run->mode != SCHEMAC_PROBING &&
           run->tables->shapes[field->object].flags & SCHEMAC_IS_WHOLE;
}

/* Whether a string or a number is one to convert, without its reader being asked. */
SCHEMAC_INLINE bool has_wrong_type(const schemac_field *field, const char *at) {
    const unsigned type = *at == '"' ? SCHEMAC_STRING : schemac_is_digit(*at) ? SCHEMAC_NUMBER : 0;
    return type & ~(unsigned)field->types && !(field->flags & SCHEMAC_IS_PRESERVED);
}

SCHEMAC_INLINE const char *enrich_value(schemac_source *from, schemac_set fields, const char *at,
                                        const schemac_path *path) {
    bool refused = false;
    if (SCHEMAC_LIKELY(fields.count == 1)) {
        const schemac_field *const field = schemac_field_in(from->run, fields, 0);
        if (has_wrong_type(field, at)) {
            const schemac_part scalar = {at, fields, path};
            return repair_scalar(from, &scalar);
        }
        schemac_read_function *const read = !schemac_opens(at) ? field->read
                                            : at >= from->doubted
                                                ? field->read_finished[from->run->reports]
                                                : NULL;
        if (read) {
            const schemac_mark mark = schemac_mark_of(&from->in);
            const char *const end = read(&from->in, at);
            if (SCHEMAC_LIKELY(!from->in.cause)) {
                return end;
            }
            if (schemac_opens(at)) {
                from->doubted = from->in.stopped_at + (from->in.stopped_at < from->end);
            }
            schemac_go_back(from, mark);
            refused = read == field->read;
        }
        if (is_plain_object(from->run, field, at) && !from->in.cause) {
            const schemac_part object = {at, fields, path};
            const schemac_set shape = {&field->object, 1};
            return enrich_members(from, &object, shape);
        }
    } else if (!fields.count) {
        return schemac_accept_any(&from->in, at);
    }
    const schemac_part part = {at, fields, path};
    return from->in.cause ? from->in.end : look_into(from, &part, refused);
}

const char *schemac_enrich_value(schemac_source *from, const schemac_part *part, void *unused) {
    (void)unused;
    return enrich_value(from, part->fields, part->at, part->path);
}

void schemac_enrich_text(const schemac_source *from, const schemac_part *part, schemac_span json) {
    schemac_run *const run = from->run;
    schemac_charge(run, schemac_span_size(json));
    if (!run->halt &&
        !schemac_visit(run, json, from->in.depth_left, *part, schemac_enrich_value, NULL)) {
        run->done.faults++;
    }
}

/* For a part that no single member stands for. */
SCHEMAC_NOINLINE static const char *enrich_selected(schemac_source *from, schemac_set shapes,
                                                    const char *at, const schemac_path *path) {
    schemac_run *const run = from->run;
    const size_t pooled = run->pooled;
    at = enrich_value(from, schemac_role_of(run, shapes, path).fields, at, path);
    run->pooled = pooled;
    return at;
}

/* The validator may refuse a repeated key, and which of two a null stands for is not known. */
static const char *mind_repeats(schemac_source *from, const schemac_object *object,
                                const char *end) {
    if (object->lost_null &&
        schemac_find_repeated_key(object->part->at, from->end, from->run->context).likeness !=
            SCHEMAC_DISTINCT) {
        from->run->halt = SCHEMAC_UNREADABLE;
        return schemac_refuse(&from->in, end);
    }
    return end;
}

static const char *enrich_members(schemac_source *from, const schemac_part *part,
                                  schemac_set shapes) {
    schemac_reader *const in = &from->in;
    schemac_run *const run = from->run;
    const schemac_shape *const shape = schemac_shape_in(run, shapes, 0);
    const schemac_member *const members = run->tables->members + shape->first_member;
    schemac_object object = {part, shapes, shape, 0, {0}, NULL, false};
    schemac_path path = {part->path, {NULL, NULL}, 0};
    uint64_t repeated = 0;
    bool tracked = true; /* each key had a bit that would show it to be repeated */
    const char *at = part->at;
    for (bool more = schemac_enter(in, &at, '}'); more; more = schemac_next(in, &at, '}')) {
        path.key = schemac_read_key(in, &at);
        if (SCHEMAC_UNLIKELY(in->cause)) {
            return at;
        }
        const uint32_t index = (shape->place_of ? shape->place_of(in, path.key) : 0) - 1;
        if (SCHEMAC_LIKELY(index < SCHEMAC_SEEN_BITS)) {
            const uint64_t bit = UINT64_C(1) << index % 64;
            repeated |= object.seen[index / 64] & bit;
            object.seen[index / 64] |= bit;
        }
        if (SCHEMAC_UNLIKELY(*at == 'n')) {
            tracked &= index < SCHEMAC_SEEN_BITS;
            at = schemac_settle_null(from, &object, &path, at);
            continue;
        }
        if (SCHEMAC_LIKELY(shapes.count == 1 && index != UINT32_MAX)) {
            at = enrich_value(from, schemac_linked(run, members[index].fields), at, &path);
        } else {
            at = enrich_selected(from, shapes, at, &path);
        }
        object.last_end = at;
    }
    if (SCHEMAC_UNLIKELY(repeated || !tracked) && !in->cause) {
        at = mind_repeats(from, &object, at);
    }
    if (!in->cause) {
        schemac_settle_absent(from, &object);
    }
    return in->cause ? in->end : at;
}

/* The field of every item, if there is one such and no other. */
static schemac_set common_field(const schemac_run *run, schemac_set shapes) {
    const schemac_set selections =
        schemac_linked(run, schemac_shape_in(run, shapes, 0)->selections);
    schemac_set field = {NULL, 0};
    if (shapes.count == 1 && selections.count == 1) {
        const schemac_selection *const only = &run->tables->selections[selections.ids[0]];
        field.ids = &only->field;
        field.count = !only->least && only->most == UINT32_MAX;
    }
    return field;
}

static const char *enrich_items(schemac_source *from, const schemac_part *part,
                                schemac_set shapes) {
    schemac_reader *const in = &from->in;
    const schemac_set common = common_field(from->run, shapes);
    size_t edits = from->run->done.edits;
    schemac_path path = {part->path, {NULL, NULL}, 0};
    const char *at = part->at;
    for (bool more = schemac_enter(in, &at, ']'); more && !in->cause;
         more = schemac_next(in, &at, ']')) {
        /* After an item that needed an edit, the next is likely to fail its reader too. */
        if (from->run->done.edits != edits) {
            edits = from->run->done.edits;
            from->doubted = at < from->doubted ? from->doubted : at + 1;
        }
        at = common.count ? enrich_value(from, common, at, &path)
                          : enrich_selected(from, shapes, at, &path);
        path.index++;
    }
    return at;
}

const char *schemac_enrich_parts(schemac_source *from, const schemac_part *part,
                                 schemac_set shapes) {
    if (from->in.cause) {
        return from->in.end;
    }
    return (*part->at == '{' ? enrich_members : enrich_items)(from, part, shapes);
}
