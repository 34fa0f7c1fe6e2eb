/* The judge's anyOf and oneOf: finds the branch that a value comes closest to. */
#ifndef SCHEMAC_JUDGE_UNIONS_H
#define SCHEMAC_JUDGE_UNIONS_H

#include <schemac/judge.h>

schemac_fit schemac_judge_union(const schemac_trial *trial);

#endif
