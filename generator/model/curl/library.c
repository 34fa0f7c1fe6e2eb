#include "model/curl/library.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

/* ISO C has no cast from dlsym's result to a function. */
static bool find_function(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address;
}

const char *libcurl_load(libcurl *curl) {
    void *library = dlopen("libcurl.so.4", RTLD_LAZY);
#define FIND(name) &&find_function(library, "curl_" #name, &curl->name)
    if (!(library CURL_FUNCTIONS(FIND))) {
        return dlerror();
    }
    const CURLcode code = curl->global_init(CURL_GLOBAL_DEFAULT);
    return code == CURLE_OK ? NULL : curl->easy_strerror(code);
}
