/* Tells which branch of a union a sample may take, by types, keys and constants alone. */
#ifndef RULES_FIT_H
#define RULES_FIT_H

#include "rules/view.h"

typedef struct fitting fitting;

fitting *fitting_new(const inspection *run, viewer *views);

/* Whether some choice of branches fits the value and all that it holds. */
bool may_fit(fitting *fits, const view *declared, const place *value);

#endif
