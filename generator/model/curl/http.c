#include "model/http.h"

#include "model/curl/library.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum { CONNECT_SECONDS = 15 };

struct http_client {
    libcurl curl;
    const char *url;
    struct curl_slist *headers;
    unsigned timeout_seconds;
    pthread_mutex_t lock; /* guards what follows */
    arena *memory;
    LIST(CURL *) idle; /* each keeps its connection open */
};

/* What one request gathers. */
typedef struct {
    const libcurl *curl;
    buffer body;
    double wait_seconds;
    double wait_milliseconds;
    char error[CURL_ERROR_SIZE];
} transfer;

static void close_client(void *resource) {
    http_client *client = resource;
    for (size_t i = 0; i < client->idle.count; i++) {
        client->curl.easy_cleanup(client->idle.items[i]);
    }
    client->curl.slist_free_all(client->headers);
    arena_free(client->memory);
}

static void add_header(http_client *client, const char *header) {
    client->headers = client->curl.slist_append(client->headers, header);
}

http_client *http_open(arena *memory, const char *url, slice key, unsigned timeout_seconds,
                       const char **problem) {
    http_client *client = ARENA_NEW(memory, http_client);
    *client = (http_client){
        .url = url, .timeout_seconds = timeout_seconds, .lock = PTHREAD_MUTEX_INITIALIZER};
    const char *cause = libcurl_load(&client->curl);
    if (cause) {
        *problem = arena_printf(memory, "--model needs libcurl: %s", cause);
        return NULL;
    }
    client->memory = arena_new();
    arena_adopt(memory, client, close_client);
    add_header(client, "Content-Type: application/json");
    add_header(client, "Accept: application/json");
    add_header(client, "Expect:"); /* or a large request waits for a go-ahead that may not come */
    if (key.size) {
        add_header(client, arena_printf(memory, "Authorization: Bearer %s", key.data));
    }
    return client;
}

static size_t take_body(const char *bytes, size_t size, size_t count, void *context) {
    transfer *gathered = context;
    if (gathered->body.size + size * count > HTTP_MAX_BODY_SIZE) {
        return 0;
    }
    buffer_append(&gathered->body, (slice){bytes, size * count});
    return size * count;
}

/* NULL if the header has another name. */
static const char *value_of(const char *header, const char *name) {
    return strncasecmp(header, name, strlen(name)) == 0 ? header + strlen(name) : NULL;
}

/* Negative if `value` is anything but a number. */
static double number_in(const char *value) {
    char *rest = NULL;
    const double number = strtod(value, &rest);
    return rest > value && !rest[strspn(rest, " \t\r\n")] && number >= 0 ? number : -1;
}

static double seconds_until(const libcurl *curl, const char *date) {
    const time_t then = curl->getdate(date, NULL);
    return then < 0 ? -1 : difftime(then, time(NULL));
}

static size_t take_header(const char *bytes, size_t size, size_t count, void *context) {
    transfer *gathered = context;
    const char *header = slice_copy(gathered->body.memory, (slice){bytes, size * count}).data;
    const char *milliseconds = value_of(header, "retry-after-ms:");
    const char *after = value_of(header, "retry-after:");
    if (milliseconds) {
        gathered->wait_milliseconds = number_in(milliseconds);
    } else if (after) {
        const double seconds = number_in(after);
        gathered->wait_seconds = seconds < 0 ? seconds_until(gathered->curl, after) : seconds;
    }
    return size * count;
}

static CURL *borrow_handle(http_client *client) {
    pthread_mutex_lock(&client->lock);
    CURL *handle =
        client->idle.count ? client->idle.items[--client->idle.count] : client->curl.easy_init();
    pthread_mutex_unlock(&client->lock);
    return handle;
}

static void return_handle(http_client *client, CURL *handle) {
    client->curl.easy_setopt(handle, CURLOPT_ERRORBUFFER, NULL);
    client->curl.easy_setopt(handle, CURLOPT_HEADERFUNCTION, NULL);
    client->curl.easy_setopt(handle, CURLOPT_HEADERDATA, NULL);
    pthread_mutex_lock(&client->lock);
    LIST_PUSH(client->memory, client->idle, handle);
    pthread_mutex_unlock(&client->lock);
}

static CURLcode perform(const http_client *client, CURL *handle, slice json, transfer *gathered) {
    const libcurl *curl = &client->curl;
    curl->easy_setopt(handle, CURLOPT_URL, client->url);
    curl->easy_setopt(handle, CURLOPT_HTTPHEADER, client->headers);
    curl->easy_setopt(handle, CURLOPT_USERAGENT, "schemac");
    curl->easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl->easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl->easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl->easy_setopt(handle, CURLOPT_TIMEOUT, (long)client->timeout_seconds);
    curl->easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)json.size);
    curl->easy_setopt(handle, CURLOPT_POSTFIELDS, json.data);
    curl->easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_body);
    curl->easy_setopt(handle, CURLOPT_WRITEDATA, gathered);
    curl->easy_setopt(handle, CURLOPT_HEADERFUNCTION, take_header);
    curl->easy_setopt(handle, CURLOPT_HEADERDATA, gathered);
    curl->easy_setopt(handle, CURLOPT_ERRORBUFFER, gathered->error);
    return curl->easy_perform(handle);
}

static http_response failure_of(const transfer *gathered, CURLcode code) {
    arena *memory = gathered->body.memory;
    if (code == CURLE_WRITE_ERROR) {
        return (http_response){
            .failure = arena_printf(memory, "its reply is larger than the limit of %d MiB",
                                    HTTP_MAX_BODY_SIZE >> 20)};
    }
    const char *cause = *gathered->error ? gathered->error : gathered->curl->easy_strerror(code);
    const char *advice = code == CURLE_OPERATION_TIMEDOUT ? " (see --timeout)" : "";
    return (http_response){.failure = arena_printf(memory, "%s%s", cause, advice),
                           .may_pass = code != CURLE_URL_MALFORMAT &&
                                       code != CURLE_PEER_FAILED_VERIFICATION,
                           .retry_after = -1};
}

static http_response response_of(const transfer *gathered, CURL *handle) {
    http_response response = {.body = buffer_slice(&gathered->body),
                              .retry_after = gathered->wait_milliseconds < 0
                                                 ? gathered->wait_seconds
                                                 : gathered->wait_milliseconds / 1000};
    char *redirect = NULL;
    gathered->curl->easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &response.status);
    gathered->curl->easy_getinfo(handle, CURLINFO_REDIRECT_URL, &redirect);
    response.redirect =
        redirect ? slice_copy(gathered->body.memory, slice_of(redirect)).data : NULL;
    return response;
}

http_response http_post(http_client *client, arena *memory, slice json) {
    transfer gathered = {&client->curl, buffer_new(memory), -1, -1, ""};
    CURL *handle = borrow_handle(client);
    if (!handle) {
        return failure_of(&gathered, CURLE_FAILED_INIT);
    }
    const CURLcode code = perform(client, handle, json, &gathered);
    const http_response response =
        code == CURLE_OK ? response_of(&gathered, handle) : failure_of(&gathered, code);
    return_handle(client, handle);
    return response;
}
