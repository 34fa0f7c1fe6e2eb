/* Makes up for where libyaml differs from YAML 1.2 and from the model. */
#include "load/yaml_events.h"

#include "load/diagnostics.h"
#include "load/position.h"

#include <string.h>

/* libyaml's marks count characters, from after a byte order mark. They lie near each other. */
static void move_to(yaml_events *events, yaml_mark_t mark) {
    const slice text = events->file->text;
    for (; events->characters < mark.index && events->offset < text.size; events->characters++) {
        do {
            events->offset++;
        } while (events->offset < text.size && continues_character(text.data[events->offset]));
    }
    for (; events->characters > mark.index; events->characters--) {
        do {
            events->offset--;
        } while (continues_character(text.data[events->offset]));
    }
}

static bool has_at(slice text, size_t offset, const char *part) {
    return text.size - offset >= strlen(part) &&
           memcmp(text.data + offset, part, strlen(part)) == 0;
}

/* To libyaml these end a line, as in YAML 1.1. That would silently change a string. */
static bool is_free_of_old_line_breaks(yaml_events *events) {
    static const struct {
        const char *bytes;
        const char *code;
    } breaks[] = {{"\xC2\x85", "0085"}, {"\xE2\x80\xA8", "2028"}, {"\xE2\x80\xA9", "2029"}};
    const slice text = events->file->text;
    for (size_t at = 0; at < text.size; at++) {
        for (size_t i = 0; i < sizeof breaks / sizeof *breaks; i++) {
            if (text.data[at] == breaks[i].bytes[0] && has_at(text, at, breaks[i].bytes)) {
                report_offset(events->work, SEVERITY_ERROR, events->file, at,
                              "YAML versions disagree on whether U+%s ends a line; remove it, or "
                              "write \\u%s in double quotes",
                              breaks[i].code, breaks[i].code);
                return false;
            }
        }
    }
    return true;
}

static bool is_utf16(slice text) {
    return has_at(text, 0, "\xFF\xFE") || has_at(text, 0, "\xFE\xFF") ||
           (text.size >= 2 && !text.data[0] != !text.data[1]);
}

bool yaml_events_open(yaml_events *events, job *work, const document *file) {
    *events = (yaml_events){.work = work, .file = file, .offset = text_start(file->text)};
    yaml_parser_initialize(&events->parser);
    yaml_parser_set_input_string(&events->parser, (const unsigned char *)file->text.data,
                                 file->text.size);
    if (is_utf16(file->text)) {
        report_offset(work, SEVERITY_ERROR, file, 0, "the text is UTF-16; save it as UTF-8");
        return false;
    }
    return is_free_of_old_line_breaks(events);
}

static const char *fault_hint(slice text, size_t offset, const char *problem) {
    if (has_at(text, offset, "\t")) {
        return "YAML is indented with spaces, not tabs";
    }
    if (has_at(text, offset, "```")) {
        return "a Markdown code fence is not part of YAML";
    }
    if (strstr(text.data, ":\xC2\xA0")) {
        return "the file has a no-break space after a ':', where YAML needs a plain one";
    }
    if (strstr(problem, "Unicode character escape")) {
        return "write a character beyond U+FFFF as \\U and eight digits, not as a surrogate pair";
    }
    if (strstr(problem, "unknown escape")) {
        return "a backslash stands for itself in single quotes";
    }
    return strstr(problem, "mapping values are not allowed")
               ? "check the indentation, and quote a string that holds ': '"
               : NULL;
}

static void report_fault(yaml_events *events) {
    const yaml_parser_t *parser = &events->parser;
    const char *problem = parser->problem ? parser->problem : "out of memory";
    const char *context = "";
    size_t offset = parser->problem_offset;
    if (parser->error != YAML_READER_ERROR) {
        move_to(events, parser->problem_mark);
        offset = events->offset;
    }
    if (parser->context) {
        context = arena_printf(events->work->memory, " %s from line %zu", parser->context,
                               parser->context_mark.line + 1);
    }
    diagnostic *fault = report_offset(events->work, SEVERITY_ERROR, events->file, offset,
                                      "not valid YAML: %s%s", problem, context);
    fault->hint = fault_hint(events->file->text, offset, problem);
}

bool yaml_events_next(yaml_events *events) {
    yaml_event_delete(&events->event);
    if (!yaml_parser_parse(&events->parser, &events->event)) {
        report_fault(events);
        return false;
    }
    move_to(events, events->event.start_mark);
    return true;
}

void yaml_events_close(yaml_events *events) {
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser);
}
