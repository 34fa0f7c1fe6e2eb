/* The connectives. judge_keywords.c has the constraints on values. In both, the cases stay out of
 * line, or each level of the recursion would hold the variables of them all. */
#include <schemac/judge.h>

#include <schemac/judge_keywords.h>
#include <schemac/walk.h>
#include <schemac/wording.h>

enum {
    WORK_FOR_EACH_BYTE = 256,
    WORK_FOR_ANY_DOCUMENT = 1 << 25,
    WORK_FOR_EACH_TRIAL = 16,
    DEEPEST_TRIAL = 1024
};

bool schemac_complain(const schemac_trial *trial, const schemac_value *value) {
    schemac_judgement *const state = trial->state;
    const size_t offset = (size_t)(value->json.begin - state->refusal->document.begin);
    if (!state->reporting || !state->work_left) {
        return false;
    }
    if (!schemac_begin_error(state->report, offset)) {
        state->work_left = 0;
        return false;
    }
    schemac_say_path(state->report, value->path);
    schemac_begin_message(state->report);
    schemac_say(state->report, value->is_key ? "the key " : "");
    return true;
}

void schemac_end_complaint(const schemac_trial *trial, const schemac_trail *trail) {
    schemac_end_error(trial->state->report, trail);
    if (trial->state->report->context->error_capacity == 1) {
        trial->state->work_left = 0;
    }
}

SCHEMAC_NOINLINE static schemac_fit all_of(const schemac_trial *trial) {
    schemac_fit whole = schemac_fit_of(true);
    for (size_t i = 0; i < trial->row->count; i++) {
        schemac_fit part = schemac_try(trial, schemac_operand(trial, i), trial->value);
        part.holds &= whole.holds;
        part.unsure |= whole.unsure;
        part.tag_weight = part.tag_weight > whole.tag_weight ? part.tag_weight : whole.tag_weight;
        part.score += whole.score;
        part.wrong_tag = whole.wrong_tag ? whole.wrong_tag : part.wrong_tag;
        whole = part;
        if (!whole.holds && (whole.wrong_type || trial->state->hasty)) {
            break;
        }
    }
    return whole;
}

/* A branch that is followed because of the value is one that the reader may not have stopped at. */
static schemac_fit try_branch(const schemac_trial *trial, const schemac_row *branch) {
    const bool mandatory = trial->state->mandatory;
    trial->state->mandatory = false;
    const schemac_fit fit = schemac_try(trial, branch, trial->value);
    trial->state->mandatory = mandatory;
    return fit;
}

typedef struct {
    size_t holding;
    size_t first_two[2]; /* that hold */
    size_t unsure;
    size_t closest;
    size_t of_right_type;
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
    survey found = {0, {0, 0}, 0, 0, 0, 0, schemac_fit_of(false)};
    const size_t enough = trial->row->kind == SCHEMAC_ANY ? 1 : 2;
    const char *tag = NULL;
    unsigned wanted_types = 0;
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
        }
        wanted_types |= fit.wanted_types;
        found.of_right_type += !fit.wrong_type;
        tag = tag || fit.wrong_type ? tag : fit.wrong_tag;
        found.with_same_tag += !fit.wrong_type && tag && fit.wrong_tag == tag;
    }
    found.fit.wanted_types = found.fit.wrong_type ? (uint8_t)wanted_types : 0;
    found.fit.unsure = found.unsure && found.holding < enough;
    return found;
}

/* Every branch refuses the same value, so the error lists what any of them would take. */
SCHEMAC_NOINLINE static void complain_of_tag(const schemac_trial *trial, const char *tag) {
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
        schemac_say(state->report, "must be one of ");
        state->listing = tag;
        state->listed = 0;
        (void)survey_branches(trial, false);
        state->listing = NULL;
        schemac_word_got(state->report, value.json);
        schemac_end_complaint(trial, &trial->trail);
    }
}

SCHEMAC_NOINLINE static schemac_fit union_of(const schemac_trial *trial) {
    schemac_report *const report = trial->state->report;
    survey found = survey_branches(trial, false);
    if (found.fit.unsure && trial->state->glanced) {
        return found.fit;
    }
    if (found.fit.unsure && found.unsure + found.holding == 1) {
        return try_branch(trial, schemac_operand(trial, found.closest));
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
    if (found.fit.wrong_type) {
        schemac_complain_of_type(trial, found.fit.wanted_types);
    } else if (found.with_same_tag > 1 && found.with_same_tag == found.of_right_type) {
        complain_of_tag(trial, found.fit.wrong_tag);
    } else {
        (void)try_branch(trial, schemac_operand(trial, found.closest));
    }
    return found.fit;
}

/* What a condition or a negated schema names is not a choice to offer. */
static schemac_fit condition_of(const schemac_trial *trial) {
    schemac_judgement *const state = trial->state;
    const char *const listing = state->listing;
    const bool hasty = state->hasty;
    state->listing = NULL;
    state->hasty = true;
    schemac_fit fit = schemac_try_quietly(trial, schemac_operand(trial, 0), trial->value);
    state->listing = listing;
    state->hasty = hasty;
    fit.unsure &= fit.holds;
    return fit;
}

SCHEMAC_NOINLINE static schemac_fit negation_of(const schemac_trial *trial) {
    const schemac_fit inner = condition_of(trial);
    if (inner.holds && schemac_complain(trial, trial->value)) {
        schemac_word_negation(trial->state->report, trial->state->rows, schemac_operand(trial, 0),
                              trial->value->json);
        schemac_end_complaint(trial, &trial->trail);
    }
    return inner.unsure ? schemac_unsure_fit() : schemac_fit_of(!inner.holds);
}

SCHEMAC_NOINLINE static schemac_fit consequence_of(const schemac_trial *trial) {
    const schemac_fit condition = condition_of(trial);
    return condition.unsure ? schemac_unsure_fit()
                            : try_branch(trial, schemac_operand(trial, condition.holds ? 1 : 2));
}

SCHEMAC_NOINLINE static schemac_fit reference_to(const schemac_trial *trial) {
    schemac_judgement *const state = trial->state;
    const schemac_row *const target = schemac_operand(trial, 0);
    const char *const value = trial->value->json.begin;
    const bool worth_keeping = !state->reporting && !state->listing;
    if (state->glanced || (*value != '{' && *value != '[')) {
        return schemac_try(trial, target, trial->value);
    }
    for (size_t i = 0; i < SCHEMAC_REMEMBERED_FITS && i < state->recent_count; i++) {
        if (state->recent[i].row == target && state->recent[i].value == value &&
            (worth_keeping || state->recent[i].fit.holds)) {
            return state->recent[i].fit;
        }
    }
    const schemac_fit fit = schemac_try(trial, target, trial->value);
    if (worth_keeping) {
        const size_t slot = state->recent_count++ % SCHEMAC_REMEMBERED_FITS;
        state->recent[slot].row = target;
        state->recent[slot].value = value;
        state->recent[slot].fit = fit;
    }
    return fit;
}

static schemac_fit decide(const schemac_trial *trial) {
    switch ((schemac_kind)trial->row->kind) {
    case SCHEMAC_ALL:
        return all_of(trial);
    case SCHEMAC_ANY:
    case SCHEMAC_ONE:
        return union_of(trial);
    case SCHEMAC_NOT:
        return negation_of(trial);
    case SCHEMAC_IF:
        return consequence_of(trial);
    case SCHEMAC_REF:
        return reference_to(trial);
    case SCHEMAC_DEPENDENT:
        return *trial->value->json.begin == '{' &&
                       schemac_has_key(trial, schemac_span_of_string(trial->row->text))
                   ? try_branch(trial, schemac_operand(trial, 0))
                   : schemac_fit_of(true);
    default:
        return schemac_judge_keyword(trial);
    }
}

schemac_fit schemac_try(const schemac_trial *parent, const schemac_row *row,
                        const schemac_value *value) {
    schemac_judgement *const state = parent->state;
    const schemac_trial trial = {state, row, value, {&parent->trail, row->step}};
    schemac_spend(state, WORK_FOR_EACH_TRIAL);
    if (state->depth == DEEPEST_TRIAL) {
        state->work_left = 0;
    }
    if (!state->work_left) {
        return schemac_fit_of(true);
    }
    state->depth++;
    const schemac_fit fit = decide(&trial);
    state->depth--;
    return fit;
}

schemac_fit schemac_try_quietly(const schemac_trial *parent, const schemac_row *row,
                                const schemac_value *value) {
    schemac_judgement *const state = parent->state;
    const bool reporting = state->reporting;
    const bool mandatory = state->mandatory;
    state->reporting = state->mandatory = false;
    const schemac_fit fit = schemac_try(parent, row, value);
    state->reporting = reporting;
    state->mandatory = mandatory;
    return fit;
}

void schemac_judge(schemac_report *report, const schemac_refusal *refusal) {
    schemac_judgement state;
    state.refusal = refusal;
    state.rows = refusal->model->rows;
    state.report = report;
    state.reporting = state.mandatory = true;
    state.work_left =
        WORK_FOR_ANY_DOCUMENT + (uint64_t)WORK_FOR_EACH_BYTE * schemac_span_size(refusal->document);
    state.hasty = false;
    state.glanced = NULL;
    for (size_t i = 0; i < SCHEMAC_CACHED_CONTAINERS; i++) {
        state.parts[i].container = NULL;
    }
    state.depth = 0;
    state.listing = NULL;
    state.recent_count = 0;
    schemac_value root = {
        {refusal->document.begin + refusal->value_offset, refusal->document.end}, NULL, false};
    while (!schemac_starts_token(root.json.end[-1])) {
        root.json.end--;
    }
    const schemac_trial start = {&state, NULL, &root, {NULL, ""}};
    (void)schemac_try(&start, state.rows, &root);
}
