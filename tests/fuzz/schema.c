/* A schema file, named SCHEMA_FILE, through every stage of the generator. */
#include "fuzz.h"

#include "cli/generate.h"
#include "load/diagnostics.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* The linker puts these in the place of the C library's, so that the generator sees a disk on
 * which the input is the only file. libFuzzer calls them too, between inputs. */
int fake_stat(const char *path, struct stat *facts) __asm__("__wrap_stat");
int real_stat(const char *path, struct stat *facts) __asm__("__real_stat");
FILE *fake_fopen(const char *path, const char *mode) __asm__("__wrap_fopen");
FILE *real_fopen(const char *path, const char *mode) __asm__("__real_fopen");

static const char file_name[] = "/fuzz/" SCHEMA_FILE;
static buffer file_text;

int fake_stat(const char *path, struct stat *facts) {
    if (!file_text.data) {
        return real_stat(path, facts);
    }
    *facts = (struct stat){.st_mode = S_IFREG, .st_size = (off_t)file_text.size};
    errno = ENOENT;
    return strcmp(path, file_name) == 0 ? 0 : -1;
}

FILE *fake_fopen(const char *path, const char *mode) {
    return strcmp(path, file_name) == 0 ? fmemopen(file_text.data, file_text.size, mode)
                                        : real_fopen(path, mode);
}

/* The options vary with the input's size. */
static settings settings_for(slice input) {
    const bool may_be_tools = memmem(input.data, input.size, "inputSchema", strlen("inputSchema"));
    return (settings){.schema = file_name,
                      .draft = input.size % 7 <= DRAFT_2020_12 ? input.size % 7 : DRAFT_UNSTATED,
                      .formats = input.size % 2 ? FORMATS_ON : FORMATS_BY_DRAFT,
                      .with = input.size % 3 ? WITH_DECODE | WITH_ENCODE | WITH_ENRICH : 0,
                      .target = may_be_tools ? input.size % 11 % (TARGET_MCP + 1) : TARGET_NONE};
}

static void check_code(slice code) {
    REQUIRE(strlen(code.data) == code.size);
    REQUIRE(!strstr(code.data, "?\?/"));
}

static void print_diagnostics(const job *work) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    diagnostics_print(work->diagnostics, stream, false);
    REQUIRE(fclose(stream) == 0);
    REQUIRE(strlen(text) == size && !strchr(text, '\033'));
    free(text);
}

void fuzz(arena *memory, slice input) {
    file_text = buffer_new(memory);
    buffer_append(&file_text, input);
    job work = {
        .memory = memory, .settings = settings_for(input), .diagnostics = diagnostics_new(memory)};
    const generation made = generate_all(&work, NULL, TOOLS_CONVERTED);
    if (made.status == STATUS_OK) {
        check_code(made.code.header);
        check_code(made.code.source);
    }
    print_diagnostics(&work);
    file_text.data = NULL;
}
