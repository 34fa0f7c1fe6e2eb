/* Dispatchers compiled --with decode,enrich and --target openai. */
#include "counter.h"
#include "full_shop.h"
#include "repairing_shop.h"
#include "strict_shop.h"
#include "typed_shop.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static void describe_order(const typed_shop_place_order_document *order, schemac_call *call) {
    schemac_reply_integer(call, (int64_t)order->count);
    for (size_t i = 0; order->has_stops && i < order->stops.count; i++) {
        schemac_reply(call, " to ");
        schemac_reply_bytes(call, order->stops.items[i].town.text, order->stops.items[i].town.size);
    }
}

static const typed_shop_handlers typed = {.otherwise = echo, .on_place_order = describe_order};

static schemac_outcome send_typed(counter *desk, const char *text) {
    char *json = requoted(text);
    const schemac_outcome outcome = typed_shop_dispatch(&typed, json, strlen(json), &desk->call);
    free(json);
    return outcome;
}

static void handlers_get_structs(void **state) {
    counter *desk = *state;
    open_counter(desk, SCHEMAC_PLAIN);
    assert_int_equal(send_typed(desk, "{'arguments':'{\\'count\\':5}','name':'place_order'}"),
                     SCHEMAC_CALL_DONE);
    assert_reply(desk, "5");
    assert_int_equal(send_typed(desk, "{'name':'place_order','arguments':{'count':'5'}}"),
                     SCHEMAC_CALL_INVALID);
    assert_reply_has(desk, "/count: must be an integer, got '5'");
    assert_int_not_equal(send_typed(desk, "{'name':'place_order','arguments':{'count':1e30}}"),
                         SCHEMAC_CALL_DONE);
    assert_reply_has(desk, "/count");
    assert_int_equal(send_typed(desk, "{'name':'list_stock','arguments':{'a':1}}"),
                     SCHEMAC_CALL_DONE);
    assert_reply(desk, "{'a':1}");
}

/* With little memory the struct is on the stack, and with more it is made in passing. */
static void structs_are_the_same_in_any_memory(void **state) {
    counter *desk = *state;
    size_t too_small = 0;
    for (size_t size = 0; size < 500; size++) {
        char *block = memset(malloc(size + 1), 1, size + 1);
        open_counter(desk, SCHEMAC_PLAIN);
        desk->call.memory = block + 1;
        desk->call.memory_size = size;
        const schemac_outcome outcome = send_typed(
            desk, "{'name':'place_order','arguments':{'count':5,'stops':[{'town':'K\\u00f6ln'}]}}");
        free(block);
        too_small += outcome == SCHEMAC_CALL_LIMIT;
        assert_reply_has(desk, size < too_small ? "too large" : "5 to K\xC3\xB6ln");
    }
    assert_in_range(too_small, 1, 100);
}

static void arguments_are_repaired(void **state) {
    const repairing_shop_handlers handlers = {.otherwise = echo};
    const schemac_tools *tools = &repairing_shop_dispatcher;
    counter *desk = *state;
    open_counter(desk, SCHEMAC_PLAIN);
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "'{\\'count\\':\\'5\\'}'"),
                     SCHEMAC_CALL_DONE);
    assert_reply(desk, "{'count':5,'wrap':false}");
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{'count':'five'}"),
                     SCHEMAC_CALL_INVALID);
    assert_reply_has(desk, "/count: must be an integer, got 'five'");
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{}"), SCHEMAC_CALL_INVALID);
    assert_reply_has(desk, "count");
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{'count'"),
                     SCHEMAC_CALL_MALFORMED);
    desk->call.memory_size = 10;
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{'count':5}"),
                     SCHEMAC_CALL_LIMIT);
    assert_int_equal(desk->runs, 1);
}

static void nulls_of_a_strict_call_are_absent(void **state) {
    static const char *const cases[][2] = {
        {"{'note':null,'count':1,'wrap':null,'stops':null}", "{'count':1}"},
        {"{'note':null , 'wr\\u0061p':null, 'count':1}", "{'count':1}"},
        {"{'count':1,'note':null,'wrap':true}", "{'count':1,'wrap':true}"},
        {"{'count':1,'stops':[{'floor':null,'town':'null'},{'town':'b','floor':2}]}",
         "{'count':1,'stops':[{'town':'null'},{'town':'b','floor':2}]}"},
    };
    const strict_shop_handlers handlers = {.otherwise = echo};
    const schemac_tools *tools = &strict_shop_dispatcher;
    counter *desk = *state;
    open_counter(desk, SCHEMAC_PLAIN);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(send_apart(desk, tools, &handlers, "place_order", cases[i][0]),
                         SCHEMAC_CALL_DONE);
        assert_reply(desk, cases[i][1]);
    }
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{'count':null}"),
                     SCHEMAC_CALL_INVALID);
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{'note':null,'wrap':null}"),
                     SCHEMAC_CALL_INVALID);
    assert_int_equal(send_apart(desk, tools, &handlers, "place_order", "{'count':1,'note':null,}"),
                     SCHEMAC_CALL_MALFORMED);
    assert_int_equal(send_apart(desk, tools, &handlers, "shop_close", "{'reason':null}"),
                     SCHEMAC_CALL_DONE);
    assert_reply(desk, "{'reason':null}");
}

static void a_null_gets_the_default(void **state) {
    const full_shop_handlers handlers = {.otherwise = echo};
    counter *desk = *state;
    open_counter(desk, SCHEMAC_PLAIN);
    assert_int_equal(send_apart(desk, &full_shop_dispatcher, &handlers, "place_order",
                                "{'count':'2','wrap':null}"),
                     SCHEMAC_CALL_DONE);
    assert_reply(desk, "{'count':2,'wrap':false}");
}

static void definitions_are_those_of_the_target(void **state) {
    json_t *written = json_loadb(shop_definitions, sizeof shop_definitions - 1, 0, NULL);
    json_t *converted = json_loads(strict_shop_definitions, 0, NULL);
    (void)state;
    assert_int_equal(json_array_size(written), 3);
    assert_string_equal(json_string_value(json_object_get(json_array_get(written, 2), "name")),
                        "shop.close");
    assert_string_equal(json_string_value(json_object_get(json_array_get(converted, 2), "name")),
                        "shop_close");
    assert_true(json_is_true(json_object_get(json_array_get(converted, 0), "strict")));
    json_decref(written);
    json_decref(converted);
}

int main(void) {
    static counter desk;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(handlers_get_structs, &desk),
        cmocka_unit_test_prestate(structs_are_the_same_in_any_memory, &desk),
        cmocka_unit_test_prestate(arguments_are_repaired, &desk),
        cmocka_unit_test_prestate(nulls_of_a_strict_call_are_absent, &desk),
        cmocka_unit_test_prestate(a_null_gets_the_default, &desk),
        cmocka_unit_test(definitions_are_those_of_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
