/* Prints the C that the generator emits for the first cases of a file, by both methods. */
#include "cases.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* Gives the function's name, or "NULL" for a pattern that is refused. */
static const char *emit_matcher(buffer *out, slice source, pattern_method method, size_t number) {
    pattern_fault fault;
    const pattern *compiled = pattern_compile_by(out->memory, source, method, &fault);
    if (!compiled) {
        return "NULL";
    }
    const char *name = arena_printf(out->memory, "case_%zu_by_%d", number, (int)method);
    buffer_printf(out, "\n#include <%s>\n", pattern_header(compiled));
    pattern_emit(out, compiled, name);
    return name;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        errx(2, "usage: emit_matchers CASES COUNT");
    }
    arena *memory = arena_new();
    const case_list cases = cases_read(memory, argv[1]);
    const size_t wanted = strtoul(argv[2], NULL, 10);
    buffer code = buffer_new(memory);
    buffer rows = buffer_new(memory);
    size_t count = 0;
    for (; count < wanted && count < cases.count; count++) {
        const char *by_dfa = emit_matcher(&code, cases.items[count].source, PATTERN_DFA, count);
        const char *by_nfa = emit_matcher(&code, cases.items[count].source, PATTERN_NFA, count);
        buffer_printf(&rows, "    {%s, %s},\n", by_dfa, by_nfa);
    }
    printf("%s\nbool (*const emitted_matchers[][2])(schemac_span) = {\n%s};\n"
           "const size_t emitted_count = %zu;\n",
           code.data, rows.data, count);
    arena_free(memory);
    return fflush(stdout) != 0;
}
