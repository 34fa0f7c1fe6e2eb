/* A union's branch applies if it alone holds. Where none holds, each is probed at the container's
 * top level, which mostly leaves one. If several are left, the container is enriched under each,
 * and all that succeed must give the same text. */
#include <schemac/enrich/choices.h>

#include <schemac/enrich/values.h>

typedef enum { UNFIT, LACKING, FIT } fitness; /* LACKING: but for required members */

/* A container's shapes, and the next of their choices that is to be made. */
typedef struct {
    const schemac_part *part;
    schemac_set shapes;
    size_t shape;
    size_t choice;
    bool has_chosen;
    bool is_open; /* to what an edit brings: it has met a condition, or a union that nothing fits */
} choosing;

typedef struct {
    schemac_mark mark;
    schemac_progress done;
    const char *copied;
    const char *doubted;
    size_t pooled;
    schemac_mode mode;
    bool again;
    bool checked_later;
} checkpoint;

static const char *choose_on(schemac_source *from, choosing *state);

static checkpoint begin_trial(schemac_source *from, schemac_mode mode) {
    schemac_run *const run = from->run;
    const checkpoint start = {schemac_mark_of(&from->in),
                              run->done,
                              from->copied,
                              from->doubted,
                              run->pooled,
                              run->mode,
                              run->again,
                              run->checked_later};
    run->mode = mode;
    run->checked_later = true;
    return start;
}

/* Takes back all but the progress. `end` is where the trial ended. */
static fitness end_trial(schemac_source *from, const checkpoint *start, const char *at,
                         const char *end) {
    schemac_run *const run = from->run;
    const bool failed = from->in.cause || run->done.faults != start->done.faults;
    if (run->mode == SCHEMAC_ON_TRIAL || start->mode != SCHEMAC_FOR_REAL) {
        schemac_charge(run, (size_t)((from->in.cause ? from->in.stopped_at : end) - at));
    }
    schemac_go_back(from, start->mark);
    from->copied = start->copied;
    from->doubted = start->doubted;
    run->pooled = start->pooled;
    run->mode = start->mode;
    run->again = start->again;
    run->checked_later = start->checked_later;
    return failed || run->halt ? UNFIT : run->done.missing != start->done.missing ? LACKING : FIT;
}

static bool has_defaults(const schemac_run *run, schemac_set shapes) {
    unsigned flags = 0;
    for (size_t i = 0; i < shapes.count; i++) {
        flags |= schemac_shape_in(run, shapes, i)->flags;
    }
    return flags & SCHEMAC_HAS_DEFAULTS;
}

static const uint32_t *shape_of(const schemac_field *branch, const schemac_part *part) {
    return *part->at == '{' ? &branch->object : &branch->array;
}

static fitness probe(schemac_source *from, const schemac_part *part, const schemac_field *branch) {
    choosing alone = {part, {shape_of(branch, part), 1}, 0, 0, false, false};
    if (!*alone.shapes.ids || from->in.cause) {
        return UNFIT;
    }
    const checkpoint start = begin_trial(from, SCHEMAC_PROBING);
    const fitness fit = end_trial(from, &start, part->at, choose_on(from, &alone));
    from->run->done = start.done;
    return fit;
}

static void add_shape(schemac_run *run, choosing *state, uint32_t shape) {
    if (shape) {
        schemac_set_add(run, &state->shapes, shape);
    }
}

/* Writes the container as `branch` reads it, if that makes it valid. */
static bool write_under(schemac_source *from, choosing state, schemac_set branch) {
    schemac_run *const run = from->run;
    const checkpoint start = begin_trial(from, SCHEMAC_ON_TRIAL);
    add_shape(run, &state, *shape_of(schemac_field_in(run, branch, 0), state.part));
    const char *const end = choose_on(from, &state);
    if (!from->in.cause) {
        schemac_copy_to(from, end);
    }
    bool valid = end_trial(from, &start, state.part->at, end) == FIT;
    run->guessed |= !schemac_has_room(run);
    if (valid && schemac_has_room(run)) {
        valid = schemac_would_pass(from, branch, schemac_written(run, start.done.size));
    }
    if (!valid) {
        run->done = start.done;
    }
    return valid;
}

/* Whether the output from `first` on is the same text twice, the second from `second` on. */
static bool repeats(const schemac_run *run, size_t first, size_t second) {
    return !schemac_has_room(run) ||
           (run->done.size - second == second - first &&
            SCHEMAC_MEMCMP(run->result->text + first, run->result->text + second, second - first) ==
                0);
}

/* Writes the one reading that the branches give, and returns the place after the container. NULL if
 * there is none or more than one. */
static const char *write_only_reading(schemac_source *from, const choosing *state,
                                      schemac_set branches) {
    schemac_run *const run = from->run;
    schemac_copy_to(from, state->part->at);
    const schemac_progress before = run->done;
    bool found = false;
    for (size_t i = 0; i < branches.count; i++) {
        const schemac_set branch = {branches.ids + i, 1};
        const schemac_progress kept = run->done;
        if (probe(from, state->part, schemac_field_in(run, branch, 0)) != FIT ||
            !write_under(from, *state, branch)) {
            continue;
        }
        if (found && !repeats(run, before.size, kept.size)) {
            run->done = before;
            return NULL;
        }
        run->done = found ? kept : run->done;
        found = true;
    }
    if (!found || from->in.cause) {
        return NULL;
    }
    run->again |= has_defaults(run, state->shapes); /* the trials added none */
    from->copied = schemac_pass_value(&from->in, state->part->at);
    return from->copied;
}

typedef struct {
    fitness fit;
    size_t count; /* of the branches that fit so well */
    const schemac_field *branch;
} best_branches;

static best_branches holding(schemac_source *from, const schemac_part *part, schemac_set branches) {
    best_branches best = {FIT, 0, NULL};
    for (size_t i = 0; i < branches.count && best.count < 2; i++) {
        const schemac_field *const branch = schemac_field_in(from->run, branches, i);
        if (schemac_accepts(from, branch->read, part->at)) {
            best.count++;
            best.branch = branch;
        }
    }
    return best;
}

static best_branches probed(schemac_source *from, const schemac_part *part, schemac_set branches) {
    best_branches best = {UNFIT, 0, NULL};
    for (size_t i = 0; i < branches.count; i++) {
        const schemac_field *const branch = schemac_field_in(from->run, branches, i);
        const fitness fit = probe(from, part, branch);
        if (fit > best.fit) {
            const best_branches better = {fit, 0, branch};
            best = better;
        }
        best.count += fit == best.fit && fit != UNFIT;
    }
    return best;
}

/* Gives the place after the container if that has been written, else NULL. */
static const char *choose_branch(schemac_source *from, choosing *state, schemac_set branches) {
    schemac_run *const run = from->run;
    best_branches best = holding(from, state->part, branches);
    if (best.count > 1) {
        return NULL;
    }
    best = best.count ? best : probed(from, state->part, branches);
    if (best.count == 1) {
        add_shape(run, state, *shape_of(best.branch, state->part));
        return NULL;
    }
    if (best.fit == FIT) {
        if (run->mode == SCHEMAC_PROBING) {
            return NULL;
        }
        const char *const end = write_only_reading(from, state, branches);
        if (end) {
            return end;
        }
    }
    state->is_open = true;
    if (best.fit == LACKING) {
        run->done.missing++;
    } else {
        (void)schemac_fault(from, state->part->at);
    }
    return NULL;
}

static void follow_condition(schemac_source *from, choosing *state, const schemac_choice *choice) {
    const schemac_set shapes = schemac_linked(from->run, choice->branches);
    add_shape(from->run, state,
              shapes.ids[!schemac_accepts(from, choice->condition, state->part->at)]);
}

/* NULL after the last. */
static const schemac_choice *next_choice(const schemac_run *run, choosing *state) {
    for (; state->shape < state->shapes.count; state->shape++, state->choice = 0) {
        const schemac_set choices =
            schemac_linked(run, schemac_shape_in(run, state->shapes, state->shape)->choices);
        if (state->choice < choices.count) {
            return &run->tables->choices[choices.ids[state->choice++]];
        }
    }
    return NULL;
}

static const char *choose_on(schemac_source *from, choosing *state) {
    schemac_run *const run = from->run;
    for (const schemac_choice *choice; !from->in.cause && (choice = next_choice(run, state));) {
        state->has_chosen = true;
        state->is_open |= choice->condition != NULL;
        if (!choice->condition) {
            const char *const end =
                choose_branch(from, state, schemac_linked(run, choice->branches));
            if (end) {
                return end;
            }
        } else if (run->defers && run->mode == SCHEMAC_FOR_REAL) {
            run->again = run->has_deferred = true;
        } else {
            follow_condition(from, state, choice);
        }
    }
    return schemac_enrich_parts(from, state->part, state->shapes);
}

const char *schemac_enrich_by_choice(schemac_source *from, const schemac_part *part,
                                     schemac_set shapes) {
    schemac_run *const run = from->run;
    choosing state = {part, shapes, 0, 0, false, false};
    const size_t edits = run->done.edits;
    const char *const end = choose_on(from, &state);
    /* The choices were made on the text as it came. */
    run->again |= run->done.edits != edits &&
                  (state.is_open || (state.has_chosen && has_defaults(run, state.shapes)));
    return end;
}

schemac_set schemac_possible_shapes(schemac_source *from, const schemac_part *part,
                                    schemac_set shapes) {
    schemac_run *const run = from->run;
    choosing state = {part, shapes, 0, 0, false, false};
    for (const schemac_choice *choice; (choice = next_choice(run, &state));) {
        const schemac_set branches = schemac_linked(run, choice->branches);
        if (choice->condition) {
            follow_condition(from, &state, choice);
            continue;
        }
        for (size_t i = 0; i < branches.count; i++) {
            const schemac_field *const branch = schemac_field_in(run, branches, i);
            if (probe(from, part, branch) != UNFIT) {
                add_shape(run, &state, *shape_of(branch, part));
            }
        }
    }
    return state.shapes;
}
