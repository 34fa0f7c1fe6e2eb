/* The eight rules. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "resolve/resolve.h"

enum { RULE_COUNT = 8 };

typedef enum { RULE_PASSED, RULE_FAILED, RULE_SKIPPED } rule_state;

typedef struct {
    const char *title;
    rule_state state;
    const char *reason; /* why it failed or was skipped, or NULL */
} rule_outcome;

typedef struct {
    rule_outcome rules[RULE_COUNT];
} rule_outcomes;

/* Loads the job's samples, runs the rules that apply and reports every failure. */
rule_outcomes rules_check(job *work, const subject *input, const resolution *resolved);

#endif
