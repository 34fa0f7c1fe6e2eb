/* Takes a partial company record to a full one, with one answer for each domain:
 *
 *     complete lead.json registry registry.json finance finance.json
 *
 * A real program would get the answers from a model, a database or a person. */
#include "company.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 8192, ENTRIES = 32 };

typedef struct {
    char text[TEXT_SIZE];
    size_t size;
} json;

static schemac_change changes[ENTRIES];
static schemac_gap gaps[ENTRIES];
static schemac_error errors[ENTRIES];
static char paths[TEXT_SIZE];
static char messages[TEXT_SIZE];

static json read_file(const char *path) {
    json read = {.size = 0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(2);
    }
    read.size = fread(read.text, 1, sizeof read.text, file);
    (void)fclose(file);
    return read;
}

static void print_changes(const char *step, const schemac_findings *findings) {
    for (size_t i = 0; i < findings->change_count; i++) {
        printf("%s: %s: %s %s\n", step, changes[i].path, changes[i].inferred,
               schemac_action_name(changes[i].action));
    }
}

static void print_gaps(const char *step, const schemac_findings *findings) {
    for (size_t i = 0; i < findings->gap_count; i++) {
        printf("%s: %s: gap for %s\n", step, gaps[i].path, gaps[i].domain ? gaps[i].domain : "us");
    }
}

static int fail(const char *step, schemac_status status, const schemac_context *context) {
    printf("%s: %s\n", step, schemac_status_name(status));
    for (size_t i = 0; i < context->error_count; i++) {
        printf("  %s: %s\n", errors[i].instance_location, errors[i].message);
    }
    return 1;
}

int main(int count, char **words) {
    if (count < 2 || count % 2) {
        (void)fputs("usage: complete RECORD [DOMAIN ANSWER]...\n", stderr);
        return 2;
    }
    schemac_context context = {0};
    schemac_keep_errors(&context, errors, ENTRIES, messages, sizeof messages);
    schemac_findings findings = {.changes = changes,
                                 .change_capacity = ENTRIES,
                                 .gaps = gaps,
                                 .gap_capacity = ENTRIES,
                                 .text = paths,
                                 .text_capacity = sizeof paths};
    json record = read_file(words[1]);
    json next;
    schemac_enrichment result = {.text = next.text, .capacity = TEXT_SIZE, .findings = &findings};

    /* Repair what is there. The defaults wait, so that they do not pre-empt an answer. */
    result.await_answers = true;
    schemac_status status = company_enrich(record.text, record.size, &result, &context);
    if (status != SCHEMAC_OK && !result.partial) {
        return fail("record", status, &context);
    }
    print_changes("record", &findings);
    print_gaps("record", &findings);

    for (int i = 2; i < count; i += 2) {
        const json answer = read_file(words[i + 1]);
        record = next;
        status = company_merge(record.text, result.size, words[i], answer.text, answer.size,
                               &result, &context);
        if (status != SCHEMAC_OK && !result.partial) {
            return fail(words[i], status, &context);
        }
        print_changes(words[i], &findings);
    }

    /* The defaults that are left. */
    record = next;
    result.await_answers = false;
    status = company_enrich(record.text, result.size, &result, &context);
    if (status != SCHEMAC_OK) {
        return fail("result", status, &context);
    }
    print_changes("result", &findings);
    print_gaps("result", &findings);
    printf("%.*s\n", (int)result.size, result.text);
    return 0;
}
