/* At each place in the text, paths first spread through the steps that read nothing, and then all
 * read one character. Paths that meet in a step become one, so the work for a character is bounded.
 * In a counted loop the path with the most rounds left stands for the others. */
#include <schemac/nfa.h>

#include <schemac/compiler.h>

typedef struct {
    const schemac_nfa *nfa;
    schemac_span text;
    uint32_t *room;
} search;

/* The paths of one part. */
typedef struct {
    const schemac_nfa_step *steps;
    size_t set_words;
    uint32_t *room;
    uint32_t *arrived; /* steps that paths have yet to spread from */
    uint32_t *live;    /* steps that they have reached at this place */
} paths;

/* The words of a step in a counted loop. */
enum { ARRIVED_ROUNDS, LIVE_ROUNDS };

static bool has(const uint32_t *bits, size_t index) {
    return bits[index / 32] >> index % 32 & 1;
}

static void add(uint32_t *bits, size_t index) {
    bits[index / 32] |= UINT32_C(1) << index % 32;
}

static void drop(uint32_t *bits, size_t index) {
    bits[index / 32] &= ~(UINT32_C(1) << index % 32);
}

static void clear(uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        words[i] = 0;
    }
}

SCHEMAC_INLINE paths paths_of(const search *job, size_t part_number) {
    const schemac_nfa_part *part = &job->nfa->parts[part_number];
    const size_t set_words = SCHEMAC_NFA_WORDS(part->step_count);
    uint32_t *room = job->room + part->first_word;
    const paths found = {job->nfa->steps + part->first_step, set_words, room, room,
                         room + set_words};
    return found;
}

/* NULL outside counted loops. */
SCHEMAC_INLINE uint32_t *rounds_at(const paths *part, size_t index) {
    const schemac_nfa_step *step = &part->steps[index];
    const bool counts_rounds = step->counter && step->action != SCHEMAC_NFA_READ_MANY;
    return counts_rounds ? part->room + step->counter : NULL;
}

SCHEMAC_INLINE void arrive(const paths *part, size_t index, uint32_t rounds) {
    uint32_t *kept = rounds_at(part, index);
    if (kept && (!has(part->arrived, index) || rounds > kept[ARRIVED_ROUNDS])) {
        kept[ARRIVED_ROUNDS] = rounds;
    }
    add(part->arrived, index);
}

/* Whether `at` comes right after the backslash that opens an escape. */
static bool is_escaped(const char *begin, const char *at) {
    const char *first = at;
    while (first > begin && first[-1] == '\\') {
        first--;
    }
    return (at - first) % 2 != 0;
}

/* Where the character that ends at `at` starts. */
static const char *previous(const char *begin, const char *at) {
    if (at[-1] == '\\' || is_escaped(begin, at - 1)) {
        return at - 2;
    }
    if (at - begin >= 6 && at[-5] == 'u' && is_escaped(begin, at - 5)) {
        const bool ends_pair = schemac_hex_value((unsigned char)at[-4]) == 0xD &&
                               schemac_hex_value((unsigned char)at[-3]) >= 0xC;
        return at - (ends_pair ? 12 : 6);
    }
    do {
        at--;
    } while (((unsigned char)*at & 0xC0) == 0x80);
    return at;
}

static bool is_at_edge(const search *job, bool backward, const char *at) {
    return at == (backward ? job->text.begin : job->text.end);
}

/* Passes a character, and gives its class. */
SCHEMAC_INLINE size_t next_class(const search *job, bool backward, const char **at) {
    const char *start = backward ? previous(job->text.begin, *at) : *at;
    const char *end = start;
    const uint32_t character = schemac_text_next(&end);
    *at = backward ? start : end;
    return schemac_class_of(&job->nfa->alphabet, character);
}

static bool in_set(const schemac_nfa *nfa, size_t set, size_t class_number) {
    return nfa->sets[set * nfa->set_size + class_number / 8] >> class_number % 8 & 1;
}

static bool has_matched(const search *job, size_t part_number) {
    return has(paths_of(job, part_number).live, job->nfa->parts[part_number].step_count - 1U);
}

static bool scan(const search *job, size_t part_number, const char *at);

static bool holds(const search *job, size_t part_number, const char *at) {
    const schemac_nfa_part *part = &job->nfa->parts[part_number];
    const schemac_nfa_step *first = &job->nfa->steps[part->first_step];
    if (part->in_step) {
        return has_matched(job, part_number);
    }
    if (part->step_count == 2 && first->action == SCHEMAC_NFA_READ) { /* such as each half of \b */
        return !is_at_edge(job, part->backward, at) &&
               in_set(job->nfa, first->argument, next_class(job, part->backward, &at));
    }
    return scan(job, part_number, at);
}

SCHEMAC_INLINE bool goes_on(const search *job, const schemac_nfa_step *step, const char *at) {
    switch (step->action) {
    case SCHEMAC_NFA_FORK:
    case SCHEMAC_NFA_ALLOW:
    case SCHEMAC_NFA_AGAIN:
    case SCHEMAC_NFA_TIMES:
        return true;
    case SCHEMAC_NFA_AT_START:
        return at == job->text.begin;
    case SCHEMAC_NFA_AT_END:
        return at == job->text.end;
    case SCHEMAC_NFA_IF:
    case SCHEMAC_NFA_UNLESS:
        return holds(job, step->argument, at) == (step->action == SCHEMAC_NFA_IF);
    default:
        return false;
    }
}

/* Takes the path that arrived at a step, and gives the lowest step that it may have gone to. */
SCHEMAC_INLINE size_t spread_from(const search *job, const paths *part, size_t index,
                                  const char *at) {
    const schemac_nfa_step *step = &part->steps[index];
    uint32_t *kept = rounds_at(part, index);
    const uint32_t rounds = kept ? kept[ARRIVED_ROUNDS] : 0;
    drop(part->arrived, index);
    if (has(part->live, index) && (!kept || rounds <= kept[LIVE_ROUNDS])) {
        return index;
    }
    add(part->live, index);
    if (kept) {
        kept[LIVE_ROUNDS] = rounds;
    }
    if (goes_on(job, step, at)) {
        arrive(part, index + 1, step->action == SCHEMAC_NFA_ALLOW ? step->argument : rounds);
    }
    const bool again = step->action == SCHEMAC_NFA_AGAIN && rounds > 1;
    if (again || step->action == SCHEMAC_NFA_FORK || step->action == SCHEMAC_NFA_JUMP) {
        arrive(part, step->argument, rounds - again);
        return step->argument < index ? step->argument : index;
    }
    return index;
}

static void spread(const search *job, const paths *part, const char *at) {
    size_t word = 0;
    while (word < part->set_words) {
        const uint32_t arrived = part->arrived[word];
        word = arrived ? spread_from(job, part, word * 32 + schemac_lowest_bit(arrived), at) / 32
                       : word + 1;
    }
}

/* The step's words are the number of fitting characters in a row, and a ring with a bit for each
 * of the last ones: whether a path came in there. Such a path comes out `times` characters on. */
static void read_many(const paths *part, size_t index, bool fits) {
    const uint32_t times = part->steps[index - 1].argument;
    uint32_t *count = part->room + part->steps[index].counter;
    uint32_t *ring = count + 1;
    if (!fits) {
        *count = 0;
        return;
    }
    drop(ring, *count % times);
    if (has(part->live, index - 1)) {
        add(ring, *count % times);
    }
    *count = *count + 1 == 2 * times ? times : *count + 1;
    if (*count >= times && has(ring, *count - times)) {
        arrive(part, index + 1, 0);
    }
    arrive(part, index, 0);
}

/* Gives whether any path is left. */
static bool read_character(const schemac_nfa *nfa, const paths *part, size_t class_number) {
    bool any_left = false;
    for (size_t word = 0; word < part->set_words; word++) {
        for (uint32_t live = part->live[word]; live; live &= live - 1) {
            const size_t index = word * 32 + schemac_lowest_bit(live);
            const schemac_nfa_step *step = &part->steps[index];
            if (step->action != SCHEMAC_NFA_READ && step->action != SCHEMAC_NFA_READ_MANY) {
                continue;
            }
            const bool fits = in_set(nfa, step->argument, class_number);
            if (step->action == SCHEMAC_NFA_READ_MANY) {
                read_many(part, index, fits);
            } else if (fits) {
                const uint32_t *kept = rounds_at(part, index);
                arrive(part, index + 1, kept ? kept[LIVE_ROUNDS] : 0);
            }
            any_left |= fits;
        }
    }
    clear(part->live, part->set_words);
    return any_left;
}

/* Whether a part matches from `at` on. The whole pattern takes along the parts that are in step. */
static bool scan(const search *job, size_t part_number, const char *at) {
    const schemac_nfa_part *parts = job->nfa->parts;
    const bool backward = parts[part_number].backward;
    const bool in_step = parts[part_number].in_step;
    const size_t first = in_step ? 0 : part_number;
    for (size_t i = first; i <= part_number; i++) {
        const paths part = paths_of(job, i);
        clear(part.room, parts[i].word_count);
        arrive(&part, 0, 0);
    }
    for (bool any_left = true; any_left;) {
        for (size_t i = first; i <= part_number; i++) {
            if (parts[i].in_step == in_step) {
                const paths part = paths_of(job, i);
                spread(job, &part, at);
            }
        }
        if (has_matched(job, part_number) || is_at_edge(job, backward, at)) {
            break;
        }
        const size_t class_number = next_class(job, backward, &at);
        for (size_t i = first; i <= part_number; i++) {
            if (parts[i].in_step == in_step) {
                const paths part = paths_of(job, i);
                any_left = read_character(job->nfa, &part, class_number); /* the last one counts */
            }
        }
    }
    return has_matched(job, part_number);
}

bool schemac_nfa_matches(const schemac_nfa *nfa, schemac_span text, uint32_t *room) {
    search job = {nfa, text, NULL};
    job.room = room;
    const size_t whole = nfa->part_count - 1U;
    return scan(&job, whole, nfa->parts[whole].backward ? text.end : text.begin);
}
