/* For each line of input, prints the bytes of stack that the call took, and its status. */
#include "board.h"
#include "call.h"

#include <string.h>

enum { WATCHED_WORDS = 10000 };

/* The deepest word that has lost the paint shows how far the call went. */
static schemac_status measure(const char *json, size_t size, size_t *bytes) {
    const uint32_t paint = 0xA5C3E187;
    schemac_context *const context = measured_context();
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (volatile uint32_t *word = top - WATCHED_WORDS; word < top; word++) {
        *word = paint;
    }
    const schemac_status status = CALL(json, size, context);
    const volatile uint32_t *deepest = top - WATCHED_WORDS;
    while (*deepest == paint) {
        deepest++;
    }
    *bytes = (size_t)(top - deepest) * sizeof *top;
    return status;
}

static void write_number(size_t number) {
    if (number >= 10) {
        write_number(number / 10);
    }
    board_write(&"0123456789"[number % 10], 1);
}

int main(void) {
    static char line[16384];
    for (size_t size; (size = board_read_line(line, sizeof line)) && size <= sizeof line;) {
        size_t bytes = 0;
        const char *const status = schemac_status_name(measure(line, size, &bytes));
        if (bytes > (WATCHED_WORDS - WATCHED_WORDS / 10) * sizeof(uint32_t)) {
            return 1; /* too near the end of the paint to be sure */
        }
        write_number(bytes);
        board_write(" ", 1);
        board_write(status, strlen(status));
        board_write("\n", 1);
    }
    return 0;
}
