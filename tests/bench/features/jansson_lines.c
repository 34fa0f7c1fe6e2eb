/* Parses each line of standard input with jansson: the peer of `schemac infer --lines`. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char *line = NULL;
    size_t room = 0;
    int failed = 0;
    for (ssize_t size; (size = getline(&line, &room, stdin)) > 0;) {
        json_auto_t *value = json_loadb(line, (size_t)size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
        failed |= !value;
    }
    free(line);
    return failed;
}
