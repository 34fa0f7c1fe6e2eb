#include <schemac/enrich/readings.h>

#include <schemac/enrich/letter_case.h>
#include <schemac/enrich/values.h>
#include <schemac/syntax.h>
#include <schemac/walk.h>

typedef struct {
    const schemac_source *from;
    schemac_set fields;
    size_t count;
    schemac_span json; /* of the last */
    schemac_action action;
} readings;

static bool is_same(schemac_span a, schemac_span b) {
    return schemac_span_size(a) == schemac_span_size(b) &&
           SCHEMAC_MEMCMP(a.begin, b.begin, schemac_span_size(a)) == 0;
}

static void add_reading(readings *found, schemac_span json, schemac_action action) {
    found->count++;
    found->json = json;
    found->action = action;
}

static void offer(readings *found, schemac_span json, schemac_action action) {
    if (!(found->count && is_same(found->json, json)) &&
        schemac_would_pass(found->from, found->fields, json)) {
        add_reading(found, json, action);
    }
}

static void offer_members(readings *found, schemac_span contents) {
    for (size_t i = 0; i < found->fields.count; i++) {
        const char *const *each = schemac_field_in(found->from->run, found->fields, i)->strings;
        for (; each && *each; each++) {
            if (schemac_equals_in_any_case(contents, *each)) {
                offer(found, schemac_span_of_string(*each), SCHEMAC_TO_MEMBER);
            }
        }
    }
}

static void offer_number(readings *found, schemac_span text, char small[SCHEMAC_SMALL_ROOM]) {
    const size_t size = schemac_span_size(text);
    if (found->from->in.may_escape && schemac_size_before_escape(text) < size) {
        char *const room = schemac_borrow(found->from->run, size, small);
        if (!room) {
            return;
        }
        text = schemac_span_of(room, schemac_text_copy(text, room, size));
    }
    offer(found, text, SCHEMAC_TO_NUMBER);
}

static uint32_t first_visible(schemac_span text) {
    uint32_t first = ' ';
    while (first <= ' ' && text.begin < text.end) {
        first = schemac_text_next(&text.begin);
    }
    return first;
}

/* Of well-formed JSON, in place. Gives the size that is left. */
static size_t drop_space(char *json, size_t size) {
    char *out = json;
    for (const char *at = json; at < json + size;) {
        const char *const end = *at == '"' ? schemac_string_end(at, json + size) : at + 1;
        if (!schemac_starts_token(*at)) {
            at++;
        }
        while (at < end) {
            *out++ = *at++;
        }
    }
    return (size_t)(out - json);
}

schemac_span schemac_unpack(schemac_run *run, schemac_span string, unsigned types,
                            size_t depth_left, char small[SCHEMAC_SMALL_ROOM]) {
    const schemac_span none = {NULL, NULL};
    const schemac_span contents = schemac_unquoted(string.begin, string.end);
    const uint32_t first = first_visible(contents);
    const unsigned type = first == '{' ? SCHEMAC_OBJECT : first == '[' ? SCHEMAC_ARRAY : 0;
    char *const room =
        type & types && depth_left ? schemac_borrow(run, schemac_span_size(contents), small) : NULL;
    if (!room) {
        return none;
    }
    const size_t size = schemac_text_copy(contents, room, schemac_span_size(contents));
    size_t offset;
    return schemac_check_syntax(room, size, depth_left, &offset) == SCHEMAC_OK
               ? schemac_span_of(room, drop_space(room, size))
               : none;
}

static void read_string(readings *found, schemac_span value, unsigned types,
                        char small[SCHEMAC_SMALL_ROOM]) {
    const schemac_span contents = schemac_unquoted(value.begin, value.end);
    const char *at = contents.begin;
    const uint32_t first = schemac_text_next(&at);
    if (first == '-' || first - '0' < 10) {
        offer_number(found, contents, small);
    } else if ((first | 0x20) == 't' && schemac_equals_in_any_case(contents, "\"true\"")) {
        offer(found, SCHEMAC_SPAN("true"), SCHEMAC_TO_BOOLEAN);
    } else if ((first | 0x20) == 'f' && schemac_equals_in_any_case(contents, "\"false\"")) {
        offer(found, SCHEMAC_SPAN("false"), SCHEMAC_TO_BOOLEAN);
    } else {
        const schemac_span json =
            schemac_unpack(found->from->run, value, types, found->from->in.depth_left, small);
        if (json.begin) {
            add_reading(found, json, *json.begin == '{' ? SCHEMAC_TO_OBJECT : SCHEMAC_TO_ARRAY);
        }
    }
    offer_members(found, contents);
}

static void read_as_string(readings *found, schemac_span value, char small[SCHEMAC_SMALL_ROOM]) {
    const size_t size = schemac_span_size(value);
    char *const room = schemac_borrow(found->from->run, size + 2, small);
    if (room) {
        room[0] = room[size + 1] = '"';
        SCHEMAC_MEMCPY(room + 1, value.begin, size);
        const bool surely_fits =
            found->fields.count == 1 &&
            schemac_flags_of(found->from->run, found->fields) & SCHEMAC_TAKES_ANY_STRING;
        (surely_fits ? add_reading : offer)(found, schemac_span_of(room, size + 2),
                                            SCHEMAC_TO_STRING);
    }
}

bool schemac_convert(schemac_source *from, const schemac_part *part, schemac_span value) {
    schemac_run *const run = from->run;
    const size_t borrowed = run->borrowed;
    const size_t faults = run->done.faults;
    const unsigned types = schemac_types_of(run, part->fields);
    char small[SCHEMAC_SMALL_ROOM];
    readings found = {from, part->fields, 0, {NULL, NULL}, SCHEMAC_TO_STRING};
    if (*value.begin == '"') {
        read_string(&found, value, types, small);
    } else if (*value.begin != 'n' && types & SCHEMAC_STRING) {
        read_as_string(&found, value, small);
    }
    if (found.count == 1) {
        schemac_note_change(run, part->path, value, found.action);
        schemac_cut(from, value);
        if (schemac_opens(found.json.begin)) {
            schemac_enrich_text(from, part, found.json);
        } else {
            schemac_put(run, found.json);
        }
    }
    run->borrowed = borrowed;
    return found.count == 1 && run->done.faults == faults;
}
