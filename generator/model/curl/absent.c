/* Stands in for http.c in a build without libcurl. */
#include "model/http.h"

static const char absence[] = "--model needs libcurl, and this schemac was built without it";

http_client *http_open(arena *memory, const char *url, slice key, unsigned timeout_seconds,
                       const char **problem) {
    (void)memory, (void)url, (void)key, (void)timeout_seconds;
    *problem = absence;
    return NULL;
}

http_response http_post(http_client *client, arena *memory, slice json) {
    (void)client, (void)memory, (void)json;
    return (http_response){.failure = absence};
}
