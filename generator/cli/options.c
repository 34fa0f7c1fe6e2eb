#include "cli/options.h"

#include "cli/console.h"
#include "cli/name.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    unsigned choice; /* its index among the option's choices */
} option_value;

typedef struct {
    const char *name;
    const char *value; /* as help shows it; choices are joined by '|'; NULL for a switch */
    char letter;       /* of the short form, or 0 */
    unsigned commands;
    const char *help;
    bool (*take)(command_line *line, option_value value); /* false if the value will not do */
} option_entry;

/* Whether `value` is one of the choices, if there are any. */
static bool find_choice(const char *choices, option_value *value) {
    if (!strchr(choices, '|')) {
        return true;
    }
    for (const char *at = choices; *at; value->choice++) {
        const size_t size = strcspn(at, "|");
        if (slice_is((slice){at, size}, value->text)) {
            return true;
        }
        at += size + (at[size] == '|');
    }
    return false;
}

static bool take_folder(command_line *line, option_value value) {
    line->asked.folder = value.text;
    return true;
}

static bool take_name(command_line *line, option_value value) {
    line->asked.name = value.text;
    return name_is_identifier(value.text);
}

static bool take_depfile(command_line *line, option_value value) {
    line->asked.depfile = value.text;
    return true;
}

static bool take_standalone(command_line *line, option_value value) {
    (void)value;
    line->asked.standalone = true;
    return true;
}

static bool take_lines(command_line *line, option_value value) {
    (void)value;
    line->asked.lines = true;
    return true;
}

static bool take_output(command_line *line, option_value value) {
    line->asked.output = (output_form)value.choice;
    return true;
}

static bool take_sample(command_line *line, option_value value) {
    LIST_PUSH(line->work->memory, line->work->settings.samples, value.text);
    return true;
}

static bool take_draft(command_line *line, option_value value) {
    line->work->settings.draft = (draft)(DRAFT_4 + value.choice);
    return true;
}

static bool take_kind(command_line *line, option_value value) {
    line->work->settings.kind = (schema_kind)(KIND_PLAIN + value.choice);
    return true;
}

static bool take_tool(command_line *line, option_value value) {
    line->work->settings.tool = value.text;
    return true;
}

static bool take_formats(command_line *line, option_value value) {
    line->work->settings.formats = (format_mode)(FORMATS_ON + value.choice);
    return true;
}

/* The key is NULL unless there is text on both sides of an equals sign. */
static assignment split_assignment(arena *memory, const char *text) {
    const char *sign = strchr(text, '=');
    if (!sign || sign == text || !sign[1]) {
        return (assignment){NULL, NULL};
    }
    return (assignment){slice_copy(memory, (slice){text, (size_t)(sign - text)}).data, sign + 1};
}

static bool take_format(command_line *line, option_value value) {
    const assignment format = split_assignment(line->work->memory, value.text);
    LIST_PUSH(line->work->memory, line->work->settings.custom_formats, format);
    return format.key && name_is_identifier(format.value);
}

static bool take_resolve(command_line *line, option_value value) {
    const assignment folder = split_assignment(line->work->memory, value.text);
    LIST_PUSH(line->work->memory, line->work->settings.folders, folder);
    return folder.key != NULL;
}

static bool take_target(command_line *line, option_value value) {
    line->work->settings.target = (vendor_target)(TARGET_OPENAI + value.choice);
    return true;
}

static slice_list split_at_commas(arena *memory, const char *text) {
    slice_list parts = {0};
    do {
        const slice part = {text, strcspn(text, ",")};
        LIST_PUSH(memory, parts, slice_copy(memory, part));
        text += part.size;
    } while (*text++);
    return parts;
}

static bool take_with(command_line *line, option_value value) {
    const slice_list parts = split_at_commas(line->work->memory, value.text);
    for (size_t i = 0; i < parts.count; i++) {
        option_value part = {parts.items[i].data, 0};
        if (!find_choice("decode|encode|enrich", &part)) {
            return false;
        }
        line->work->settings.with |= 1U << part.choice;
    }
    return true;
}

static bool take_ignore(command_line *line, option_value value) {
    const slice_list parts = split_at_commas(line->work->memory, value.text);
    LIST_APPEND(line->work->memory, line->work->settings.ignored, parts);
    return true;
}

static bool take_model(command_line *line, option_value value) {
    line->asked.model = value.text;
    return true;
}

static bool take_endpoint(command_line *line, option_value value) {
    line->asked.endpoint = value.text;
    return true;
}

static bool take_timeout(command_line *line, option_value value) {
    enum { DAY = 24 * 60 * 60 };
    char *rest = NULL;
    const long seconds = strtol(value.text, &rest, 10);
    line->asked.timeout_seconds = (unsigned)seconds;
    return !*rest && seconds > 0 && seconds <= DAY;
}

static bool take_help(command_line *line, option_value value) {
    (void)value;
    line->wants_help = true;
    return true;
}

enum {
    BUILDS = COMMAND_COMPILE | COMMAND_CHECK,
    READS_SCHEMA = BUILDS | COMMAND_VALIDATE | COMMAND_ENRICH | COMMAND_EDIT | COMMAND_CONVERT,
    ASKS_MODEL = COMMAND_ENRICH | COMMAND_INFER | COMMAND_EDIT,
    SERVES_VENDOR = BUILDS | COMMAND_CONVERT
};

static const option_entry options[] = {
    {"directory", "DIR", 'o', COMMAND_COMPILE, "Where to write; by default the current folder.",
     take_folder},
    {"name", "IDENTIFIER", 0, COMMAND_COMPILE,
     "NAME in NAME_validate; by default from the file, place or tool.", take_name},
    {"with", "decode,encode,enrich", 0, BUILDS, "What to generate besides NAME_validate.",
     take_with},
    {"depfile", "FILE", 0, COMMAND_COMPILE, "List the files read, for Make or Ninja.",
     take_depfile},
    {"standalone", NULL, 0, COMMAND_COMPILE, "Put the runtime beside the generated code.",
     take_standalone},
    {"lines", NULL, 0, COMMAND_VALIDATE | COMMAND_ENRICH | COMMAND_INFER,
     "Take each line as a document (JSON Lines).", take_lines},
    {"output", "text|json", 0, COMMAND_CHECK | COMMAND_VALIDATE | COMMAND_ENRICH,
     "The form of the results.", take_output},
    {"sample", "FILE", 0, BUILDS, "A document that the schema should describe. May be repeated.",
     take_sample},
    {"draft", "4|6|7|2019-09|2020-12", 0, READS_SCHEMA, "For a schema without $schema.",
     take_draft},
    {"kind", "plain|enrichment|tools", 0, READS_SCHEMA | COMMAND_INFER, "Detected unless given.",
     take_kind},
    {"tool", "NAME", 0, READS_SCHEMA, "One tool of a file that defines several.", take_tool},
    {"formats", "on|off", 0, READS_SCHEMA, "Whether \"format\" is asserted.", take_formats},
    {"format", "NAME=C_FUNCTION", 0, BUILDS, "A format of your own. May be repeated.", take_format},
    {"resolve", "URI_PREFIX=DIR", 0, READS_SCHEMA,
     "Where references to other hosts live. May be repeated.", take_resolve},
    {"target", "openai|openai-chat|xai|anthropic|gemini|mcp", 0, SERVES_VENDOR,
     "The vendor that the tools are for.", take_target},
    {"ignore", "ADVICE,...", 0, SERVES_VENDOR, "Turn off advice on tools by name.", take_ignore},
    {"model", "NAME", 0, ASKS_MODEL, "The language model to ask.", take_model},
    {"endpoint", "URL", 0, ASKS_MODEL, "Its OpenAI-compatible service. The key is SCHEMAC_API_KEY.",
     take_endpoint},
    {"timeout", "SECONDS", 0, ASKS_MODEL, "The longest wait for one reply.", take_timeout},
    {"help", NULL, 'h', UINT_MAX, "Show this help.", take_help},
};

enum { OPTION_COUNT = sizeof options / sizeof *options };

/* What getopt_long gives for an operand, and for the first long option. */
enum { OPERAND = 1, FIRST_CODE = UCHAR_MAX + 1 };

static bool take_option(command_line *line, const option_entry *entry, const char *text) {
    if (!(entry->commands & line->chosen->bit)) {
        console_error("'%s' has no option --%s", line->chosen->name, entry->name);
        return false;
    }
    option_value value = {text, 0};
    const bool fits = !entry->value || (*text && find_choice(entry->value, &value));
    if (!fits || !entry->take(line, value)) {
        console_error("--%s takes %s, not '%s'", entry->name, entry->value, text);
        return false;
    }
    return true;
}

static bool take_operand(command_line *line, const char *operand) {
    if (!line->work->settings.schema && line->chosen->bit != COMMAND_INFER) {
        line->work->settings.schema = operand;
    } else if (line->asked.files.count < line->chosen->most_files) {
        LIST_PUSH(line->work->memory, line->asked.files, operand);
    } else {
        console_error("'%s' takes %s; '%s' is one too many", line->chosen->name,
                      line->chosen->operands, operand);
        return false;
    }
    return true;
}

/* What the command line still needs, or NULL. */
static const char *missing_part(const command_line *line) {
    const request *asked = &line->asked;
    const command_bit chosen = line->chosen->bit;
    if (chosen != COMMAND_INFER && !line->work->settings.schema) {
        return "schema";
    }
    if (chosen == COMMAND_EDIT && !asked->files.count) {
        return "instruction";
    }
    if (chosen == COMMAND_CONVERT && !line->work->settings.target) {
        return "--target";
    }
    if (!asked->model && (asked->endpoint || chosen == COMMAND_EDIT)) {
        return "--model";
    }
    return asked->model && !asked->endpoint ? "--endpoint" : NULL;
}

static bool take_argument(command_line *line, int code) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (code == FIRST_CODE + i || code == options[i].letter) {
            return take_option(line, &options[i], optarg);
        }
    }
    return code == OPERAND && take_operand(line, optarg); /* else getopt_long has complained */
}

bool options_parse(command_line *line, int count, char **arguments) {
    struct option long_forms[OPTION_COUNT + 1] = {0};
    buffer short_forms = buffer_new(line->work->memory);
    buffer_putc(&short_forms, '-'); /* options may follow operands, under POSIXLY_CORRECT too */
    for (int i = 0; i < OPTION_COUNT; i++) {
        const int takes = options[i].value ? required_argument : no_argument;
        long_forms[i] = (struct option){options[i].name, takes, NULL, FIRST_CODE + i};
        if (options[i].letter) {
            buffer_printf(&short_forms, "%c%s", options[i].letter, options[i].value ? ":" : "");
        }
    }

    static char speaker[] = "schemac: error";
    arguments[0] = speaker; /* getopt_long starts its messages with this */
    bool well = true;
    int code;
    while (well && (code = getopt_long(count, arguments, short_forms.data, long_forms, NULL)) > 0) {
        well = take_argument(line, code);
    }
    for (int i = optind; well && i < count; i++) {
        well = take_operand(line, arguments[i]);
    }
    if (well && !line->wants_help && missing_part(line)) {
        console_error("no %s was given", missing_part(line));
        return false;
    }
    return well;
}

void options_describe(buffer *out, const command *chosen) {
    for (const option_entry *entry = options; entry < options + OPTION_COUNT; entry++) {
        if (entry->commands & chosen->bit) {
            const char *letter =
                entry->letter ? arena_printf(out->memory, "-%c, ", entry->letter) : "";
            const char *usage = arena_printf(out->memory, "%s--%s %s", letter, entry->name,
                                             entry->value ? entry->value : "");
            buffer_printf(out, "  %-30s %s\n", usage, entry->help);
        }
    }
}
