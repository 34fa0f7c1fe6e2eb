/* libcurl, loaded on demand. Linked in, it and the thirty libraries that it needs would be loaded
 * at the start of every command, which takes longer than validating a file. */
#ifndef MODEL_CURL_LIBRARY_H
#define MODEL_CURL_LIBRARY_H

#include <curl/curl.h>

#define CURL_FUNCTIONS(EACH)                                                                       \
    EACH(global_init)                                                                              \
    EACH(easy_init)                                                                                \
    EACH(easy_setopt)                                                                              \
    EACH(easy_perform)                                                                             \
    EACH(easy_getinfo)                                                                             \
    EACH(easy_strerror)                                                                            \
    EACH(easy_cleanup)                                                                             \
    EACH(getdate)                                                                                  \
    EACH(slist_append)                                                                             \
    EACH(slist_free_all)

typedef struct {
#define DECLARE(name) __typeof__(curl_##name) *(name);
    CURL_FUNCTIONS(DECLARE)
#undef DECLARE
} libcurl;

/* Gives why it cannot be loaded, or NULL. */
const char *libcurl_load(libcurl *curl);

#endif
