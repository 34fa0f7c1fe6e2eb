#include <schemac/report.h>

#include <schemac/compiler.h>

enum { TEXTS_IN_ERROR = 3, LONGEST_JSON = 80 };

schemac_span schemac_span_of_string(const char *string) {
    schemac_span span = {string, string};
    while (*span.end) {
        span.end++;
    }
    return span;
}

schemac_report schemac_report_to(schemac_context *context) {
    const schemac_report report = {
        context, context->text, context->text_capacity, false, {NULL, 0, NULL, 0, NULL, 0}};
    return report;
}

/* Whole or not at all, so that what is cut is still UTF-8. */
SCHEMAC_NOINLINE static void say_bytes(schemac_report *report, const char *bytes, size_t size) {
    report->cut |= size > report->left;
    if (!report->cut) {
        schemac_copy(report->next, bytes, size);
        report->next += size;
        report->left -= size;
    }
}

/* Says the plain bytes at `at`, as far as they fit, and gives what is left. A NUL ends them too. */
static const char *say_plain(schemac_report *report, const char *at, size_t most, char stop) {
    char *const next = report->next;
    size_t size = 0;
    most = report->cut ? 0 : most < report->left ? most : report->left;
    for (char byte; size < most && (signed char)(byte = at[size]) > 0 && byte != stop; size++) {
        next[size] = byte;
    }
    report->next += size;
    report->left -= size;
    return at + size;
}

static void say_code_point(schemac_report *report, uint32_t code_point) {
    if (code_point < 0x80 && report->left && !report->cut) {
        *report->next++ = (char)code_point;
        report->left--;
        return;
    }
    char bytes[4];
    say_bytes(report, bytes, schemac_utf8_encode(code_point, bytes));
}

void schemac_say(schemac_report *report, const char *words) {
    for (words = say_plain(report, words, SIZE_MAX, '\0'); *words; words++) {
        say_bytes(report, words, 1);
    }
}

void schemac_say_count(schemac_report *report, uint64_t count) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + count % 10);
        count /= 10;
    } while (count);
    say_bytes(report, digits + first, sizeof digits - first);
}

void schemac_say_text(schemac_report *report, schemac_span text) {
    while (text.begin < text.end) {
        const char *const spelling = text.begin;
        const uint32_t code_point = schemac_text_next(&text.begin);
        if (code_point < ' ') {
            say_bytes(report, spelling, (size_t)(text.begin - spelling));
        } else {
            say_code_point(report, code_point);
        }
    }
}

void schemac_say_json(schemac_report *report, schemac_span json) {
    const size_t size = schemac_span_size(json);
    const char *at = say_plain(report, json.begin, size < LONGEST_JSON ? size : LONGEST_JSON, '\\');
    while (at < json.end && at - json.begin < LONGEST_JSON) {
        const char *const character = at;
        (void)schemac_text_next(&at);
        say_bytes(report, character, (size_t)(at - character));
    }
    schemac_say(report, at < json.end ? "..." : "");
}

bool schemac_begin_error(schemac_report *report, size_t offset) {
    schemac_context *const context = report->context;
    context->out_of_room |=
        context->error_count == context->error_capacity || report->left < TEXTS_IN_ERROR;
    if (context->out_of_room) {
        return false;
    }
    report->left -= TEXTS_IN_ERROR; /* for their NULs */
    report->error.offset = offset;
    report->error.instance_location = report->next;
    return true;
}

void schemac_say_path(schemac_report *report, const schemac_path *path) {
    if (!path) {
        return;
    }
    schemac_say_path(report, path->parent);
    schemac_say(report, "/");
    if (!path->key.begin) {
        schemac_say_count(report, path->index);
        return;
    }
    for (const char *at = path->key.begin; at < path->key.end;) {
        const uint32_t code_point = schemac_text_next(&at);
        if (code_point == '~' || code_point == '/') {
            say_bytes(report, code_point == '~' ? "~0" : "~1", 2);
        } else {
            say_code_point(report, code_point);
        }
    }
}

void schemac_begin_message(schemac_report *report) {
    report->error.instance_location_size = (size_t)(report->next - report->error.instance_location);
    *report->next++ = '\0';
    report->error.message = report->next;
}

static void say_trail(schemac_report *report, const schemac_trail *trail) {
    if (trail) {
        say_trail(report, trail->parent);
        for (const char *at = say_plain(report, trail->step, SIZE_MAX, '\\'); *at;) {
            say_code_point(report, schemac_text_next(&at));
        }
    }
}

void schemac_end_error(schemac_report *report, const schemac_trail *trail) {
    schemac_context *const context = report->context;
    *report->next++ = '\0';
    report->error.keyword_location = report->next;
    say_trail(report, trail);
    report->error.keyword_location_size = (size_t)(report->next - report->error.keyword_location);
    *report->next++ = '\0';
    /* A cut error is better than none, but not than the whole ones before it. */
    if (!report->cut || !context->error_count) {
        context->errors[context->error_count++] = report->error;
    }
    context->out_of_room |= report->cut;
}
