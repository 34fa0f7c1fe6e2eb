/* Posts JSON to one address, from any number of threads. Redirects are never followed, so that
 * neither the key nor the data can go anywhere else. */
#ifndef MODEL_HTTP_H
#define MODEL_HTTP_H

#include "base/text.h"

enum { HTTP_MAX_BODY_SIZE = 16 << 20 };

typedef struct http_client http_client;

typedef struct {
    long status;          /* 0 if no whole response came */
    const char *failure;  /* then why not */
    bool may_pass;        /* and whether another try could do better */
    slice body;           /* followed by a NUL */
    const char *redirect; /* where the service points to, or NULL */
    double retry_after;   /* the seconds that it asks to wait; negative if it does not say */
} http_response;

/* `key` is a bearer token, or empty. Gives NULL and a `*problem` if libcurl cannot be had. */
http_client *http_open(arena *memory, const char *url, slice key, unsigned timeout_seconds,
                       const char **problem);

http_response http_post(http_client *client, arena *memory, slice json);

#endif
