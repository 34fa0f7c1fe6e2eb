#include <schemac/judge_unions.h>

#include <schemac/judge_keywords.h>
#include <schemac/wording.h>

enum { MOST_JOINED = 4 };

typedef struct {
    size_t holding;
    size_t first_two[2]; /* that hold */
    size_t unsure;
    size_t closest;
    size_t of_right_type;
    size_t as_close; /* the others with the score of the closest */
    unsigned wanted_types;
    size_t with_same_tag; /* that the same value is wrong for */
    schemac_fit fit;
} survey;

static bool is_closer(schemac_fit a, schemac_fit b) {
    if (a.holds != b.holds || a.wrong_type != b.wrong_type) {
        return a.holds || (!b.holds && !a.wrong_type);
    }
    return a.score > b.score;
}

/* A glance leaves out what is nested in the value, and rules out most branches at little cost. */
static schemac_fit glance_at(const schemac_trial *trial, const schemac_row *branch) {
    const char *const outer = trial->state->glanced;
    trial->state->glanced = outer ? outer : trial->value->json.begin;
    const schemac_fit fit = schemac_try_quietly(trial, branch, trial->value);
    trial->state->glanced = outer;
    return fit;
}

static survey survey_branches(const schemac_trial *trial, bool in_depth) {
    survey found = {.fit = schemac_fit_of(false)};
    const size_t enough = trial->row->kind == SCHEMAC_ANY ? 1 : 2;
    const char *tag = NULL;
    found.fit.wrong_type = true;
    for (size_t i = 0; i < trial->row->count && found.holding < enough; i++) {
        schemac_fit fit = glance_at(trial, schemac_operand(trial, i));
        if (in_depth && !fit.holds) {
            continue;
        }
        if (in_depth && fit.unsure) {
            fit = schemac_try_quietly(trial, schemac_operand(trial, i), trial->value);
        }
        found.unsure += fit.holds && fit.unsure;
        if (fit.holds && !fit.unsure) {
            found.first_two[found.holding++] = i;
        }
        if (is_closer(fit, found.fit)) {
            found.fit = fit;
            found.closest = i;
            found.as_close = 0;
        } else {
            found.as_close += !is_closer(found.fit, fit);
        }
        found.wanted_types |= fit.wanted_types;
        found.of_right_type += !fit.wrong_type;
        tag = tag || fit.wrong_type ? tag : fit.wrong_tag;
        found.with_same_tag += !fit.wrong_type && tag && fit.wrong_tag == tag;
    }
    found.fit.wanted_types = found.fit.wrong_type ? (uint8_t)found.wanted_types : 0;
    found.fit.unsure = found.unsure && found.holding < enough;
    return found;
}

/* Every branch refuses the same value, so the error lists what any of them would take. */
SCHEMAC_NOINLINE static void complain_of_tag(const schemac_trial *trial, const char *tag,
                                             unsigned other_types) {
    schemac_judgement *const state = trial->state;
    schemac_value value = *trial->value;
    schemac_path path = {value.path, {NULL, NULL}, 0};
    if (tag != value.json.begin) {
        schemac_walk members = schemac_walk_into(value.json.begin, value.json.end);
        while (schemac_walk_next(&members) && members.value.begin != tag) {
        }
        path.key = members.key;
        value.json = members.value;
        value.path = &path;
    }
    if (schemac_complain(trial, &value)) {
        if (other_types) {
            schemac_word_types(state->report, other_types);
        }
        schemac_say(state->report, other_types ? " or one of " : "must be one of ");
        state->listing = tag;
        state->listed = 0;
        (void)survey_branches(trial, false);
        state->listing = NULL;
        schemac_word_got(state->report, value.json);
        schemac_end_complaint(trial, &trial->trail);
    }
}

/* Whether the branches can only fault the value itself: a scalar, or an object that lacks a key. */
static bool can_join(const schemac_trial *trial) {
    const char first = *trial->value->json.begin;
    bool only_required = first == '{';
    for (size_t i = 0; only_required && i < trial->row->count; i++) {
        const schemac_row *const branch = schemac_operand(trial, i);
        only_required = branch->kind == SCHEMAC_ALL && branch->count == 1 &&
                        trial->state->rows[branch->first].kind == SCHEMAC_REQUIRED;
    }
    return only_required || (first != '{' && first != '[');
}

SCHEMAC_NOINLINE static void complain_of_all_as_close(const schemac_trial *trial,
                                                      schemac_fit closest) {
    schemac_judgement *const state = trial->state;
    if (!schemac_complain(trial, trial->value)) {
        return;
    }
    state->joining = true;
    state->listed = 0;
    for (size_t i = 0; i < trial->row->count; i++) {
        if (!is_closer(closest, glance_at(trial, schemac_operand(trial, i)))) {
            state->branch_spoke = false;
            (void)schemac_try_branch(trial, schemac_operand(trial, i));
        }
    }
    state->joining = false;
    if (*trial->value->json.begin != '{') {
        schemac_word_got(state->report, trial->value->json);
    }
    schemac_end_complaint(trial, &trial->trail);
}

schemac_fit schemac_judge_union(const schemac_trial *trial) {
    schemac_report *const report = trial->state->report;
    survey found = survey_branches(trial, false);
    if (found.fit.unsure && trial->state->glanced) {
        return found.fit;
    }
    if (found.fit.unsure && found.unsure + found.holding == 1) {
        return schemac_try_branch(trial, schemac_operand(trial, found.closest));
    }
    if (found.fit.unsure) {
        found = survey_branches(trial, true);
    }
    if (found.holding > 1) {
        if (schemac_complain(trial, trial->value)) {
            schemac_say(report, "must match exactly one alternative, but matches both ");
            schemac_say_count(report, found.first_two[0]);
            schemac_say(report, " and ");
            schemac_say_count(report, found.first_two[1]);
            schemac_end_complaint(trial, &trial->trail);
        }
        return schemac_fit_of(false);
    }
    if (found.holding || !trial->state->reporting) {
        return found.fit;
    }
    const bool is_own_tag = found.fit.wrong_tag == trial->value->json.begin;
    const unsigned other_types = is_own_tag ? found.wanted_types : 0;
    if (found.fit.wrong_type) {
        schemac_complain_of_type(trial, found.fit.wanted_types);
    } else if (trial->state->joining) { /* NOLINT(bugprone-branch-clone): it comes first */
        (void)schemac_try_branch(trial, schemac_operand(trial, found.closest));
    } else if (found.with_same_tag == found.of_right_type &&
               (found.with_same_tag > 1 || other_types)) {
        complain_of_tag(trial, found.fit.wrong_tag, other_types);
    } else if (found.as_close && found.as_close < MOST_JOINED && can_join(trial)) {
        complain_of_all_as_close(trial, found.fit);
    } else {
        (void)schemac_try_branch(trial, schemac_operand(trial, found.closest));
    }
    return found.fit;
}
