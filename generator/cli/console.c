#include "cli/console.h"

#include "cli/files.h"
#include "cli/quote.h"
#include "cli/request.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool console_has_colour(FILE *stream) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

void console_write(slice results) {
    if (!write_all(STDOUT_FILENO, results)) {
        if (errno != EPIPE) { /* a reader such as `head` leaves on purpose */
            console_cannot("write to", "standard output");
        }
        _exit(STATUS_TROUBLE);
    }
}

__attribute__((format(printf, 2, 0))) static void say(const char *level, const char *format,
                                                      va_list arguments) {
    (void)fprintf(stderr, "schemac: %s: ", level);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

void console_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("error", format, arguments);
    va_end(arguments);
}

void console_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("warning", format, arguments);
    va_end(arguments);
}

bool console_cannot(const char *action, const char *path) {
    const int reason = errno;
    buffer name = buffer_new(arena_new());
    quote_for_terminal(&name, slice_of(path));
    console_error("cannot %s %s: %s", action, name.data, strerror(reason));
    arena_free(name.memory);
    return false;
}
