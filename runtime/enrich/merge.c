#include <schemac/enrich/merge.h>

#include <schemac/enrich/choices.h>
#include <schemac/enrich/gaps.h>
#include <schemac/enrich/readings.h>
#include <schemac/unique.h>
#include <schemac/walk.h>

enum { SCALAR_TYPES = SCHEMAC_BOOLEAN | SCHEMAC_NUMBER | SCHEMAC_STRING };

/* A part of the answer, and what the schema says of its place. */
typedef struct {
    schemac_answer *answer;
    schemac_span json;
    schemac_role role;
    const schemac_path *path;
    size_t depth_left;
} offer;

static const char *find_shapes(schemac_source *from, const schemac_part *part, void *shapes) {
    *(schemac_set *)shapes =
        schemac_possible_shapes(from, part, schemac_shapes_of(from->run, part));
    return schemac_refuse(&from->in, part->at); /* so that nothing is copied */
}

/* Those of `container`, which stands in the offer's place. */
static schemac_set shapes_for(schemac_run *run, const offer *in, schemac_span container) {
    const schemac_part part = {NULL, in->role.fields, in->path};
    schemac_set shapes = {NULL, 0};
    (void)schemac_visit(run, container, in->depth_left, part, find_shapes, &shapes);
    return shapes;
}

static offer offer_within(schemac_run *run, const offer *outer, schemac_set shapes,
                          const schemac_path *path, schemac_span json) {
    const offer inner = {outer->answer, json, schemac_role_of(run, shapes, path), path,
                         outer->depth_left - 1};
    return inner;
}

/* Unpacks a container that was sent as a string, so that its parts cannot slip through. */
static schemac_span container_in(schemac_run *run, const offer *in) {
    const unsigned types = schemac_types_of(run, in->role.fields);
    schemac_span json = in->json;
    if (*json.begin == '"') {
        const schemac_source source = {.in = {.depth_left = in->depth_left}, .run = run};
        if (!schemac_would_pass(&source, in->role.fields, json)) {
            json = schemac_unpack(run, json, types, in->depth_left, NULL);
        }
    }
    if (json.begin && *json.begin == '{' &&
        schemac_find_repeated_key(json.begin, json.end, run->context).likeness !=
            SCHEMAC_DISTINCT) {
        in->answer->refusal = "the answer repeats a key";
    }
    return json.begin ? json : in->json;
}

static void put_compact(schemac_run *run, schemac_span json) {
    for (const char *at = json.begin; at < json.end;) {
        const char *const end = *at == '"' ? schemac_string_end(at, json.end) : at + 1;
        if (schemac_starts_token(*at)) {
            const schemac_span token = {at, end};
            schemac_put(run, token);
        }
        at = end;
    }
}

static bool take(schemac_run *run, const offer *in);

/* Writes a new container with the parts that are the domain's, and gives how many there are. */
static size_t take_parts(schemac_run *run, const offer *in, schemac_span json, schemac_set shapes) {
    schemac_walk walk = schemac_walk_into(json.begin, json.end);
    schemac_path path = {in->path, {NULL, NULL}, 0};
    size_t count = 0;
    schemac_put(run, schemac_span_of(json.begin, 1));
    while (schemac_walk_next(&walk)) {
        const size_t size = run->done.size;
        const size_t pooled = run->pooled;
        schemac_put(run, schemac_span_of(",", count > 0));
        if (walk.in_object) {
            path.key = walk.key;
            schemac_put(run, schemac_span_of(walk.key.begin - 1, schemac_span_size(walk.key) + 2));
            schemac_put(run, SCHEMAC_SPAN(":"));
        }
        path.index = count;
        offer inner = offer_within(run, in, shapes, &path, walk.value);
        inner.role.domains = walk.in_object ? inner.role.domains : in->role.domains;
        if (take(run, &inner)) {
            count++;
        } else {
            run->done.size = size;
        }
        run->pooled = pooled;
    }
    schemac_put(run, schemac_span_of(json.end - 1, 1));
    return count;
}

static bool ignore(schemac_run *run, const offer *in) {
    if (*in->json.begin != 'n') {
        schemac_note_change(run, in->path, in->json, SCHEMAC_IGNORED);
    }
    return false;
}

/* Null says that a value is not known. It is written only where the record has to say so. */
static bool is_needless_null(const schemac_run *run, const offer *in) {
    return *in->json.begin == 'n' && in->role.member &&
           !(in->role.flags & SCHEMAC_IS_REQUIRED && !in->role.fallback.text &&
             schemac_types_of(run, in->role.fields) & SCHEMAC_NULL);
}

/* Writes what the domain may say of a value that the record lacks. Gives false, and the caller
 * takes the text back, if that is nothing. */
static bool take(schemac_run *run, const offer *in) {
    const uint32_t outer_domain = run->domain;
    const uint32_t domain = schemac_domain_of(run, in->role.fields);
    const bool owned = domain == run->answered;
    if (in->role.flags & SCHEMAC_IS_PRESERVED || !in->depth_left || is_needless_null(run, in) ||
        !(owned || schemac_set_has(in->role.domains, run->answered) || !in->role.member)) {
        return ignore(run, in);
    }
    const size_t borrowed = run->borrowed;
    const schemac_span json = container_in(run, in);
    const schemac_set none = {NULL, 0};
    const schemac_set shapes = schemac_opens(json.begin) ? shapes_for(run, in, json) : none;
    bool taken = owned || schemac_set_has(in->role.domains, run->answered);
    if (shapes.count) {
        const char first = *schemac_next_token(json.begin + 1);
        run->domain = domain;
        taken = take_parts(run, in, json, shapes) || (taken && (owned || first == ']'));
        run->domain = outer_domain;
    } else if (owned || (taken && !(schemac_types_of(run, in->role.fields) & SCALAR_TYPES))) {
        put_compact(run, in->json); /* in place of a container, it will be an error */
    } else {
        taken = ignore(run, in);
    }
    run->borrowed = borrowed;
    return taken;
}

/* `null` is the record's, or else the offer is for a new member of `object`. */
static bool fill(schemac_source *from, const offer *in, schemac_span null, const char *object,
                 const char *last_end) {
    schemac_run *const run = from->run;
    if (!(in->role.flags & (SCHEMAC_IS_DECLARED | SCHEMAC_IS_REQUIRED)) ||
        (null.begin && *in->json.begin == 'n')) {
        return ignore(run, in);
    }
    const size_t size = run->done.size;
    const char *const copied = from->copied;
    if (null.begin) {
        schemac_cut(from, null);
    } else {
        schemac_put_key(from, object, last_end, in->path->key);
    }
    if (!take(run, in)) {
        run->done.size = size;
        from->copied = copied;
        return false;
    }
    schemac_note_change(run, in->path, in->json, SCHEMAC_FILLED);
    return true;
}

/* Moves `walk` on to the member with this key, and around the end if need be: two objects mostly
 * have their keys in the same order. */
static bool seek(schemac_run *run, schemac_walk *walk, const char *object, schemac_span key) {
    const char *const start = walk->value.end;
    do {
        const char *const before = walk->value.end;
        if (!schemac_walk_next(walk)) {
            *walk = schemac_walk_into(object, walk->end);
            continue;
        }
        schemac_charge(run, (size_t)(walk->value.end - before));
        if (schemac_text_compare(walk->key, key) == 0) {
            return true;
        }
    } while (walk->value.end != start && !run->halt);
    return false;
}

static void merge_value(schemac_source *from, const offer *in, schemac_span known);

/* The parts that both have. Items are paired by their indexes. Gives the end of the last part. */
static const char *merge_common(schemac_source *from, const offer *in, schemac_span known,
                                schemac_set shapes) {
    schemac_run *const run = from->run;
    schemac_walk own = schemac_walk_into(known.begin, known.end);
    schemac_walk offered = schemac_walk_into(in->json.begin, in->json.end);
    schemac_path path = {in->path, {NULL, NULL}, 0};
    const char *last_end = NULL;
    for (; schemac_walk_next(&own) && !run->halt; path.index++) {
        last_end = own.value.end;
        if (own.in_object) {
            path.key = own.key;
        } else if (!schemac_walk_next(&offered)) {
            break;
        }
        if (!own.in_object || seek(run, &offered, in->json.begin, own.key)) {
            const size_t pooled = run->pooled;
            const offer inner = offer_within(run, in, shapes, &path, offered.value);
            merge_value(from, &inner, own.value);
            run->pooled = pooled;
        }
    }
    return last_end;
}

static void add_members(schemac_source *from, const offer *in, schemac_span known,
                        schemac_set shapes, const char *last_end) {
    schemac_run *const run = from->run;
    const schemac_span no_null = {NULL, NULL};
    schemac_walk own = schemac_walk_into(known.begin, known.end);
    schemac_walk offered = schemac_walk_into(in->json.begin, in->json.end);
    while (schemac_walk_next(&offered) && !run->halt) {
        if (!seek(run, &own, known.begin, offered.key)) {
            const size_t pooled = run->pooled;
            const schemac_path path = {in->path, offered.key, 0};
            const offer inner = offer_within(run, in, shapes, &path, offered.value);
            last_end = fill(from, &inner, no_null, known.begin, last_end) ? from->copied : last_end;
            run->pooled = pooled;
        }
    }
}

static void merge_value(schemac_source *from, const offer *in, schemac_span known) {
    schemac_run *const run = from->run;
    if (*known.begin == 'n') {
        (void)fill(from, in, known, NULL, NULL);
        return;
    }
    const size_t borrowed = run->borrowed;
    offer unpacked = *in;
    unpacked.json = schemac_opens(known.begin) ? container_in(run, in) : in->json;
    if (schemac_opens(known.begin) && *unpacked.json.begin == *known.begin &&
        !(in->role.flags & SCHEMAC_IS_PRESERVED)) {
        const uint32_t outer_domain = run->domain;
        const schemac_set shapes = shapes_for(run, in, known);
        run->domain = schemac_domain_of(run, in->role.fields);
        const char *const last_end = merge_common(from, &unpacked, known, shapes);
        if (*known.begin == '{') {
            add_members(from, &unpacked, known, shapes, last_end);
        }
        run->domain = outer_domain;
    } else if (!in->path) {
        in->answer->refusal =
            *known.begin == '[' ? "the answer must be an array" : "the answer must be an object";
    } else if (schemac_compare_values(known, in->json, run->context).likeness != SCHEMAC_EQUAL) {
        (void)ignore(run, in);
    }
    run->borrowed = borrowed;
}

const char *schemac_splice_answer(schemac_source *from, const schemac_part *part, void *answer) {
    const schemac_span record = {part->at, schemac_accept_any(&from->in, part->at)};
    const offer whole = {
        answer,
        ((schemac_answer *)answer)->json,
        {part->fields, NULL, schemac_flags_of(from->run, part->fields), {NULL, 0}, {NULL, 0}},
        NULL,
        from->in.depth_left};
    whole.answer->record = record;
    if (!from->in.cause) {
        merge_value(from, &whole, record);
    }
    return record.end;
}

bool schemac_keeps_values(schemac_span known, schemac_span merged) {
    const size_t size = schemac_span_size(known);
    if (*known.begin == 'n' || (size == schemac_span_size(merged) &&
                                SCHEMAC_MEMCMP(known.begin, merged.begin, size) == 0)) {
        return true;
    }
    if (!schemac_opens(known.begin) || *known.begin != *merged.begin) {
        return false;
    }
    schemac_walk after = schemac_walk_into(merged.begin, merged.end);
    for (schemac_walk before = schemac_walk_into(known.begin, known.end);
         schemac_walk_next(&before);) {
        /* Members keep their order, and only nulls go. */
        bool found = before.in_object && *before.value.begin == 'n';
        while (!found && schemac_walk_next(&after)) {
            found = !before.in_object || schemac_text_compare(before.key, after.key) == 0;
        }
        if (!found || !schemac_keeps_values(before.value, after.value)) {
            return false;
        }
    }
    return true;
}
