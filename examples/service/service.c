/* A service that reads one order from each line of standard input, and accepts it or says why not.
 */
#include "order.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ERRORS = 8, ERROR_TEXT_SIZE = 2048 };

static void answer(size_t number, const char *message, size_t size) {
    schemac_error errors[MOST_ERRORS];
    char text[ERROR_TEXT_SIZE];
    schemac_context context = {0};
    schemac_keep_errors(&context, errors, MOST_ERRORS, text, sizeof text);

    const schemac_status status = order_validate(message, size, &context);
    if (status == SCHEMAC_OK) {
        printf("message %zu: accepted\n", number);
        return;
    }
    printf("message %zu: refused as %s\n", number, schemac_status_name(status));
    for (size_t i = 0; i < context.error_count; i++) {
        const char *place = errors[i].instance_location;
        printf("  %s%s%s\n", place, *place ? ": " : "", errors[i].message);
    }
}

int main(void) {
    char *line = NULL;
    size_t capacity = 0;
    ssize_t size;
    for (size_t number = 1; (size = getline(&line, &capacity, stdin)) >= 0; number++) {
        answer(number, line, (size_t)size);
        (void)fflush(stdout);
    }
    free(line);
    return ferror(stdin) || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
