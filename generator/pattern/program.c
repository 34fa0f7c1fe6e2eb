/* A lookaround is a part of its own, and the runtime has two ways to keep its cost linear. One that
 * looks against the direction of the scan runs in step with it, once. Any other runs whenever it is
 * asked, which is fine if it is asked at few places or reads few characters. */
#include "pattern/program.h"

#include "base/map.h"

#include <sys/param.h>

enum {
    MOST_STEPS = UINT16_MAX,
    MOST_READINGS = 1024, /* of one character by one part */
    FEWEST_COUNTED = 4    /* fewer rounds are written out */
};

static const char looks_too_far[] =
    "it is too large to be matched in linear time with both a long "
    "lookahead and a long lookbehind, or with long lookarounds inside each other";

typedef struct {
    arena *memory;
    nfa_program *program;
    bool unrolled;
    size_t steps_left;
    map *part_numbers; /* by part_key */
    const char *fault;
} builder;

typedef struct {
    builder *build;
    step_list steps;
    bool backward;
    bool in_step;
    bool in_counted_loop;
    /* Whether the part is run at any number of places. If so, each run is short. */
    bool run_anywhere;
    uint32_t readings; /* how often it may read one character */
    size_t counter_words;
} part_builder;

static uint32_t here(const part_builder *part) {
    return (uint32_t)part->steps.count;
}

static void fail(builder *build, const char *fault) {
    build->fault = build->fault ? build->fault : fault;
}

/* Counters are numbered from 1 until the size of the sets before them is known. */
static uint32_t add_step_with(part_builder *part, schemac_nfa_action action, uint32_t argument,
                              size_t words) {
    builder *build = part->build;
    const uint16_t counter = words ? (uint16_t)(1 + part->counter_words) : 0;
    part->counter_words += words;
    if (build->steps_left == 0) {
        fail(build, "it needs more than 65535 steps once its repeats are written out");
    } else {
        build->steps_left--;
    }
    LIST_PUSH(build->memory, part->steps, (schemac_nfa_step){(uint8_t)action, counter, argument});
    return here(part) - 1;
}

static uint32_t add_step(part_builder *part, schemac_nfa_action action, uint32_t argument) {
    return add_step_with(part, action, argument,
                         part->in_counted_loop ? SCHEMAC_NFA_LOOP_WORDS : 0);
}

/* Steps that lead to a place still unknown are chained through their arguments. */
#define NO_STEP UINT32_MAX

static void lead_here(part_builder *part, uint32_t chain) {
    while (chain != NO_STEP) {
        schemac_nfa_step *step = &part->steps.items[chain];
        chain = step->argument;
        step->argument = here(part);
    }
}

/* `places` is at how many places in the text one run of the part may come to the term. */
static void add_term(part_builder *part, const term *item, uint32_t places);

static const term *item_at(const term *sequence, size_t index, bool backward) {
    return sequence->items.items[backward ? sequence->items.count - 1 - index : index];
}

static void add_sequence(part_builder *part, const term *sequence, uint32_t places) {
    for (size_t i = 0; i < sequence->items.count && !part->build->fault; i++) {
        const term *item = item_at(sequence, i, part->backward);
        add_term(part, item, places);
        if (item->kind == TERM_START || item->kind == TERM_END) {
            places = 1;
        } else if (item->length.most == UNBOUNDED) {
            places = UNBOUNDED;
        } else {
            places = count_sum(places, item->length.most - item->length.least);
        }
    }
}

static void add_choice(part_builder *part, term_list items, uint32_t places) {
    uint32_t exits = NO_STEP;
    for (size_t i = 0; i + 1 < items.count; i++) {
        const uint32_t fork = add_step(part, SCHEMAC_NFA_FORK, NO_STEP);
        add_term(part, items.items[i], places);
        exits = add_step(part, SCHEMAC_NFA_JUMP, exits);
        lead_here(part, fork);
    }
    add_term(part, items.items[items.count - 1], places);
    lead_here(part, exits);
}

static bool may_count(const part_builder *part, uint32_t rounds) {
    return !part->build->unrolled && !part->in_counted_loop && rounds >= FEWEST_COUNTED;
}

static void add_exactly(part_builder *part, const term *body, uint32_t times, uint32_t places) {
    if (body->kind == TERM_SET && may_count(part, times)) {
        add_step(part, SCHEMAC_NFA_TIMES, times);
        add_step_with(part, SCHEMAC_NFA_READ_MANY, body->set, SCHEMAC_NFA_MANY_WORDS(times));
        return;
    }
    for (uint32_t i = 0; i < times && !part->build->fault; i++) {
        add_term(part, body, places);
    }
}

/* From one round up to `most`. Counted loops do not nest, so the widest repeat gets the counter. */
static void add_up_to(part_builder *part, const term *body, uint32_t most, uint32_t places) {
    if (most == UNBOUNDED) {
        const uint32_t loop = here(part);
        add_term(part, body, places);
        add_step(part, SCHEMAC_NFA_FORK, loop);
    } else if (may_count(part, most) && most >= body->widest_optional) {
        const uint32_t loop = add_step(part, SCHEMAC_NFA_ALLOW, most) + 1;
        part->in_counted_loop = true;
        add_term(part, body, places);
        add_step(part, SCHEMAC_NFA_AGAIN, loop);
        part->in_counted_loop = false;
    } else {
        uint32_t exits = NO_STEP;
        add_term(part, body, places);
        for (uint32_t i = 1; i < most && !part->build->fault; i++) {
            exits = add_step(part, SCHEMAC_NFA_FORK, exits);
            add_term(part, body, places);
        }
        lead_here(part, exits);
    }
}

static void add_repeat(part_builder *part, const term *repeat, uint32_t places) {
    const count_range times = repeat->times;
    if (times.most > 1) {
        places = count_sum(places, repeat->length.most);
    }
    if (times.least == times.most) {
        add_exactly(part, repeat->body, times.least, places);
        return;
    }
    const uint32_t skip = times.least == 0 ? add_step(part, SCHEMAC_NFA_FORK, NO_STEP) : NO_STEP;
    const uint32_t before = MAX(times.least, 1) - 1;
    add_exactly(part, repeat->body, before, places);
    add_up_to(part, repeat->body, times.most == UNBOUNDED ? UNBOUNDED : times.most - before,
              places);
    lead_here(part, skip);
}

/* Whether a match can only begin where a scan in that direction does. */
static bool is_anchored(const term *item, bool backward) {
    if (item->kind == TERM_SEQUENCE) {
        return item->items.count > 0 && is_anchored(item_at(item, 0, backward), backward);
    }
    if (item->kind == TERM_CHOICE) {
        size_t i = 0;
        while (i < item->items.count && is_anchored(item->items.items[i], backward)) {
            i++;
        }
        return i == item->items.count;
    }
    return item->kind == (backward ? TERM_END : TERM_START);
}

static uint32_t finish_part(const part_builder *part) {
    builder *build = part->build;
    nfa_program *program = build->program;
    const size_t set_words = 2 * SCHEMAC_NFA_WORDS(part->steps.count);
    const schemac_nfa_part finished = {.first_step = (uint16_t)program->steps.count,
                                       .step_count = (uint16_t)part->steps.count,
                                       .first_word = (uint16_t)program->word_count,
                                       .word_count = (uint16_t)(set_words + part->counter_words),
                                       .backward = part->backward,
                                       .in_step = part->in_step};
    for (size_t i = 0; i < part->steps.count; i++) {
        schemac_nfa_step step = part->steps.items[i];
        step.counter = step.counter ? (uint16_t)(set_words + step.counter - 1) : 0;
        LIST_PUSH(build->memory, program->steps, step);
    }
    program->word_count += set_words + part->counter_words;
    if (program->word_count > MOST_NFA_WORDS && !build->unrolled) {
        fail(build, "its repeats need more than 16 KiB of stack");
    }
    LIST_PUSH(build->memory, program->parts, finished);
    return (uint32_t)program->parts.count - 1;
}

/* A part that `searches` may begin its match at any place. */
static uint32_t add_part(part_builder part, const term *body, bool searches) {
    searches = searches && !is_anchored(body, part.backward);
    if (searches) {
        const uint32_t fork = add_step(&part, SCHEMAC_NFA_FORK, NO_STEP);
        add_step(&part, SCHEMAC_NFA_READ, SET_OF_ALL);
        add_step(&part, SCHEMAC_NFA_JUMP, fork);
        lead_here(&part, fork);
    }
    add_term(&part, body, searches ? UNBOUNDED : 1);
    add_step(&part, SCHEMAC_NFA_MATCH, 0);
    return finish_part(&part);
}

static part_builder plan_lookaround(const part_builder *outer, const term *look, uint32_t places) {
    const bool behind = look->kind == TERM_LOOKBEHIND;
    part_builder inner = {.build = outer->build, .backward = outer->backward, .readings = 1};
    if (outer->build->unrolled) {
        inner.in_step = behind;
    } else if (outer->in_step && behind != outer->backward && look->body->kind != TERM_SET) {
        inner.in_step = true;
    } else {
        const uint32_t reach = MAX(look->body->length.most, 1);
        inner.backward = behind;
        inner.run_anywhere = outer->run_anywhere || reach < places;
        inner.readings = count_product(outer->readings, inner.run_anywhere ? reach : places);
    }
    return inner;
}

/* The copies of a repeat share their lookarounds, and so do all word boundaries. */
static uint32_t lookaround_part(const part_builder *outer, const term *look, uint32_t places) {
    builder *build = outer->build;
    const part_builder inner = plan_lookaround(outer, look, places);
    if (inner.readings > MOST_READINGS) {
        fail(build, looks_too_far);
    }
    const uintptr_t part_key[] = {(uintptr_t)look->body, inner.backward, inner.in_step};
    uint32_t *number = map_get(build->part_numbers, KEY_OF(part_key));
    if (!number) {
        number = ARENA_NEW(build->memory, uint32_t);
        *number = add_part(inner, look->body, inner.in_step);
        map_put(build->part_numbers, KEY_OF(part_key), number);
    }
    return *number;
}

static void add_term(part_builder *part, const term *item, uint32_t places) {
    switch (item->kind) {
    case TERM_SET:
        add_step(part, SCHEMAC_NFA_READ, item->set);
        break;
    case TERM_SEQUENCE:
        add_sequence(part, item, places);
        break;
    case TERM_CHOICE:
        add_choice(part, item->items, places);
        break;
    case TERM_REPEAT:
        add_repeat(part, item, places);
        break;
    case TERM_START:
        add_step(part, SCHEMAC_NFA_AT_START, 0);
        break;
    case TERM_END:
        add_step(part, SCHEMAC_NFA_AT_END, 0);
        break;
    case TERM_LOOKAHEAD:
    case TERM_LOOKBEHIND:
        add_step(part, item->negated ? SCHEMAC_NFA_UNLESS : SCHEMAC_NFA_IF,
                 lookaround_part(part, item, places));
        break;
    }
}

static const char *build_program(builder build, const term *root, bool backward) {
    *build.program = (nfa_program){0};
    build.part_numbers = map_new(build.memory);
    const part_builder whole = {
        .build = &build, .backward = backward, .in_step = !build.unrolled, .readings = 1};
    add_part(whole, root, true);
    return build.fault;
}

bool program_unrolled(arena *memory, const term *root, size_t most_steps, nfa_program *program) {
    const builder build = {.memory = memory,
                           .program = program,
                           .unrolled = true,
                           .steps_left = MIN(most_steps, MOST_STEPS)};
    return !build_program(build, root, false);
}

const char *program_runnable(arena *memory, const term *root, nfa_program *program) {
    const builder build = {.memory = memory, .program = program, .steps_left = MOST_STEPS};
    /* A scan from the pattern's only anchor can stop early. */
    const bool backward = is_anchored(root, true) && !is_anchored(root, false);
    const char *fault = build_program(build, root, backward);
    return fault == looks_too_far ? build_program(build, root, !backward) : fault;
}
