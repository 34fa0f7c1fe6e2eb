/* Puts a batch's documents to its program, and compares the answers with what is expected. */
#include "driver.h"
#include "stages.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

typedef LIST(test_case *) test_list;

typedef struct {
    schemac_status statuses[WAY_COUNT];
    size_t first_error_count;
    slice trip_fault;
    error_list errors;
} answer;

static void write_field(buffer *to, slice field) {
    buffer_printf(to, "%zu:", field.size);
    buffer_append(to, field);
}

static void write_number(buffer *to, size_t number) {
    write_field(to, slice_of(arena_printf(to->memory, "%zu", number)));
}

static test_list write_questions(arena *memory, batch members, const char *path) {
    test_list tests = {0};
    buffer questions = buffer_new(memory);
    for (size_t index = 0; index < members.count; index++) {
        const group *member = members.items[index];
        for (size_t i = 0; i < member->tests.count; i++) {
            test_case *test = &member->tests.items[i];
            write_number(&questions, index);
            write_number(&questions, test->max_depth);
            write_number(&questions, test->scratch);
            write_field(&questions, test->text);
            LIST_PUSH(memory, tests, test);
        }
    }
    write_file(path, buffer_slice(&questions));
    return tests;
}

/* Empty once nothing whole is left. */
static slice take_field(arena *memory, slice *rest) {
    char *colon = NULL;
    const size_t size = strtoul(rest->data, &colon, 10);
    const size_t used = (size_t)(colon - rest->data) + 1 + size;
    if (used > rest->size) {
        return *rest = slice_of("");
    }
    *rest = (slice){rest->data + used, rest->size - used};
    return slice_copy(memory, (slice){colon + 1, size});
}

static size_t take_number(arena *memory, slice *rest) {
    return strtoul(take_field(memory, rest).data, NULL, 10);
}

static answer take_answer(arena *memory, slice *rest) {
    answer taken = {.trip_fault = take_field(memory, rest)};
    for (size_t way = 0; way < WAY_COUNT; way++) {
        taken.statuses[way] = (schemac_status)take_number(memory, rest);
    }
    taken.first_error_count = take_number(memory, rest);
    for (size_t left = take_number(memory, rest); left > 0; left--) {
        error_fields error;
        for (size_t field = 0; field < ERROR_FIELD_COUNT; field++) {
            error.fields[field] = take_field(memory, rest);
        }
        LIST_PUSH(memory, taken.errors, error);
    }
    return taken;
}

static bool errors_match(error_list expected, error_list found) {
    if (expected.count != found.count) {
        return false;
    }
    for (size_t i = 0; i < expected.count; i++) {
        for (size_t field = 0; field < ERROR_FIELD_COUNT; field++) {
            const slice wanted = expected.items[i].fields[field];
            if (wanted.data && !slice_equals(wanted, found.items[i].fields[field])) {
                return false;
            }
        }
    }
    return true;
}

static bool errors_are_whole(const answer *given, size_t document_size) {
    const size_t least = given->statuses[ALL_ERRORS] == SCHEMAC_OK ? 0 : 1;
    if (given->first_error_count != least || (given->errors.count > 0) != (least > 0)) {
        return false;
    }
    for (size_t i = 0; i < given->errors.count; i++) {
        const slice *fields = given->errors.items[i].fields;
        if (fields[MESSAGE].size == 0 || strtoul(fields[OFFSET].data, NULL, 10) > document_size) {
            return false;
        }
    }
    return true;
}

static const char *describe(arena *memory, const char *fault, const answer *given, size_t most) {
    buffer text = buffer_new(memory);
    buffer_printf(&text, "%s: got %s", fault, schemac_status_name(given->statuses[ALL_ERRORS]));
    for (size_t i = 0; i < given->errors.count && i < most; i++) {
        const slice *fields = given->errors.items[i].fields;
        buffer_printf(&text, "\n      at \"%s\" (%s) by \"%s\": %s", fields[INSTANCE_LOCATION].data,
                      fields[OFFSET].data, fields[KEYWORD_LOCATION].data, fields[MESSAGE].data);
    }
    return text.data;
}

static const char *answer_miss(arena *memory, const test_case *test, const answer *given) {
    static const char *const ways[WAY_COUNT] = {"without errors", "at a page's start",
                                                "with the first error", "with all errors"};
    const schemac_status status = given->statuses[ALL_ERRORS];
    for (size_t way = 0; way < WAY_COUNT; way++) {
        if (given->statuses[way] != status) {
            const char *fault =
                arena_printf(memory, "%s %s, but %s", schemac_status_name(given->statuses[way]),
                             ways[way], ways[ALL_ERRORS]);
            return describe(memory, fault, given, 1);
        }
    }
    if (!(test->statuses & STATUS_BIT(status))) {
        return describe(memory, "wrong verdict", given, 1);
    }
    if (!errors_are_whole(given, test->text.size)) {
        return describe(memory, "the errors do not bear out the verdict", given, 1);
    }
    if (test->states_errors && !errors_match(test->errors, given->errors)) {
        return describe(memory, "wrong errors", given, SIZE_MAX);
    }
    return given->trip_fault.size ? given->trip_fault.data : NULL;
}

/* A program that ends early is blamed for the next document, and started again after it. */
void judge_batch(arena *memory, const test_run *run, batch members, const char *program) {
    const char *questions = arena_printf(memory, "%s.questions", program);
    const char *answers = arena_printf(memory, "%s.answers", program);
    const char *log_path = arena_printf(memory, "%s.output", program);
    const test_list tests = write_questions(memory, members, questions);
    for (size_t next = 0; next < tests.count;) {
        word_list command = {0};
        add_all(memory, &command, &run->emulator, run->emulator ? 1 : 0);
        ADD_WORDS(memory, &command, program, questions, answers, arena_printf(memory, "%zu", next));
        const int status = run_program(memory, command, log_path);
        for (slice rest = read_file(memory, answers); rest.size > 0 && next < tests.count; next++) {
            const answer given = take_answer(memory, &rest);
            tests.items[next]->miss = answer_miss(memory, tests.items[next], &given);
        }
        const slice log = read_file(memory, log_path);
        if (status != 0 || log.size > 0 || next < tests.count) {
            tests.items[next < tests.count ? next : tests.count - 1]->miss =
                arena_printf(memory, "%s ended with status %d: %s", program, status, log.data);
            next++;
        }
    }
}
