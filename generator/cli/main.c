/* The schemac program: one job, on a deep stack. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/process.h"
#include "load/diagnostics.h"
#include "lower/lower.h"

#include <string.h>

/* The stages recurse along chains of constraints, and sanitizers make frames several times larger.
 * Only the part that is used takes memory. */
enum { STACK_PER_CONSTRAINT = 16 * 1024, STACK_SIZE = MAX_CHAIN_LENGTH * STACK_PER_CONSTRAINT };

typedef struct {
    int count;
    char **arguments;
    sigset_t signals;
    exit_status status;
} invocation;

static void *run_job(void *argument) {
    invocation *call = argument;
    signals_restore(&call->signals);
    arena *memory = arena_new();
    job work = {.memory = memory, .diagnostics = diagnostics_new(memory)};
    call->status = commands_run(&work, call->count, call->arguments);
    arena_free(memory);
    return NULL;
}

int main(int count, char **arguments) {
    /* A closed pipe and a cap on file size then fail the write, which is handled. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)signal(SIGCHLD, SIG_DFL); /* or a parent that ignores it hides the compiler's status */

    /* Signals go to the job's thread alone, which knows when to put them off. */
    invocation call = {count, arguments, signals_hold(), STATUS_TROUBLE};
    pthread_t thread;
    const int error = thread_start(&thread, STACK_SIZE, run_job, &call);
    if (error) {
        console_error("cannot reserve a stack of %d MiB: %s", STACK_SIZE >> 20, strerror(error));
    } else {
        pthread_join(thread, NULL);
    }
    return (int)call.status;
}
