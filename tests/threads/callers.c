/* Several threads judge the same documents at once, from the first call on. Each has a context of
 * its own. The arguments are valid documents, and are judged whole and cut short. */
#include <schemac/schemac.h>

#include <pthread.h>
#include <string.h>

schemac_status keywords_validate(const char *json, size_t size, schemac_context *context);

enum { THREADS = 4, ROUNDS = 50 };

static bool judges_rightly(const char *document, schemac_context *context) {
    static const char invalid[] = "{\"set\": [1, 1.0], \"shape\": {\"kind\": \"circle\"}}";
    return keywords_validate(document, strlen(document), NULL) == SCHEMAC_OK &&
           keywords_validate(document, strlen(document) - 1, context) == SCHEMAC_MALFORMED &&
           keywords_validate(invalid, strlen(invalid), context) == SCHEMAC_INVALID &&
           context->error_count == 2 && strcmp(context->errors[1].instance_location, "/shape") == 0;
}

/* Gives the document that was misjudged, or NULL. */
static void *judge_all(void *documents) {
    schemac_error errors[2];
    char text[1024];
    schemac_context context = {0};
    schemac_keep_errors(&context, errors, 2, text, sizeof text);
    for (int round = 0; round < ROUNDS; round++) {
        for (char **each = documents; *each; each++) {
            if (!judges_rightly(*each, &context)) {
                return *each;
            }
        }
    }
    return NULL;
}

int main(int count, char **arguments) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        if (pthread_create(&threads[i], NULL, judge_all, arguments + 1) != 0) {
            return 2;
        }
    }
    bool passed = count > 1;
    for (int i = 0; i < THREADS; i++) {
        void *misjudged;
        passed &= pthread_join(threads[i], &misjudged) == 0 && !misjudged;
    }
    return !passed;
}
