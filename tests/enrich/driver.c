/* Calls subject_enrich or subject_merge for properties.mjs, and checks what holds for any call.
 *
 * Standard input has three texts for each call, each ended by a NUL: the record, a domain that is
 * empty for subject_enrich, and the answer. Standard output gets three: the status, how many calls
 * it took to find the room, and the text. Each buffer is exactly as large as is said. */
#include <schemac/enrich.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

schemac_status subject_validate(const char *json, size_t size, schemac_context *context);
schemac_status subject_enrich(const char *json, size_t size, schemac_enrichment *result,
                              schemac_context *context);
schemac_status subject_merge(const char *json, size_t size, const char *domain, const char *answer,
                             size_t answer_size, schemac_enrichment *result,
                             schemac_context *context);

enum { ENTRIES = 8, TEXT_SIZE = 512 };

typedef struct {
    char *data;
    size_t size;
} text;

typedef struct {
    text record;
    const char *domain;
    text answer;
} call;

typedef struct {
    schemac_status status;
    schemac_enrichment result;
    unsigned tries;
} outcome;

static void require(bool holds, const char *property, const call *made) {
    if (!holds) {
        (void)fprintf(stderr, "broken: %s\nrecord: %.*s\nanswer: %.*s\n", property,
                      (int)made->record.size, made->record.data, (int)made->answer.size,
                      made->answer.data);
        exit(1);
    }
}

static outcome run(const call *made, schemac_findings *findings, schemac_context *context) {
    outcome got = {.result = {.findings = findings, .await_answers = *made->domain}};
    do {
        free(got.result.text);
        got.result.capacity = got.result.size;
        got.result.text = got.result.size ? malloc(got.result.size) : NULL;
        got.status =
            *made->domain
                ? subject_merge(made->record.data, made->record.size, made->domain,
                                made->answer.data, made->answer.size, &got.result, context)
                : subject_enrich(made->record.data, made->record.size, &got.result, context);
        got.tries++;
    } while (got.status == SCHEMAC_LIMIT && got.result.size > got.result.capacity);
    return got;
}

static bool is_same(const outcome *a, const outcome *b) {
    return a->status == b->status && a->result.partial == b->result.partial &&
           a->result.size == b->result.size &&
           (!a->result.size || memcmp(a->result.text, b->result.text, a->result.size) == 0);
}

static void check_with_report(const call *made, const outcome *plain) {
    schemac_change changes[ENTRIES];
    schemac_gap gaps[ENTRIES];
    schemac_error errors[ENTRIES];
    char paths[TEXT_SIZE];
    char messages[TEXT_SIZE];
    schemac_findings findings = {changes, ENTRIES, gaps, ENTRIES, paths, TEXT_SIZE, 0, 0, false};
    schemac_context context = {0};
    schemac_keep_errors(&context, errors, ENTRIES, messages, TEXT_SIZE);
    const outcome reported = run(made, &findings, &context);
    require(reported.status == plain->status && (plain->status || is_same(plain, &reported)),
            "a report does not change the result", made);
    require(!context.error_count == !reported.status, "a failure, and only that, has errors", made);
    for (size_t i = 0; i < context.error_count; i++) {
        require(errors[i].offset <= (*made->domain ? made->answer : made->record).size,
                "offsets point into the input", made);
    }
    free(reported.result.text);
}

static void check_success(const call *made, const outcome *first) {
    const text enriched = {first->result.text, first->result.size};
    require(subject_validate(enriched.data, enriched.size, NULL) == SCHEMAC_OK,
            "success implies that the validator passes", made);
    if (!*made->domain) {
        const outcome second = run(&(call){enriched, "", made->answer}, NULL, NULL);
        require(is_same(first, &second), "enriching twice equals enriching once", made);
        free(second.result.text);
    }
}

/* Without its NUL, unless `terminated`. `data` is NULL at the end of the input. */
static text next_text(bool terminated) {
    char *line = NULL;
    size_t capacity = 0;
    const ssize_t size = getdelim(&line, &capacity, '\0', stdin);
    text next = {NULL, size > 0 ? (size_t)size - 1 : 0};
    if (size > 0) {
        const size_t kept = next.size + (terminated || !next.size);
        next.data = memcpy(malloc(kept), line, kept);
    }
    free(line);
    return next;
}

int main(void) {
    for (text record; (record = next_text(false)).data;) {
        const text domain = next_text(true);
        const call made = {record, domain.data ? domain.data : "", next_text(false)};
        const outcome got = run(&made, NULL, NULL);
        check_with_report(&made, &got);
        if (got.status == SCHEMAC_OK) {
            check_success(&made, &got);
        }
        printf("%s%c%u%c%.*s%c", got.result.partial ? "partial" : schemac_status_name(got.status),
               0, got.tries, 0, (int)got.result.size, got.result.size ? got.result.text : "", 0);
        free(got.result.text);
        free(record.data);
        free(domain.data);
        free(made.answer.data);
    }
    return 0;
}
