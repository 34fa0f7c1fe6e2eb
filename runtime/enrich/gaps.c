#include <schemac/enrich/gaps.h>

#include <schemac/enrich/values.h>
#include <schemac/walk.h>

enum { LONGEST_INDENT = 256 };

static schemac_span span_of(schemac_literal literal) {
    return schemac_span_of(literal.text, literal.size);
}

static void note_gaps(schemac_run *run, const schemac_role *role, const schemac_path *path,
                      unsigned flags) {
    const bool preserved = flags & SCHEMAC_IS_PRESERVED;
    if (preserved || !role->domains.count) {
        schemac_note_gap(run, path, preserved ? 0 : schemac_domain_of(run, role->fields), flags);
        return;
    }
    for (size_t i = 0; i < role->domains.count; i++) {
        schemac_note_gap(run, path, role->domains.ids[i], flags);
    }
}

static void leave_absent(schemac_run *run, const schemac_role *role, const schemac_path *path) {
    run->done.missing += (role->flags & SCHEMAC_IS_REQUIRED) != 0;
    if (role->flags & (SCHEMAC_IS_REQUIRED | SCHEMAC_IS_DECLARED)) {
        note_gaps(run, role, path, role->flags);
    }
}

static bool awaits_answer(const schemac_run *run, const schemac_role *role) {
    if (!role->domains.count) {
        return run->domain && run->domain != run->answered;
    }
    return role->domains.count > 1 || role->domains.ids[0] != run->answered;
}

static bool gets_default(const schemac_source *from, const schemac_role *role) {
    const schemac_run *const run = from->run;
    return role->fallback.text && !(role->flags & SCHEMAC_IS_PRESERVED) &&
           run->mode != SCHEMAC_ON_TRIAL && !(run->awaits_answers && awaits_answer(run, role)) &&
           ((role->flags & SCHEMAC_DEFAULT_FITS && !schemac_opens(role->fallback.text)) ||
            schemac_would_pass(from, role->fields, span_of(role->fallback)));
}

/* A default that is a container is enriched in turn, or a second run would do that. */
static void put_default(const schemac_source *from, const schemac_role *role,
                        const schemac_path *path) {
    const schemac_span json = span_of(role->fallback);
    schemac_note_change(from->run, path, json, SCHEMAC_DEFAULTED);
    if (schemac_opens(json.begin)) {
        const schemac_part part = {NULL, role->fields, path};
        schemac_enrich_text(from, &part, json);
    } else {
        schemac_put(from->run, json);
    }
}

/* Takes a comma with it: the one before it, or the one after it if no member before it stays. */
static void remove_member(schemac_source *from, const schemac_object *object, schemac_span member) {
    if (object->last_end) {
        member.begin = object->last_end;
    } else {
        const char *const next = schemac_token(&from->in, member.end);
        member.end = *next == ',' ? schemac_token_after(&from->in, next) : member.end;
    }
    if (!from->in.cause) {
        schemac_cut(from, member);
    }
}

static const char *replace_null(schemac_source *from, schemac_object *object,
                                const schemac_role *role, const schemac_path *path,
                                schemac_span null) {
    schemac_note_change(from->run, path, null, SCHEMAC_REMOVED);
    object->lost_null = true;
    if (gets_default(from, role)) {
        schemac_cut(from, null);
        put_default(from, role, path);
        object->last_end = null.end;
    } else {
        const schemac_span member = {path->key.begin - 1, null.end};
        remove_member(from, object, member);
        leave_absent(from->run, role, path);
    }
    return from->in.cause ? from->in.end : null.end;
}

const char *schemac_settle_null(schemac_source *from, schemac_object *object,
                                const schemac_path *path, const char *at) {
    schemac_run *const run = from->run;
    const size_t pooled = run->pooled;
    const schemac_span null = {at, schemac_accept_null(&from->in, at)};
    const schemac_role role = schemac_role_of(run, object->shapes, path);
    const unsigned types = schemac_types_of(run, role.fields);
    const char *end = null.end;
    if (from->in.cause) {
        return end;
    }
    if (types & SCHEMAC_NULL) {
        object->last_end = end;
        if (role.flags & SCHEMAC_IS_DECLARED) {
            note_gaps(run, &role, path, role.flags & SCHEMAC_IS_PRESERVED);
        }
    } else if (types && !(role.flags & SCHEMAC_IS_PRESERVED)) {
        end = replace_null(from, object, &role, path, null);
    } else {
        object->last_end = end;
        end = schemac_fault(from, end);
    }
    run->pooled = pooled;
    return end;
}

void schemac_put_key(schemac_source *from, const char *at, const char *last_end, schemac_span key) {
    schemac_run *const run = from->run;
    const schemac_span indent = {at + 1, schemac_next_token(at + 1)};
    const size_t indent_size = schemac_span_size(indent);
    const bool repeats_indent = last_end && indent_size && indent_size <= LONGEST_INDENT;
    schemac_copy_to(from, last_end ? last_end : at + 1);
    if (repeats_indent) {
        schemac_put(run, SCHEMAC_SPAN(","));
        schemac_put(run, indent);
    }
    const size_t comma = last_end && !repeats_indent;
    const size_t size = schemac_span_size(key);
    char *const room = schemac_claim(run, comma + size + sizeof "\"\":" - 1 + (indent_size > 0));
    if (room) {
        room[0] = ',';
        room[comma] = '"';
        SCHEMAC_MEMCPY(room + comma + 1, key.begin, size);
        SCHEMAC_MEMCPY(room + comma + 1 + size, "\":", 2);
    }
    if (room && indent_size) {
        room[comma + size + 3] = ' ';
    }
    run->done.edits++;
}

/* Reads the keys again, for a shape or for places that the first reading had no bits for. */
static void find_keys(schemac_source *from, schemac_object *object, const schemac_shape *shape,
                      uint32_t first) {
    const char *const at = object->part->at;
    schemac_walk walk = schemac_walk_into(at, from->end);
    object->seen_in = shape;
    object->seen_from = first;
    for (size_t i = 0; i < SCHEMAC_SEEN_WORDS; i++) {
        object->seen[i] = 0;
    }
    while (schemac_walk_next(&walk)) {
        const uint32_t index = schemac_place_of(shape, walk.key) - 1 - first;
        if (index < SCHEMAC_SEEN_BITS) {
            object->seen[index / 64] |= UINT64_C(1) << index % 64;
        }
    }
    schemac_charge_trial(from->run, (size_t)(walk.value.end - at));
}

SCHEMAC_INLINE bool is_present(schemac_source *from, schemac_object *object,
                               const schemac_shape *shape, uint32_t index) {
    if (SCHEMAC_UNLIKELY(shape != object->seen_in ||
                         index - object->seen_from >= SCHEMAC_SEEN_BITS)) {
        find_keys(from, object, shape, index - index % SCHEMAC_SEEN_BITS);
    }
    return object->seen[index % SCHEMAC_SEEN_BITS / 64] >> index % 64 & 1;
}

SCHEMAC_NOINLINE static void settle_member(schemac_source *from, schemac_object *object,
                                           const schemac_member *member) {
    schemac_run *const run = from->run;
    const size_t pooled = run->pooled;
    const schemac_path path = {object->part->path, span_of(member->name), 0};
    const schemac_role role = object->shapes.count == 1
                                  ? schemac_role_alone(run, member)
                                  : schemac_role_of(run, object->shapes, &path);
    if (role.member == member && gets_default(from, &role)) {
        schemac_put_key(from, object->part->at, object->last_end, path.key);
        put_default(from, &role, &path);
        object->last_end = from->copied;
    } else if (role.member == member) {
        leave_absent(run, &role, &path);
    }
    run->pooled = pooled;
}

void schemac_settle_absent(schemac_source *from, schemac_object *object) {
    schemac_run *const run = from->run;
    const bool all = object->shapes.count > 1 || run->reports;
    if (!all && !schemac_shape_in(run, object->shapes, 0)->watched.count) {
        return;
    }
    from->in.depth_left--; /* defaults go inside */
    for (size_t i = 0; i < object->shapes.count; i++) {
        const schemac_shape *const shape = schemac_shape_in(run, object->shapes, i);
        const schemac_set watched = schemac_linked(run, shape->watched);
        for (uint32_t j = 0; j < (all ? shape->member_count : watched.count); j++) {
            const uint32_t index = all ? j : watched.ids[j];
            if (!is_present(from, object, shape, index)) {
                settle_member(from, object, &run->tables->members[shape->first_member + index]);
            }
        }
    }
    from->in.depth_left++;
}
