#include "cli/commands.h"

#include "cli/console.h"
#include "cli/options.h"

#include <stdint.h>
#include <string.h>

static const command commands[] = {
    {"compile", COMMAND_COMPILE, "SCHEMA", 0, "Write a schema's validator as NAME.h and NAME.c.",
     "  schemac compile invoice.yaml -o generated --with decode,encode\n"
     "  schemac compile 'api.yaml#/components/schemas/Order' --name order --standalone\n",
     run_compile},
    {"check", COMMAND_CHECK, "SCHEMA", 0, "Check a schema, and show how it fares under each rule.",
     "  schemac check invoice.yaml\n"
     "  schemac check company.yaml --sample acme.json --output json\n"
     "  schemac check tools.json --target openai\n",
     run_check},
    {"validate", COMMAND_VALIDATE, "SCHEMA [FILE]...", SIZE_MAX,
     "Judge JSON or YAML files, or else standard input.",
     "  schemac validate invoice.yaml march.json april.yaml\n"
     "  zcat events.jsonl.gz | schemac validate event.json --lines --output json\n",
     run_validate},
    {"enrich", COMMAND_ENRICH, "SCHEMA [FILE]...", SIZE_MAX,
     "Repair and complete records, and report changes and gaps.",
     "  schemac enrich company.yaml acme.json\n"
     "  schemac enrich company.yaml leads.jsonl --lines --model NAME --endpoint URL\n",
     run_enrich},
    {"infer", COMMAND_INFER, "SAMPLE...", SIZE_MAX, "Write a schema that describes the samples.",
     "  schemac infer events.jsonl --lines > event.json\n"
     "  schemac infer acme.json --kind enrichment --model NAME --endpoint URL\n",
     run_infer},
    {"edit", COMMAND_EDIT, "SCHEMA INSTRUCTION", 1,
     "Have a model change a schema, and check the result.",
     "  schemac edit company.yaml 'add the web site' --model NAME --endpoint URL\n", run_edit},
    {"convert", COMMAND_CONVERT, "TOOLS", 0, "Write tool definitions for another vendor.",
     "  schemac convert tools.json --target anthropic\n", run_convert},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static const char common_help[] =
    "SCHEMA is a JSON or YAML file, or a place in one: api.yaml#/components/schemas/Order\n"
    "Exit status: 0 all is well, 1 the thing examined failed, 2 the job could not be done.\n";

static slice program_help(arena *memory) {
    buffer help = buffer_new(memory);
    buffer_puts(&help, "Usage: schemac COMMAND SCHEMA [OPTION]...\n"
                       "Compile JSON Schema to C that validates raw JSON.\n\nCommands:\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_printf(&help, "  %-12s%s\n", commands[i].name, commands[i].summary);
    }
    buffer_printf(&help,
                  "\nOptions:\n"
                  "  -h, --help  Show this help, or after a command that command's options.\n"
                  "  --version   Show the version.\n\n%s\nExamples:\n",
                  common_help);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_puts(&help, commands[i].examples);
    }
    return buffer_slice(&help);
}

static slice command_help(arena *memory, const command *chosen) {
    buffer help = buffer_new(memory);
    buffer_printf(&help, "Usage: schemac %s %s [OPTION]...\n%s\n\nOptions:\n", chosen->name,
                  chosen->operands, chosen->summary);
    options_describe(&help, chosen);
    buffer_printf(&help, "\n%s\nExamples:\n%s", common_help, chosen->examples);
    return buffer_slice(&help);
}

static exit_status run_command(job *work, const command *chosen, int count, char **arguments) {
    command_line line = {.work = work, .chosen = chosen};
    if (!options_parse(&line, count, arguments)) {
        (void)fprintf(stderr, "Try 'schemac %s --help'.\n", chosen->name);
        return STATUS_TROUBLE;
    }
    if (line.wants_help) {
        console_write(command_help(work->memory, chosen));
        return STATUS_OK;
    }
    return chosen->run(work, &line.asked);
}

exit_status commands_run(job *work, int count, char **arguments) {
    if (count < 2) {
        (void)fputs(program_help(work->memory).data, stderr);
        return STATUS_TROUBLE;
    }
    const char *first = arguments[1];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(first, commands[i].name) == 0) {
            return run_command(work, &commands[i], count - 1, arguments + 1);
        }
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        console_write(program_help(work->memory));
        return STATUS_OK;
    }
    if (strcmp(first, "--version") == 0) {
        console_write(slice_of("schemac " SCHEMAC_VERSION "\n"));
        return STATUS_OK;
    }
    console_error("'%s' is not a command\nTry 'schemac --help'.", first);
    return STATUS_TROUBLE;
}
