#include "testing.h"

#include <schemac/unescape.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIECES = 200, LONGEST_PIECE = 12 };

/* Each text and its room end where their blocks do, for the sanitizers to guard. */
static void agrees_with_the_plain_copy(void **state) {
    static const char *const pieces[] = {"a",       "bcdefgh", "\xC3\xA9",      "\\\"",
                                         "\\\\",    "\\/",     "\\n",           "\\b",
                                         "\\u005C", "\\u20ac", "\\ud83d\\uDE00"};
    unsigned seed = 1;
    (void)state;
    for (int round = 0; round < 20000; round++) {
        char text[MOST_PIECES * LONGEST_PIECE + 1] = "x";
        char expected[sizeof text];
        char *end = text + 1;
        const size_t kinds = 1 + (size_t)round % (sizeof pieces / sizeof *pieces);
        for (int left = rand_r(&seed) % MOST_PIECES; left; left--) {
            end = stpcpy(end, pieces[(size_t)rand_r(&seed) % kinds]);
        }
        const size_t size = (size_t)(end - text);
        const size_t capacity = size + (size_t)rand_r(&seed) % 300;
        char *input = memcpy(malloc(size), text, size);
        char *room = malloc(capacity);
        const size_t needed = schemac_text_copy(schemac_span_of(text, size), expected, size);
        assert_int_equal(schemac_unescape(schemac_span_of(input, size), room, capacity), needed);
        assert_memory_equal(room, expected, needed);
        free(room);
        free(input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_the_plain_copy)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
