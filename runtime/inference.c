/* The type-inference table, and the look-up of a value in it. */
#include <schemac/inference.h>

/* The last row is that of each value that no other row claims. */
const schemac_inference schemac_inferences[SCHEMAC_INFERENCE_COUNT] = {
    {"string", "\"", SCHEMAC_STRING, 0},
    {"boolean", "tf", SCHEMAC_BOOLEAN, 0},
    {"array", "[", SCHEMAC_ARRAY, 0},
    {"object", "{", SCHEMAC_OBJECT, 0},
    {"null", "n", SCHEMAC_NULL, SCHEMAC_ANY_TYPE}, /* the value is unknown */
    {"integer", "-0123456789", SCHEMAC_INTEGER, SCHEMAC_NUMBER},
    {"number", "-0123456789", SCHEMAC_NUMBER, SCHEMAC_INTEGER},
};

static bool is_among(char character, const char *set) {
    while (*set && *set != character) {
        set++;
    }
    return *set;
}

static bool claims(const schemac_inference *row, schemac_span value) {
    /* Only an integer is made throughout of what it may start with. */
    const char *end = row->type == SCHEMAC_INTEGER ? value.end : value.begin + 1;
    while (value.begin < end && is_among(*value.begin, row->starts)) {
        value.begin++;
    }
    return value.begin == end;
}

const schemac_inference *schemac_infer(schemac_span value) {
    size_t row = 0;
    while (row + 1 < SCHEMAC_INFERENCE_COUNT && !claims(&schemac_inferences[row], value)) {
        row++;
    }
    return &schemac_inferences[row];
}
