/* Checks both methods, their emitted C and the regex format against Node's verdicts. */
#include "cases.h"

#include <schemac/formats/regex.h>

#include <err.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    size_t verdicts;
    size_t matches;
    size_t past_limit;
    size_t differences;
} tally;

static void report(tally *counts, const regexp_case *each, const char *what, schemac_span text) {
    counts->differences++;
    printf("\"%.*s\": %s \"%.*s\"\n", (int)schemac_span_size(each->spelled), each->spelled.begin,
           what, (int)schemac_span_size(text), text.begin);
}

static void compare_samples(tally *counts, const regexp_case *each, const pattern *compiled,
                            matcher *emitted) {
    for (size_t i = 0; i < each->samples.count; i++) {
        const sample expected = each->samples.items[i];
        counts->verdicts++;
        counts->matches += expected.matches;
        if (pattern_matches_span(compiled, expected.text) != expected.matches) {
            report(counts, each,
                   compiled->method == PATTERN_DFA ? "the DFA differs on" : "the NFA differs on",
                   expected.text);
        } else if (emitted && emitted(expected.text) != expected.matches) {
            report(counts, each, "the emitted C differs on", expected.text);
        }
    }
}

static void compare_case(tally *counts, const regexp_case *each, size_t number) {
    const bool is_regex = schemac_format_regex(each->spelled);
    if (each->mark == (is_regex ? BROKEN_PATTERN : VALID_PATTERN)) {
        report(counts, each, "the format differs on", each->spelled);
    }
    arena *memory = arena_new();
    for (int method = 0; method < METHOD_COUNT; method++) {
        pattern_fault fault;
        const pattern *compiled =
            pattern_compile_by(memory, each->source, (pattern_method)method, &fault);
        if (compiled && is_regex) {
            compare_samples(counts, each, compiled,
                            number < emitted_count ? emitted_matchers[number][method] : NULL);
        } else if (compiled) {
            report(counts, each, "only the format refuses", each->spelled);
        } else if (is_regex && strstr(fault.message, "linear time")) {
            counts->past_limit += method == PATTERN_DFA; /* the NFA alone refuses more */
        } else if (is_regex) {
            report(counts, each, "refused:", schemac_span_of(fault.message, strlen(fault.message)));
        }
    }
    arena_free(memory);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        errx(2, "usage: compare CASES");
    }
    arena *memory = arena_new();
    const case_list cases = cases_read(memory, argv[1]);
    tally counts = {0};
    for (size_t i = 0; i < cases.count; i++) {
        compare_case(&counts, &cases.items[i], i);
    }
    printf("%zu patterns, %zu past a limit; %zu verdicts, %zu of them matches; %zu differences\n",
           cases.count, counts.past_limit, counts.verdicts, counts.matches, counts.differences);
    arena_free(memory);
    const bool telling =
        counts.matches > counts.verdicts / 10 && counts.past_limit <= cases.count / 100;
    return counts.differences == 0 && telling ? 0 : 1;
}
