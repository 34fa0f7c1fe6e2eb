/* The connectives, less the unions. Here and in judge_keywords.c, the cases stay out of
 * line, or each level of the recursion would hold the variables of them all. */
#include <schemac/judge.h>

#include <schemac/judge_keywords.h>
#include <schemac/judge_unions.h>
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
    if (state->joining) {
        const bool speaks = !state->branch_spoke;
        schemac_say(state->report, speaks && state->listed++ ? " or " : "");
        state->branch_spoke = true;
        return speaks;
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
    if (trial->state->joining) {
        return;
    }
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

schemac_fit schemac_try_branch(const schemac_trial *trial, const schemac_row *branch) {
    const bool mandatory = trial->state->mandatory;
    trial->state->mandatory = false;
    const schemac_fit fit = schemac_try(trial, branch, trial->value);
    trial->state->mandatory = mandatory;
    return fit;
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

/* For a value that the first operand holds for, and must not. */
static schemac_fit forbidden_match(const schemac_trial *trial, const schemac_trail *trail) {
    const schemac_row *const operand = schemac_operand(trial, 0);
    if (schemac_complain(trial, trial->value)) {
        schemac_word_negation(trial->state->report, trial->state->rows, operand,
                              trial->value->json);
        schemac_end_complaint(trial, trail);
    }
    schemac_fit fit = schemac_fit_of(false);
    fit.wrong_type = operand->kind == SCHEMAC_ALL && !operand->count;
    return fit;
}

SCHEMAC_NOINLINE static schemac_fit negation_of(const schemac_trial *trial) {
    const schemac_fit inner = condition_of(trial);
    if (inner.unsure) {
        return schemac_unsure_fit();
    }
    return inner.holds ? forbidden_match(trial, &trial->trail) : schemac_fit_of(true);
}

SCHEMAC_NOINLINE static schemac_fit consequence_of(const schemac_trial *trial) {
    const schemac_fit condition = condition_of(trial);
    const schemac_row *const branch = schemac_operand(trial, condition.holds ? 1 : 2);
    if (condition.unsure) {
        return schemac_unsure_fit();
    }
    if (condition.holds && branch->kind == SCHEMAC_ANY && !branch->count) {
        const schemac_trail trail = {&trial->trail, branch->step};
        return forbidden_match(trial, &trail);
    }
    return schemac_try_branch(trial, branch);
}

SCHEMAC_NOINLINE static schemac_fit dependency_of(const schemac_trial *trial) {
    const schemac_row *const operand = schemac_operand(trial, 0);
    if (*trial->value->json.begin != '{' ||
        !schemac_has_key(trial, schemac_span_of_string(trial->row->text))) {
        return schemac_fit_of(true);
    }
    trial->state->needed_by = operand->kind == SCHEMAC_REQUIRED ? trial->row->text : NULL;
    const schemac_fit fit = schemac_try_branch(trial, operand);
    trial->state->needed_by = NULL;
    return fit;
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
        return schemac_judge_union(trial);
    case SCHEMAC_NOT:
        return negation_of(trial);
    case SCHEMAC_IF:
        return consequence_of(trial);
    case SCHEMAC_REF:
        return reference_to(trial);
    case SCHEMAC_DEPENDENT:
        return dependency_of(trial);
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
    state.listing = state.needed_by = NULL;
    state.joining = false;
    state.recent_count = 0;
    schemac_value root = {
        {refusal->document.begin + refusal->value_offset, refusal->document.end}, NULL, false};
    while (!schemac_starts_token(root.json.end[-1])) {
        root.json.end--;
    }
    const schemac_trial start = {&state, NULL, &root, {NULL, ""}};
    (void)schemac_try(&start, state.rows, &root);
}
