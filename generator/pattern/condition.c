#include "pattern/condition.h"

#include "pattern/memo.h"

#include <sys/param.h>

enum { MOST_DEPTH = 4096 /* of recursion */, PASSES_PER_WORK = 8 };

/* Variables rise on the way down, and the two constants lie below all. */
typedef struct {
    uint32_t variable;
    condition if_true;
    condition if_false;
} decision;

struct condition_store {
    arena *memory;
    LIST(decision) decisions;
    memo numbers;
    memo choices;
    memo substitutions;
    size_t work_left;
    unsigned depth;
};

condition_store *conditions_new(arena *memory, size_t work) {
    condition_store *store = ARENA_NEW(memory, condition_store);
    const memo empty = {.memory = memory};
    *store = (condition_store){.memory = memory,
                               .numbers = empty,
                               .choices = empty,
                               .substitutions = empty,
                               .work_left = work};
    LIST_PUSH(memory, store->decisions, (decision){UINT32_MAX, NEVER, NEVER});
    LIST_PUSH(memory, store->decisions, (decision){UINT32_MAX, ALWAYS, ALWAYS});
    return store;
}

bool conditions_spend(condition_store *store, size_t work) {
    const bool enough = work < store->work_left && store->depth < MOST_DEPTH;
    store->work_left = enough ? store->work_left - work : 0;
    return enough;
}

static condition decide(condition_store *store, decision wanted) {
    if (wanted.if_true == wanted.if_false) {
        return wanted.if_true;
    }
    const memo_key key = {wanted.variable, wanted.if_true, wanted.if_false};
    const condition known = memo_get(&store->numbers, key);
    if (known != MEMO_ABSENT) {
        return known;
    }
    LIST_PUSH(store->memory, store->decisions, wanted);
    return memo_put(&store->numbers, key, (condition)store->decisions.count - 1);
}

static uint32_t first_variable(const condition_store *store, condition a) {
    return store->decisions.items[a].variable;
}

/* `a` as a decision on a variable that comes no later than its own first. */
static decision split(const condition_store *store, condition a, uint32_t variable) {
    return first_variable(store, a) == variable ? store->decisions.items[a]
                                                : (decision){variable, a, a};
}

/* test ? yes : no */
static condition choose(condition_store *store, condition test, condition yes, condition no) {
    if (test == NEVER || yes == no) {
        return no;
    }
    if (test == ALWAYS) {
        return yes;
    }
    if ((yes == ALWAYS || yes == test) && (no == NEVER || no == test)) {
        return test;
    }
    const memo_key key = {test, yes, no};
    const condition known = memo_get(&store->choices, key);
    if (known != MEMO_ABSENT || !conditions_spend(store, 1)) {
        return known != MEMO_ABSENT ? known : NEVER;
    }
    const uint32_t later = MIN(first_variable(store, yes), first_variable(store, no));
    decision result = {.variable = MIN(first_variable(store, test), later)};
    const decision tests = split(store, test, result.variable);
    const decision yeses = split(store, yes, result.variable);
    const decision noes = split(store, no, result.variable);
    store->depth++;
    result.if_true = choose(store, tests.if_true, yeses.if_true, noes.if_true);
    result.if_false = choose(store, tests.if_false, yeses.if_false, noes.if_false);
    store->depth--;
    return memo_put(&store->choices, key, decide(store, result));
}

condition condition_variable(condition_store *store, uint32_t variable) {
    return decide(store, (decision){variable, ALWAYS, NEVER});
}

condition condition_not(condition_store *store, condition a) {
    return choose(store, a, NEVER, ALWAYS);
}

condition condition_and(condition_store *store, condition a, condition b) {
    return choose(store, a, b, NEVER);
}

condition condition_or(condition_store *store, condition a, condition b) {
    return choose(store, a, ALWAYS, b);
}

condition condition_substitute(condition_store *store, condition a, const condition *values,
                               uint32_t id) {
    const decision *decisions = store->decisions.items;
    size_t passed = 0;
    for (; a > ALWAYS && values[decisions[a].variable] == NEVER; passed++) {
        a = decisions[a].if_false; /* most steps cannot read a given character */
    }
    if (!conditions_spend(store, passed / PASSES_PER_WORK) || a <= ALWAYS) {
        return a;
    }
    const memo_key key = {a, id, 0};
    const condition known = memo_get(&store->substitutions, key);
    if (known != MEMO_ABSENT || !conditions_spend(store, 1)) {
        return known != MEMO_ABSENT ? known : NEVER;
    }
    const decision top = decisions[a];
    store->depth++;
    const condition yes = condition_substitute(store, top.if_true, values, id);
    const condition no = condition_substitute(store, top.if_false, values, id);
    store->depth--;
    return memo_put(&store->substitutions, key, choose(store, values[top.variable], yes, no));
}

bool condition_holds_for(const condition_store *store, condition a, uint32_t variable) {
    while (a > ALWAYS) {
        const decision top = store->decisions.items[a];
        a = top.variable == variable ? top.if_true : top.if_false;
    }
    return a == ALWAYS;
}
