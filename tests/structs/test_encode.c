#include "fixture.h"

#include <math.h>

static const sensor_document least = {.id = "S-001", .level = 7};

static void assert_encodes(const sensor_document *value, const char *expected) {
    char out[256];
    size_t size = 0;
    assert_int_equal(sensor_encode(value, out, sizeof out, &size, NULL), SCHEMAC_OK);
    assert_int_equal(size, strlen(expected));
    assert_memory_equal(out, expected, size);
    for (size_t capacity = 0; capacity < strlen(expected); capacity++) {
        memset(out, '#', sizeof out);
        assert_int_equal(sensor_encode(value, out, capacity, &size, NULL), SCHEMAC_LIMIT);
        assert_int_equal(size, strlen(expected));
        assert_int_equal(out[capacity], '#');
    }
}

static void assert_refused(const sensor_document *value, const char *place, const char *message) {
    fixture *room = fresh();
    char out[256];
    size_t size = 1;
    assert_int_equal(sensor_encode(value, out, sizeof out, &size, &room->context), SCHEMAC_INVALID);
    assert_int_equal(size, 0);
    assert_string_equal(room->error.instance_location, place);
    assert_non_null(strstr(room->error.message, message));
    assert_int_equal(sensor_encode(value, out, sizeof out, &size, NULL), SCHEMAC_INVALID);
}

static void writes_what_is_present(void **state) {
    (void)state;
    sensor_document value = least;
    assert_encodes(&value, "{\"id\":\"S-001\",\"level\":7}");
    value.has_ticks = value.has_ratio = value.has_note = value.has_tags = value.has_extra = true;
    value.ticks = INT64_MIN;
    value.ratio.value = 0.1;
    value.note = (schemac_string){"\"é\\\n\x01 and a tail of some length", 32};
    value.extra = (schemac_json){" [ 1.50, \"a b\" ]\n", 17};
    assert_encodes(&value,
                   "{\"id\":\"S-001\",\"level\":7,\"ticks\":-9223372036854775808,\"ratio\":0.1,"
                   "\"note\":\"\\\"é\\\\\\n\\u0001 and a tail of some length\",\"tags\":[],"
                   "\"extra\":[1.50,\"a b\"]}");
}

static void keeps_members_that_have_no_field(void **state) {
    (void)state;
    fixture *room = fresh();
    assert_int_equal(decode(room, SENSOR("\"chain\": {\"by\": [1], \"weight\": 1}")), SCHEMAC_OK);
    room->value.chain.weight = 2;
    assert_encodes(&room->value,
                   "{\"id\":\"S-001\",\"level\":7,\"chain\":{\"weight\":2,\"by\":[1]}}");
}

#define REFUSED(place, message, ...)                                                               \
    assert_refused(&(sensor_document){.id = "S-001", __VA_ARGS__}, place, message)

static void refuses_what_the_schema_does(void **state) {
    (void)state;
    assert_refused(&(sensor_document){.id = "S-1"}, "/id", "pattern");
    REFUSED("/offset", "at most 5", .has_offset = true, .offset = 6);
    REFUSED("/ratio", "at most 1", .has_ratio = true, .ratio.value = 1.0000000000000002);
    REFUSED("/label", "at most 3", .has_label = true, .label = "abcd");
    REFUSED("/samples", "at least 1", .has_samples = true);
}

static void refuses_what_has_no_json(void **state) {
    (void)state;
    REFUSED("/ratio", "finite", .has_ratio = true, .ratio.value = NAN);
    REFUSED("/samples/1", "finite", .has_samples = true, .samples = {2, {0, INFINITY}});
    REFUSED("/note", "UTF-8", .has_note = true, .note = {"a\xC0\x80", 3});
    REFUSED("/note", "UTF-8", .has_note = true, .note = {"\xED\xA0\x80", 3});
    REFUSED("/label", "UTF-8", .has_label = true, .label = "\xE2\x82");
    REFUSED("/extra", "well-formed", .has_extra = true, .extra = {"1,\"level\":2", 11});
    REFUSED("/extra", "well-formed", .has_extra = true);
    REFUSED("/mode", "out of bounds", .has_mode = true, .mode = (sensor_mode)2);
    REFUSED("/samples", "out of bounds", .has_samples = true, .samples.count = 5);
    REFUSED("/tags", "out of bounds", .has_tags = true, .tags.count = 1);
    REFUSED("/chain/next", "out of bounds", .has_chain = true, .chain.has_next = true);
    sensor_limits_entry entry = {{"unit", 4}, 1};
    REFUSED("/limits/unit", "key of a field", .has_limits = true,
            .limits = {.entry_count = 1, .entries = &entry});
    sensor_document unended = least;
    memset(unended.id, 'S', sizeof unended.id);
    assert_refused(&unended, "/id", "out of bounds");
}

static void a_loop_of_pointers_is_too_deep(void **state) {
    (void)state;
    sensor_document value = least;
    value.has_chain = value.chain.has_next = true;
    value.chain.next = &value.chain;
    char out[64];
    size_t size = 1;
    assert_int_equal(sensor_encode(&value, out, sizeof out, &size, NULL), SCHEMAC_LIMIT);
    assert_int_equal(size, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_what_is_present),
        cmocka_unit_test(keeps_members_that_have_no_field),
        cmocka_unit_test(refuses_what_the_schema_does),
        cmocka_unit_test(refuses_what_has_no_json),
        cmocka_unit_test(a_loop_of_pointers_is_too_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
