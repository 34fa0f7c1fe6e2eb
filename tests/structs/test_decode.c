#include "fixture.h"

static void types_are_as_narrow_as_their_bounds(void **state) {
    (void)state;
    const sensor_document *value = NULL; /* only its type is used */
    assert_true(_Generic(value->level, uint8_t : true, default : false));
    assert_true(_Generic(value->offset, int16_t : true, default : false));
    assert_true(_Generic(value->ticks, int64_t : true, default : false));
    assert_true(_Generic(value->total, uint64_t : true, default : false));
    assert_int_equal(sizeof value->id, sizeof "S-001");
    assert_int_equal(sizeof value->label, 3 * 4 + 1);
    assert_int_equal(sizeof value->samples.items, 4 * sizeof(double));
}

static void scalars_in_any_spelling(void **state) {
    (void)state;
    fixture *room = fresh();
    assert_int_equal(decode(room,
                            "{\"\\u0069d\": \"S\\u002d042\", \"level\": 2.55e2, \"offset\": -129,"
                            "\"ticks\": -9223372036854775808, \"total\": 18446744073709551615,"
                            "\"label\": \"😀😀\\ud83d\\ude00\", \"note\": \"a\\u0000\\n\","
                            "\"mode\": \"sl\\u006fw\", \"armed\": false, \"ratio\": 0.1}"),
                     SCHEMAC_OK);
    const sensor_document *value = &room->value;
    assert_string_equal(value->id, "S-042");
    assert_int_equal(value->level, 255);
    assert_int_equal(value->offset, -129);
    assert_true(value->ticks == INT64_MIN && value->total == UINT64_MAX);
    assert_string_equal(value->label, "😀😀😀");
    assert_int_equal(value->note.size, 3);
    assert_memory_equal(value->note.text, "a\0\n", 4);
    assert_true(value->mode == SENSOR_MODE_SLOW && value->has_armed && !value->armed);
    assert_true(!value->ratio.is_null && value->ratio.value == 0.1);
}

static void absent_is_not_null_and_gets_its_default(void **state) {
    (void)state;
    fixture *room = fresh();
    assert_int_equal(decode(room, SENSOR("\"ratio\": null")), SCHEMAC_OK);
    const sensor_document *value = &room->value;
    assert_true(value->has_ratio && value->ratio.is_null);
    assert_true(!value->has_mode && value->mode == SENSOR_MODE_FAST);
    assert_true(value->retries == 3 && value->armed && value->unsound == 0 && value->ticks == 0);
    assert_string_equal(value->label, "abc");
    assert_int_equal(value->tags.count, 1);
    assert_string_equal(value->tags.items[0].text, "new");
    assert_int_equal(decode(room, SENSOR("\"tags\": []")), SCHEMAC_OK);
    assert_true(!value->has_ratio && value->has_tags && value->tags.count == 0);
}

static void containers_alternatives_and_raw_json(void **state) {
    (void)state;
    fixture *room = fresh();
    assert_int_equal(
        decode(
            room,
            SENSOR(
                "\"tags\": [\"a\", \"b\", \"c\"], \"samples\": [1, 2.5], \"extra\": [1, {}],"
                "\"limits\": {\"lo\": -1, \"hi\": 9}, \"shape\": {\"w\": 2, \"kind\": \"square\"},"
                "\"chain\": {\"next\": {\"weight\": 5}}")),
        SCHEMAC_OK);
    const sensor_document *value = &room->value;
    assert_string_equal(value->tags.items[2].text, "c");
    assert_true(value->samples.count == 2 && value->samples.items[1] == 2.5);
    assert_int_equal(value->extra.size, 7);
    assert_memory_equal(value->extra.text, "[1, {}]", 7);
    assert_true(value->limits.entry_count == 2 && value->limits.entries[1].value == 9);
    assert_string_equal(value->limits.entries[0].key.text, "lo");
    assert_true(value->shape.kind == SENSOR_SHAPE_IS_SQUARE && value->shape.as.square.w == 2);
    assert_true(value->chain.next->weight == 5 && !value->chain.next->next);
}

static void a_property_under_a_condition_is_typed_if_it_fits(void **state) {
    (void)state;
    fixture *room = fresh();
    const sensor_link *link = &room->value.chain;
    assert_int_equal(decode(room, SENSOR("\"chain\": {\"größe\": 4, \"weight\": 1}")), SCHEMAC_OK);
    assert_true(link->grosse.kind == SENSOR_GROSSE_IS_VALUE && link->grosse.as.value == 4);
    assert_int_equal(decode(room, SENSOR("\"chain\": {\"größe\": 4.5}")), SCHEMAC_OK);
    assert_true(link->grosse.kind == SENSOR_GROSSE_IS_OTHER && link->grosse.as.other.size == 3);
}

static void a_value_that_its_type_cannot_hold_is_a_limit(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {SENSOR("\"ticks\": 9223372036854775808"), "/ticks"},
        {SENSOR("\"ticks\": -9223372036854775809"), "/ticks"},
        {SENSOR("\"total\": 18446744073709551616"), "/total"},
        {SENSOR("\"total\": 1e999999999"), "/total"},
        {SENSOR("\"samples\": [0, 1e309]"), "/samples/1"},
        {SENSOR("\"samples\": [1e-400]"), "/samples/0"},
        {SENSOR("\"label\": \"a\\u0000\""), "/label"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fixture *room = fresh();
        assert_int_equal(decode(room, cases[i][0]), SCHEMAC_LIMIT);
        assert_string_equal(room->error.instance_location, cases[i][1]);
        assert_int_equal(room->value.level, 0);
    }
}

static void a_later_fault_outranks_a_limit(void **state) {
    (void)state;
    fixture *room = fresh();
    assert_int_equal(decode(room, SENSOR("\"ticks\": 1e30, \"mode\": 1")), SCHEMAC_INVALID);
    assert_string_equal(room->error.instance_location, "/mode");
    assert_int_equal(decode(room, SENSOR("\"ticks\": 1e30,")), SCHEMAC_MALFORMED);
    assert_int_equal(decode(room, SENSOR("\"samples\": [1, 2, 3, 4, 5]")), SCHEMAC_INVALID);
    assert_string_equal(room->error.message, "must have at most 4 items, got 5");
}

static void an_arena_of_any_size_is_never_overrun(void **state) {
    (void)state;
    const char *const json =
        SENSOR("\"tags\": [\"ab\", \"c\"], \"chain\": {\"next\": {}}, \"limits\": {\"k\": 1}");
    size_t refused = 0;
    for (size_t size = 0; size < 256; size++) {
        fixture *room = fresh();
        room->context.arena_size = size;
        const schemac_status status = decode(room, json);
        assert_int_equal(status, size == refused && status ? SCHEMAC_LIMIT : SCHEMAC_OK);
        assert_int_equal((unsigned char)room->arena[size + 1], 0xA5);
        refused += status == SCHEMAC_LIMIT;
    }
    assert_in_range(refused, 64, 255);
    assert_int_equal(sensor_decode(json, strlen(json), &fresh()->value, NULL), SCHEMAC_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(types_are_as_narrow_as_their_bounds),
        cmocka_unit_test(scalars_in_any_spelling),
        cmocka_unit_test(absent_is_not_null_and_gets_its_default),
        cmocka_unit_test(containers_alternatives_and_raw_json),
        cmocka_unit_test(a_property_under_a_condition_is_typed_if_it_fits),
        cmocka_unit_test(a_value_that_its_type_cannot_hold_is_a_limit),
        cmocka_unit_test(a_later_fault_outranks_a_limit),
        cmocka_unit_test(an_arena_of_any_size_is_never_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
