/* The judge's constraints on a value and its parts. */
#ifndef SCHEMAC_JUDGE_KEYWORDS_H
#define SCHEMAC_JUDGE_KEYWORDS_H

#include <schemac/judge.h>

/* For any row that is not a connective. */
schemac_fit schemac_judge_keyword(const schemac_trial *trial);

/* The trial's value is an object. */
bool schemac_has_key(const schemac_trial *trial, schemac_span key);

void schemac_complain_of_type(const schemac_trial *trial, unsigned wanted_types);

#endif
