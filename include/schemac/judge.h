/* Walks the model's rows over a refused document and reports each constraint that fails. Of a
 * union it reports the closest branch. It gives up, rather than take time beyond a multiple of
 * the document's size. */
#ifndef SCHEMAC_JUDGE_H
#define SCHEMAC_JUDGE_H

#include <schemac/judge_parts.h>
#include <schemac/report.h>
#include <schemac/validate.h>

void schemac_judge(schemac_report *report, const schemac_refusal *refusal);

/* --- What the walk's files share --- */

typedef struct {
    schemac_span json;
    const schemac_path *path;
    bool is_key;
} schemac_value;

/* How a value fares under a constraint. It is small enough to be returned in registers. */
typedef struct {
    bool holds : 1;
    bool unsure : 1; /* it holds as far as a glance can tell */
    bool wrong_type : 1;
    unsigned wanted_types : 8; /* if `wrong_type` */
    unsigned tag_weight : 8;   /* how well an enum on the value itself tells branches apart */
    int32_t score;             /* what speaks for a branch, less what speaks against it */
    /* The value, or the property of it, that an enum refused. */
    const char *wrong_tag;
} schemac_fit;

enum { SCHEMAC_REMEMBERED_FITS = 16 };

typedef struct {
    const schemac_refusal *refusal;
    const schemac_row *rows;
    schemac_report *report;
    bool reporting;
    bool mandatory;      /* the reader has passed what lies before the place where it stopped */
    bool hasty;          /* only whether it holds is asked, not how closely */
    const char *glanced; /* if not NULL, the only container that is looked into */
    schemac_part_cache parts;
    uint64_t work_left;
    unsigned depth;
    const char *listing; /* a value whose choices are being said, or NULL */
    size_t listed;
    bool joining; /* the complaints of several branches go into one message */
    bool branch_spoke;
    const char *needed_by; /* the key whose `required` list is being judged, or NULL */
    /* Branches of a recursive union come to the same value one after the other. */
    struct {
        const schemac_row *row;
        const char *value;
        schemac_fit fit;
    } recent[SCHEMAC_REMEMBERED_FITS];
    size_t recent_count;
} schemac_judgement;

/* A constraint as it is applied to a value. */
typedef struct {
    schemac_judgement *state;
    const schemac_row *row;
    const schemac_value *value;
    schemac_trail trail;
} schemac_trial;

/* Applies `row`, an operand of the parent's, to `value`. */
schemac_fit schemac_try(const schemac_trial *parent, const schemac_row *row,
                        const schemac_value *value);
/* The same without reporting. */
schemac_fit schemac_try_quietly(const schemac_trial *parent, const schemac_row *row,
                                const schemac_value *value);

/* For a branch that is followed because of the value, which the reader may not have stopped at. */
schemac_fit schemac_try_branch(const schemac_trial *trial, const schemac_row *branch);

static inline const schemac_row *schemac_operand(const schemac_trial *trial, size_t index) {
    return &trial->state->rows[trial->row->first + index];
}

static inline schemac_fit schemac_fit_of(bool holds) {
    const schemac_fit fit = {holds, false, false, 0, 0, holds ? 0 : -2, NULL};
    return fit;
}

/* Begins the message of an error at `value`, if one is due. */
bool schemac_complain(const schemac_trial *trial, const schemac_value *value);
void schemac_end_complaint(const schemac_trial *trial, const schemac_trail *trail);

static inline void schemac_spend(schemac_judgement *state, size_t work) {
    state->work_left = state->work_left > work ? state->work_left - work : 0;
}

static inline schemac_fit schemac_unsure_fit(void) {
    schemac_fit fit = schemac_fit_of(true);
    fit.unsure = true;
    return fit;
}

#endif
