/* Runs case files through `schemac compile` and a C compiler, as a user would. */
#include "stages.h"
#include "system.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: run_cases [OPTION]... FILE_OR_FOLDER...\n"
    "  --layout NAME      cases (the default), speed, parsing or twins\n"
    "  --only TEXT        only the groups whose description holds TEXT\n"
    "  --option WORD      a word for `schemac compile`; may be repeated\n"
    "  --structs          also decode each document, and encode the valid ones\n"
    "  --cc COMPILER      builds the runtime too, and without the build's flags\n"
    "  --flag FLAG        for the C compiler, such as -O0; may be repeated\n"
    "  --emulator PROGRAM runs what a cross compiler made\n"
    "  --known FILE       the misses that are expected\n"
    "  --may-refuse N     the percentage of schemas that may be refused\n"
    "  --show N           print at most N misses (50)\n"
    "  --keep             keep the generated files, as after a failure";

typedef struct {
    layout_reader *read;
    const char *only;
    bool keep;
} selection;

static layout_reader *layout_named(const char *name) {
    static const struct {
        const char *name;
        layout_reader *read;
    } layouts[] = {{"cases", read_case_file},
                   {"speed", read_data_set},
                   {"parsing", read_parsing_folder},
                   {"twins", read_yaml_twins}};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        if (strcmp(name, layouts[i].name) == 0) {
            return layouts[i].read;
        }
    }
    give_up("unknown layout %s", name);
}

static void apply_option(int letter, test_run *run, selection *chosen) {
    switch (letter) {
    case 'l':
        chosen->read = layout_named(optarg);
        break;
    case 'n':
        chosen->only = optarg;
        break;
    case 'k':
        chosen->keep = true;
        break;
    case 'o':
        LIST_PUSH(run->memory, run->options, optarg);
        break;
    case 't':
        run->structs = true;
        LIST_PUSH(run->memory, run->options, "--with=decode,encode");
        break;
    case 'c':
        run->compiler = optarg;
        break;
    case 'f':
        LIST_PUSH(run->memory, run->flags, optarg);
        break;
    case 'e':
        run->emulator = optarg;
        break;
    case 'm':
        run->known_misses = optarg;
        break;
    case 'r':
        run->may_refuse = strtod(optarg, NULL);
        break;
    case 's':
        run->shown = strtoul(optarg, NULL, 10);
        break;
    default:
        give_up("%s", usage);
    }
}

static selection read_options(int argc, char **argv, test_run *run) {
    static const struct option options[] = {
        {"layout", required_argument, NULL, 'l'}, {"only", required_argument, NULL, 'n'},
        {"keep", no_argument, NULL, 'k'},         {"option", required_argument, NULL, 'o'},
        {"structs", no_argument, NULL, 't'},      {"cc", required_argument, NULL, 'c'},
        {"flag", required_argument, NULL, 'f'},   {"emulator", required_argument, NULL, 'e'},
        {"known", required_argument, NULL, 'm'},  {"may-refuse", required_argument, NULL, 'r'},
        {"show", required_argument, NULL, 's'},   {NULL, 0, NULL, 0},
    };
    selection chosen = {.read = read_case_file, .only = ""};
    for (int letter; (letter = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        apply_option(letter, run, &chosen);
    }
    if (optind == argc) {
        give_up("%s", usage);
    }
    return chosen;
}

static void add_groups(test_run *run, selection chosen, const char *path) {
    group_list found = {0};
    chosen.read(run->memory, path, &found);
    if (found.count == 0) {
        give_up("%s holds no cases", path);
    }
    for (size_t i = 0; i < found.count; i++) {
        if (strstr(found.items[i].description, chosen.only)) {
            LIST_PUSH(run->memory, run->groups, found.items[i]);
        }
    }
}

static const char *new_folder(arena *memory) {
    const char *parent = getenv("TMPDIR");
    buffer path = buffer_new(memory);
    buffer_printf(&path, "%s/schemac-cases-XXXXXX", parent ? parent : P_tmpdir);
    if (!mkdtemp(path.data)) {
        give_up("cannot make %s", path.data);
    }
    return path.data;
}

static void remove_folder(arena *memory, const char *folder) {
    word_list command = {0};
    ADD_WORDS(memory, &command, "rm", "-r", folder);
    run_program(memory, command, "/dev/null");
}

int main(int argc, char **argv) {
    test_run run = {.memory = arena_new(), .shown = 50};
    const selection chosen = read_options(argc, argv, &run);
    for (int i = optind; i < argc; i++) {
        add_groups(&run, chosen, argv[i]);
    }
    if (run.groups.count == 0) {
        give_up("no group's description holds \"%s\"", chosen.only);
    }

    run.folder = new_folder(run.memory);
    generate_all(&run);
    compile_and_judge_all(&run);
    const bool passed = report_all(&run);
    if (passed && !chosen.keep) {
        remove_folder(run.memory, run.folder);
    } else {
        printf("The generated files are in %s\n", run.folder);
    }
    arena_free(run.memory);
    return passed ? 0 : 1;
}
