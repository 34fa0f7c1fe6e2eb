#include "model/service.h"

#include "model/key.h"

#include <string.h>
#include <strings.h>
#include <time.h>

enum { DEFAULT_TIMEOUT_SECONDS = 300, RETRIES = 2, LONGEST_WAIT_SECONDS = 120 };
enum { HTTP_BAD_REQUEST = 400, HTTP_UNPROCESSABLE = 422, LONGEST_COMPLAINT = 1000 };

static const double first_wait_seconds = 0.5;

/* The path goes before a query, such as Azure's api-version. */
static const char *completions_url(arena *memory, const char *endpoint) {
    static const char path[] = "/chat/completions";
    const char *query = endpoint + strcspn(endpoint, "?#");
    const char *end = query;
    while (end[-1] == '/') {
        end--;
    }
    const size_t size = (size_t)(end - endpoint);
    const bool whole = size > strlen(path) && strncmp(end - strlen(path), path, strlen(path)) == 0;
    return arena_printf(memory, "%.*s%s%s", (int)size, endpoint, whole ? "" : path, query);
}

static bool is_web_address(const char *url) {
    return strncasecmp(url, "http://", strlen("http://")) == 0 ||
           strncasecmp(url, "https://", strlen("https://")) == 0;
}

chat_model *chat_open(arena *memory, const char *endpoint, const char *name,
                      unsigned timeout_seconds, const char **problem) {
    chat_model *model = ARENA_NEW(memory, chat_model);
    model->name = slice_of(name);
    if (!is_web_address(endpoint)) {
        *problem = "--endpoint takes a URL that starts with http:// or https://";
    } else if (!key_read(memory, &model->key)) {
        *problem = "SCHEMAC_API_KEY must be one line of ASCII";
    } else {
        model->client =
            http_open(memory, completions_url(memory, endpoint), model->key,
                      timeout_seconds ? timeout_seconds : DEFAULT_TIMEOUT_SECONDS, problem);
    }
    return model->client ? model : NULL;
}

/* Written as text, which keeps the schema's numbers exact. Strict mode would refuse most schemas,
 * and the answer is checked anyway. */
static void write_response_format(buffer *out, slice answer_schema) {
    buffer_puts(out, ",\"response_format\":{\"type\":");
    if (answer_schema.size) {
        buffer_puts(out, "\"json_schema\",\"json_schema\":{\"name\":\"answer\",\"schema\":");
        buffer_append(out, answer_schema);
        buffer_puts(out, "}}");
    } else {
        buffer_puts(out, "\"json_object\"}");
    }
}

static bool turns_down_format(const http_response *response) {
    return (response->status == HTTP_BAD_REQUEST || response->status == HTTP_UNPROCESSABLE) &&
           (strstr(response->body.data, "response_format") ||
            strstr(response->body.data, "json_schema"));
}

static http_response post(chat_model *model, arena *memory, slice messages, slice answer_schema) {
    const bool with_format = !model->lacks_response_format;
    buffer body = buffer_new(memory);
    buffer_puts(&body, "{\"model\":");
    buffer_json_string(&body, model->name);
    buffer_printf(&body, ",\"messages\":[%s]", messages.data);
    if (with_format) {
        write_response_format(&body, answer_schema);
    }
    buffer_putc(&body, '}');
    const http_response response = http_post(model->client, memory, buffer_slice(&body));
    if (with_format && turns_down_format(&response)) {
        model->lacks_response_format = true;
        return post(model, memory, messages, answer_schema);
    }
    return response;
}

static void pause_for(double seconds) {
    const time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

/* Hides the key first, so that the cut leaves no half of it. */
static reply fit_to_show(const chat_model *model, arena *memory, reply got, const char *remark) {
    const char *text = key_hidden(memory, model->key, got.text.data);
    size_t size = strnlen(text, LONGEST_COMPLAINT);
    while (size && (text[size] & 0xC0) == 0x80) {
        size--;
    }
    got.text = slice_of(
        arena_printf(memory, "%.*s%s%s", (int)size, text, text[size] ? "..." : "", remark));
    return got;
}

reply service_complete(chat_model *model, arena *memory, slice messages, slice answer_schema) {
    for (unsigned retries = 0;; retries++) {
        const http_response response = post(model, memory, messages, answer_schema);
        const reply got = reply_of(memory, &response);
        if (got.kind == REPLY_WHOLE) {
            return got;
        }
        if (!got.may_pass) {
            return fit_to_show(model, memory, got, "");
        }
        if (retries == RETRIES) {
            return fit_to_show(model, memory, got,
                               arena_printf(memory, " (tried %d times)", RETRIES + 1));
        }
        const double wait = response.retry_after;
        if (wait > LONGEST_WAIT_SECONDS) {
            return fit_to_show(model, memory, got,
                               arena_printf(memory, " (it asks for a wait of %.0f s)", wait));
        }
        pause_for(wait < 0 ? first_wait_seconds * (1U << retries) : wait);
    }
}
