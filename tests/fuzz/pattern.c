/* A pattern, and then a text on each further line. Both kinds of automaton must agree. */
#include "fuzz.h"

#include "pattern/compiled.h"

#include <string.h>

static slice take_line(slice *rest) {
    const char *end = memchr(rest->data, '\n', rest->size);
    const slice line = {rest->data, end ? (size_t)(end - rest->data) : rest->size};
    const size_t taken = line.size + (end != NULL);
    *rest = (slice){rest->data + taken, rest->size - taken};
    return line;
}

static void compare(arena *memory, const pattern *chosen, const pattern *by_nfa, slice text) {
    schemac_span spelled;
    fuzz_spell(memory, text, &spelled);
    const bool matches = pattern_matches_span(chosen, spelled);
    REQUIRE(matches || !pattern_matches_all(chosen));
    REQUIRE(!matches || patterns_may_overlap(chosen, chosen));
    REQUIRE(matches == pattern_matches_span(chosen, fuzz_escape(memory, spelled)));
    REQUIRE(!by_nfa || matches == pattern_matches_span(by_nfa, spelled));
}

void fuzz(arena *memory, slice input) {
    schemac_span whole;
    if (!fuzz_spell(memory, input, &whole)) {
        return;
    }
    const slice source = take_line(&input);
    pattern_fault fault;
    const pattern *chosen = pattern_compile(memory, source, &fault);
    if (!chosen) {
        REQUIRE(*fault.message && fault.offset <= source.size);
        return;
    }
    buffer code = buffer_new(memory);
    pattern_emit(&code, chosen, "matches");
    const pattern *by_nfa = pattern_compile_by(memory, source, PATTERN_NFA, &fault);
    while (input.size) {
        compare(memory, chosen, by_nfa, take_line(&input));
    }
}
