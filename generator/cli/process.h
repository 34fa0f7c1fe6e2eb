/* Threads, signals and child processes. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include <pthread.h>
#include <signal.h>
#include <stddef.h>

/* Gives 0, or an error number. */
int thread_start(pthread_t *thread, size_t stack_size, void *(*run)(void *), void *argument);

/* Puts off Ctrl-C and its like in this thread, while there are temporary files to clear away. */
sigset_t signals_hold(void);
void signals_restore(const sigset_t *before);

/* Runs a program from the PATH, with no shell and no input, and with its output on standard error.
 * Gives 0 and sets `*wait_status`, or gives an error number if it could not be started. */
int process_run(char *const *arguments, int *wait_status);

#endif
