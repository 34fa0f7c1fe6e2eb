/* Counts the results, sets the known misses apart, and prints the others. */
#include "json.h"
#include "stages.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_MISS = 700, LONGEST_DOCUMENT = 160 };

typedef struct {
    const test_run *run;
    span_list known_misses;
    size_t tests;
    size_t passed;
    size_t known;
    size_t refused;
    size_t failures;
} tally;

static bool entry_says(const tally *count, schemac_span entry, const char *key, const char *text) {
    const slice stated = json_text(count->run->memory, json_member(entry, key));
    return !stated.data || slice_is(stated, text);
}

/* An entry names part of a path, and may narrow that to a group and a test. */
static bool is_known(const tally *count, const group *of, const test_case *test) {
    for (size_t i = 0; i < count->known_misses.count; i++) {
        const schemac_span entry = count->known_misses.items[i];
        const char *file = json_text(count->run->memory, json_member(entry, "file")).data;
        if (strstr(of->file, file) && entry_says(count, entry, "group", of->description) &&
            entry_says(count, entry, "test", test->description)) {
            return true;
        }
    }
    return false;
}

static void print_miss(const tally *count, const group *of, const test_case *test,
                       const char *miss) {
    if (count->failures + count->refused >= count->run->shown) {
        return;
    }
    printf("%s: %s [%s]\n", of->file, of->description, of->name);
    if (test) {
        const size_t size = test->text.size;
        printf("    %s: %.*s\n", test->description,
               (int)(size < LONGEST_DOCUMENT ? size : LONGEST_DOCUMENT), test->text.data);
    }
    printf("    %.*s\n", LONGEST_MISS, miss);
}

static void fail(tally *count, const group *of, const test_case *test, const char *miss) {
    print_miss(count, of, test, miss);
    count->failures++;
}

static void count_test(tally *count, const group *of, const test_case *test) {
    const bool known = is_known(count, of, test);
    if (known && test->miss) {
        count->known++;
    } else if (known) {
        fail(count, of, test, "passes, but is listed as a known miss");
    } else if (test->miss) {
        fail(count, of, test, test->miss);
    } else {
        count->passed++;
    }
}

static void count_group(tally *count, const group *of) {
    const test_case whole_group = {.description = ""};
    count->tests += of->tests.count;
    if (of->refused && is_known(count, of, &whole_group)) {
        count->known += of->tests.count;
    } else if (of->refused) {
        print_miss(count, of, NULL, of->miss);
        count->refused++;
    } else if (of->miss) {
        fail(count, of, NULL, of->miss);
    } else if (of->refusal && of->tests.count > 0) {
        fail(count, of, NULL, "a schema that is to be refused cannot have tests");
    } else {
        for (size_t i = 0; i < of->tests.count; i++) {
            count_test(count, of, &of->tests.items[i]);
        }
    }
}

bool report_all(const test_run *run) {
    tally count = {.run = run};
    if (run->known_misses) {
        count.known_misses = json_items(run->memory, json_read(run->memory, run->known_misses));
    }
    for (size_t i = 0; i < run->groups.count; i++) {
        count_group(&count, &run->groups.items[i]);
    }
    printf("%zu of %zu tests passed, %zu known misses, %zu failures; %zu of %zu schemas refused\n",
           count.passed, count.tests, count.known, count.failures, count.refused,
           run->groups.count);
    return count.failures == 0 &&
           (double)count.refused * 100 <= run->may_refuse * (double)run->groups.count;
}
