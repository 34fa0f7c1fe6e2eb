/* PLACEHOLDER */
#include "cli/request.h"

exit_status run_infer(job *work, const request *asked) {
    (void)work;
    (void)asked;
    return STATUS_TROUBLE;
}
