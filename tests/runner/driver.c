/* The main program of a batch: judges documents that lie between pages that cannot be read. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS in C99 */
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_ERRORS = 32, TEXT_ROOM = 1 << 18, SECONDS_FOR_A_DOCUMENT = 30 };

typedef struct {
    validator *validate;
    const codec *structs;
    schemac_context limits;
    char *text;
    size_t size;
} question;

static void must(bool succeeded) {
    if (!succeeded) {
        perror("driver");
        exit(2);
    }
}

/* NULL at the end of the file. */
static char *read_field(FILE *from, size_t *size) {
    if (fscanf(from, "%zu:", size) != 1) {
        return NULL;
    }
    char *text = calloc(*size + 1, 1);
    must(text && fread(text, 1, *size, from) == *size);
    return text;
}

static bool read_number(FILE *from, size_t *number) {
    char *text = read_field(from, number);
    if (!text) {
        return false;
    }
    *number = strtoul(text, NULL, 10);
    free(text);
    return true;
}

static bool read_question(FILE *from, question *read) {
    size_t index = 0;
    size_t scratch = 0;
    *read = (question){0};
    if (!read_number(from, &index) || !read_number(from, &read->limits.max_depth) ||
        !read_number(from, &scratch)) {
        return false;
    }
    read->validate = validators[index];
    read->structs = &codecs[index];
    read->text = read_field(from, &read->size);
    must(read->text != NULL);
    if (scratch) {
        read->limits.scratch_size = schemac_scratch_size(read->size);
        read->limits.scratch = malloc(read->limits.scratch_size);
    }
    return true;
}

static void write_field(FILE *to, const char *text, size_t size) {
    must(fprintf(to, "%zu:", size) > 0 && fwrite(text, 1, size, to) == size);
}

static void write_number(FILE *to, size_t number) {
    char digits[24];
    write_field(to, digits, (size_t)snprintf(digits, sizeof digits, "%zu", number));
}

static schemac_status validate_guarded(const question *asked, bool at_start,
                                       schemac_context *context) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t room = (asked->size / page + 1) * page; /* qemu refuses to protect 0 bytes */
    char *mapped = mmap(NULL, room + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    must(mapped != MAP_FAILED); /* NOLINT(performance-no-int-to-ptr) */
    char *text = mapped + page + (at_start ? 0 : room - asked->size);
    must(mprotect(mapped + page, room, PROT_READ | PROT_WRITE) == 0);
    memcpy(text, asked->text, asked->size);
    must(mprotect(mapped + page, room, PROT_READ) == 0);
    const schemac_status status = asked->validate(text, asked->size, context);
    must(munmap(mapped, room + 2 * page) == 0);
    return status;
}

static void answer(const question *asked, FILE *to) {
    static char text[TEXT_ROOM];
    schemac_error errors[MOST_ERRORS];
    schemac_status statuses[WAY_COUNT];
    schemac_context context = asked->limits;
    schemac_context *plain = context.max_depth || context.scratch ? &context : NULL;
    statuses[WITHOUT_ERRORS] = validate_guarded(asked, false, plain);
    statuses[AT_PAGE_START] = validate_guarded(asked, true, plain);
    schemac_keep_errors(&context, errors, 1, text, sizeof text);
    statuses[FIRST_ERROR] = validate_guarded(asked, false, &context);
    const size_t first_count = context.error_count;
    schemac_keep_errors(&context, errors, MOST_ERRORS, text, sizeof text);
    statuses[ALL_ERRORS] = validate_guarded(asked, false, &context);

    const char *fault = asked->structs->decode ? round_trip(asked->structs, asked->validate,
                                                            asked->text, asked->size, asked->limits)
                                               : NULL;
    write_field(to, fault ? fault : "", fault ? strlen(fault) : 0);
    for (size_t way = 0; way < WAY_COUNT; way++) {
        write_number(to, statuses[way]);
    }
    write_number(to, first_count);
    write_number(to, context.error_count);
    for (size_t i = 0; i < context.error_count; i++) {
        write_field(to, errors[i].instance_location, errors[i].instance_location_size);
        write_field(to, errors[i].keyword_location, errors[i].keyword_location_size);
        write_field(to, errors[i].message, strlen(errors[i].message));
        write_number(to, errors[i].offset);
    }
    must(fflush(to) == 0);
}

int main(int argc, char **argv) {
    must(argc == 4);
    FILE *questions = fopen(argv[1], "rb");
    FILE *answers = fopen(argv[2], "wb");
    must(questions && answers);
    const size_t first = strtoul(argv[3], NULL, 10);
    question asked;
    for (size_t number = 0; read_question(questions, &asked); number++) {
        if (number >= first) {
            alarm(SECONDS_FOR_A_DOCUMENT);
            answer(&asked, answers);
        }
        free(asked.text);
        free(asked.limits.scratch);
    }
    must(fclose(questions) == 0 && fclose(answers) == 0);
    return 0;
}
