/* A state is a condition on the text that is still to come. Its variables are the reading steps
 * ("the rest matches from this step on") and "the text ends here". Paths join with OR, a lookahead
 * adds an AND, and reading a character substitutes for each variable what must hold after it.
 *
 * Lookbehinds need the past as well, so a state also has a history: for each of their reading
 * steps, the condition under which a path is waiting there. That is ALWAYS or NEVER unless the
 * lookbehind holds a lookahead. */
#include "pattern/dfa.h"

#include "base/map.h"
#include "pattern/condition.h"
#include "pattern/memo.h"

#include <string.h>
#include <sys/param.h>

enum { WORK_PER_CELL = 16, MOST_WORK = 400000, STEPS_PER_WORK = 8 };

typedef struct history history;

/* What reading a character of one class does after one history. */
typedef struct {
    uint32_t id;
    condition *values; /* for each variable */
    history *after;
} move;

struct history {
    uint32_t id;
    const condition *waiting; /* for each step */
    move *moves;              /* for each class, filled when first needed */
};

typedef struct {
    condition rest;
    history *past;
} state;

typedef struct {
    arena *memory;
    const nfa_program *program;
    const character_classes *classes;
    condition_store *store;
    uint32_t text_ends; /* the variable after those of the steps */

    /* At the place being worked out. */
    bool at_start;
    /* For each step of a lookbehind, when a path reaches it; for others, when it leads to a match.
     */
    condition *by_step;
    condition *by_part; /* when each part matches */

    map *histories; /* by the bytes of `waiting` */
    uint32_t history_count;
    uint32_t move_count;
    LIST(state) states;
    memo state_numbers;
} subsets;

/* When a path may pass from a step to the next without reading. */
static condition passes(const subsets *build, schemac_nfa_step step) {
    switch (step.action) {
    case SCHEMAC_NFA_FORK:
        return ALWAYS;
    case SCHEMAC_NFA_AT_START:
        return build->at_start ? ALWAYS : NEVER;
    case SCHEMAC_NFA_AT_END:
        return condition_variable(build->store, build->text_ends);
    case SCHEMAC_NFA_IF:
        return build->by_part[step.argument];
    case SCHEMAC_NFA_UNLESS:
        return condition_not(build->store, build->by_part[step.argument]);
    default:
        return NEVER;
    }
}

static bool branches(schemac_nfa_step step) {
    return step.action == SCHEMAC_NFA_FORK || step.action == SCHEMAC_NFA_JUMP;
}

/* Gives whether that changed it. */
static bool widen(const subsets *build, condition *known, condition more) {
    const condition before = *known;
    *known = condition_or(build->store, before, more);
    return *known != before;
}

/* Carries conditions once over the steps that read nothing: along them in a lookbehind, against
 * them elsewhere. Gives whether anything changed. */
static bool sweep(const subsets *build, schemac_nfa_part part) {
    const schemac_nfa_step *steps = build->program->steps.items + part.first_step;
    condition *by_step = build->by_step + part.first_step;
    const uint32_t last = part.step_count - 1U;
    bool again = false;
    for (uint32_t count = 0; count < last; count++) {
        const uint32_t i = part.in_step ? count : last - 1 - count;
        const uint32_t targets[] = {i + 1, steps[i].argument};
        const condition gates[] = {passes(build, steps[i]), branches(steps[i]) ? ALWAYS : NEVER};
        for (size_t way = 0; way < 2; way++) {
            if (gates[way] != NEVER) {
                const uint32_t from = part.in_step ? i : targets[way];
                const uint32_t to = part.in_step ? targets[way] : i;
                again |= widen(build, &by_step[to],
                               condition_and(build->store, gates[way], by_step[from]));
            }
        }
    }
    return again;
}

static void settle(const subsets *build, schemac_nfa_part part) {
    while (sweep(build, part) && conditions_spend(build->store, part.step_count / STEPS_PER_WORK)) {
    }
}

static bool reads(const subsets *build, uint32_t step, uint32_t class_number) {
    const schemac_nfa_step found = build->program->steps.items[step];
    return found.action == SCHEMAC_NFA_READ &&
           classes_in_set(build->classes, found.argument, class_number);
}

static condition look_ahead(const subsets *build, schemac_nfa_part part) {
    const uint32_t last = part.first_step + part.step_count - 1U;
    for (uint32_t i = part.first_step; i < last; i++) {
        if (build->program->steps.items[i].action == SCHEMAC_NFA_READ) {
            build->by_step[i] = condition_variable(build->store, i);
        }
    }
    build->by_step[last] = ALWAYS;
    settle(build, part);
    return build->by_step[part.first_step];
}

/* The paths that have just read a character are already in place. */
static condition look_behind(const subsets *build, schemac_nfa_part part, condition *waiting) {
    const uint32_t last = part.first_step + part.step_count - 1U;
    build->by_step[part.first_step] = build->at_start ? ALWAYS : NEVER;
    settle(build, part);
    for (uint32_t i = part.first_step; i < last; i++) {
        if (build->program->steps.items[i].action == SCHEMAC_NFA_READ) {
            waiting[i] = build->by_step[i];
        }
    }
    return build->by_step[last];
}

static history *history_of(subsets *build, const condition *waiting) {
    const slice key = {(const char *)waiting, build->text_ends * sizeof *waiting};
    history *found = map_get(build->histories, key);
    if (!found) {
        found = ARENA_NEW(build->memory, history);
        *found = (history){build->history_count++, waiting,
                           ARENA_ARRAY(build->memory, move, build->classes->count)};
        map_put(build->histories, key, found);
    }
    return found;
}

/* With no history, works out the start of the text. Inner parts come first, so the values that a
 * lookbehind's conditions need are there in time. */
static move work_out_move(subsets *build, const history *past, uint32_t class_number) {
    const size_t step_count = build->text_ends;
    move made = {build->move_count++, ARENA_ARRAY(build->memory, condition, step_count + 1), NULL};
    condition *waiting = ARENA_ARRAY(build->memory, condition, step_count);
    build->at_start = !past;
    memset(build->by_step, 0, step_count * sizeof *build->by_step);
    conditions_spend(build->store, step_count / STEPS_PER_WORK);
    for (size_t number = 0; number < build->program->parts.count; number++) {
        const schemac_nfa_part part = build->program->parts.items[number];
        if (!part.in_step) {
            build->by_part[number] = look_ahead(build, part);
        }
        for (uint32_t i = part.first_step; past && i < part.first_step + part.step_count; i++) {
            if (!reads(build, i, class_number)) {
                continue;
            }
            if (part.in_step) {
                build->by_step[i + 1] =
                    condition_substitute(build->store, past->waiting[i], made.values, made.id);
            } else {
                made.values[i] = build->by_step[i + 1];
            }
        }
        if (part.in_step) {
            build->by_part[number] = look_behind(build, part, waiting);
        }
    }
    made.after = history_of(build, waiting);
    return made;
}

static uint32_t state_number(subsets *build, state wanted) {
    if (wanted.rest == NEVER || wanted.rest == ALWAYS) {
        return wanted.rest == NEVER ? SCHEMAC_DFA_FAILED : SCHEMAC_DFA_MATCHED;
    }
    const memo_key key = {wanted.rest, wanted.past->id, 0};
    const uint32_t known = memo_get(&build->state_numbers, key);
    if (known != MEMO_ABSENT) {
        return known;
    }
    LIST_PUSH(build->memory, build->states, wanted);
    return memo_put(&build->state_numbers, key, (uint32_t)build->states.count - 1);
}

static uint32_t next_state(subsets *build, state from, uint32_t class_number) {
    move *taken = &from.past->moves[class_number];
    if (!taken->values) {
        *taken = work_out_move(build, from.past, class_number);
    }
    const condition rest = condition_substitute(build->store, from.rest, taken->values, taken->id);
    return state_number(build, (state){rest, taken->after});
}

static uint32_t start_state(subsets *build) {
    history *past = work_out_move(build, NULL, 0).after;
    LIST_PUSH(build->memory, build->states, (state){NEVER, past});
    LIST_PUSH(build->memory, build->states, (state){ALWAYS, past});
    return state_number(build, (state){build->by_part[build->program->parts.count - 1], past});
}

bool dfa_determinize(arena *memory, const nfa_program *program, const character_classes *classes,
                     size_t most_cells, automaton *dfa) {
    subsets build = {.memory = memory,
                     .program = program,
                     .classes = classes,
                     .store = conditions_new(memory, MIN(most_cells * WORK_PER_CELL, MOST_WORK)),
                     .text_ends = (uint32_t)program->steps.count,
                     .by_step = ARENA_ARRAY(memory, condition, program->steps.count),
                     .by_part = ARENA_ARRAY(memory, condition, program->parts.count),
                     .histories = map_new(memory),
                     .state_numbers = {.memory = memory}};
    const uint32_t start = start_state(&build);
    LIST(bool) accepts = {0};
    LIST(uint32_t) next = {0};
    for (size_t i = 0; i < build.states.count; i++) {
        const state from = build.states.items[i];
        LIST_PUSH(memory, accepts, condition_holds_for(build.store, from.rest, build.text_ends));
        for (uint32_t class_number = 0; class_number < classes->count; class_number++) {
            LIST_PUSH(memory, next, next_state(&build, from, class_number));
            if (!conditions_spend(build.store, 0) ||
                build.states.count * classes->count > most_cells) {
                return false;
            }
        }
    }
    *dfa = (automaton){(uint32_t)accepts.count, classes->count, start, accepts.items, next.items};
    return true;
}
