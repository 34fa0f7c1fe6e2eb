/* The type-inference table. */
#include "testing.h"

#include <schemac/inference.h>
#include <string.h>

static void each_value_has_its_row(void **state) {
    (void)state;
    static const struct {
        const char *value;
        const char *name;
        unsigned fits;
    } examples[] = {
        {"true", "boolean", SCHEMAC_BOOLEAN},
        {"false", "boolean", SCHEMAC_BOOLEAN},
        {"-12", "integer", SCHEMAC_INTEGER | SCHEMAC_NUMBER},
        {"12.0", "number", SCHEMAC_INTEGER | SCHEMAC_NUMBER},
        {"1e-2", "number", SCHEMAC_INTEGER | SCHEMAC_NUMBER},
        {"\"12\"", "string", SCHEMAC_STRING},
        {"[]", "array", SCHEMAC_ARRAY},
        {"{}", "object", SCHEMAC_OBJECT},
        {"null", "null", SCHEMAC_ANY_TYPE},
    };
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
        const char *value = examples[i].value;
        const schemac_inference *row = schemac_infer(schemac_span_of(value, strlen(value)));
        assert_string_equal(row->name, examples[i].name);
        for (unsigned type = SCHEMAC_NULL; type <= SCHEMAC_OBJECT; type <<= 1) {
            assert_int_equal(schemac_inference_fits(row, type), (examples[i].fits & type) != 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_value_has_its_row)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
