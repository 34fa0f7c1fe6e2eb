/* What handlers say, in buffers of every size. */
#include "counter.h"

#include <stdlib.h>
#include <string.h>

static void say_awkward_text(const char *json, size_t size, schemac_call *call) {
    echo(json, size, call);
    schemac_reply(call, "\"\\\n\x01\xC3\xA9\xF0\x9F\x98\x80\xFF\xED\xA0\x80 ");
    schemac_reply_integer(call, INT64_MIN);
    schemac_reply_bytes(call, "\xE6\x97\xA5\xE6\x97", 5);
}

static void refuse(const char *json, size_t size, schemac_call *call) {
    echo(json, size, call);
    schemac_reply_refusal(call, "Only ");
    schemac_reply_integer(call, 3);
    schemac_reply(call, " are left in stock");
}

static void say_json(const char *json, size_t size, schemac_call *call) {
    echo(json, size, call);
    schemac_reply_json(call, json, size);
}

static schemac_outcome run(counter *desk, schemac_handler *handler, const char *name) {
    const shop_handlers handlers = {.on_list_stock = handler};
    desk->call.id = "i";
    desk->runs = 0;
    return send_apart(desk, &shop_dispatcher, &handlers, name, "{'shelf':\r\n[10, 20]}");
}

#define BAD "\xEF\xBF\xBD"

static void text_is_escaped_and_mended(void **state) {
    counter *desk = *state;
    open_counter(desk, SCHEMAC_ANTHROPIC);
    assert_int_equal(run(desk, say_awkward_text, "list_stock"), SCHEMAC_CALL_DONE);
    assert_reply_has(desk, "}\\'\\\\\\n\\u0001\xC3\xA9\xF0\x9F\x98\x80" BAD BAD BAD BAD
                           " -9223372036854775808\xE6\x97\xA5" BAD BAD "',");
    open_counter(desk, SCHEMAC_PLAIN);
    assert_int_equal(run(desk, say_awkward_text, "list_stock"), SCHEMAC_CALL_DONE);
    assert_reply_has(desk, "}'\\\n\x01\xC3\xA9\xF0\x9F\x98\x80" BAD);
}

static void a_refusal_replaces_the_text(void **state) {
    counter *desk = *state;
    open_counter(desk, SCHEMAC_GEMINI);
    assert_int_equal(run(desk, refuse, "list_stock"), SCHEMAC_CALL_REFUSED);
    assert_reply(desk, "{'functionResponse':{'name':'list_stock','id':'i',"
                       "'response':{'error':'Only 3 are left in stock'}}}");
}

static void mcp_gets_structured_content_on_one_line(void **state) {
    counter *desk = *state;
    open_counter(desk, SCHEMAC_MCP);
    assert_int_equal(run(desk, say_json, "list_stock"), SCHEMAC_CALL_DONE);
    assert_reply_has(desk, "'text':'{\\'shelf\\':\\u000d\\n[10, 20]}'}],"
                           "'structuredContent':{'shelf':  [10, 20]},'isError':false}}");
}

static void assert_fits_any_buffer(counter *desk, schemac_handler *handler, const char *name) {
    desk->call.reply = desk->reply;
    desk->call.reply_capacity = ROOM;
    const schemac_outcome roomy_outcome = run(desk, handler, name);
    const size_t needed = desk->call.reply_needed;
    size_t least = 0;
    for (size_t capacity = 0; capacity <= needed; capacity++) {
        desk->call.reply = capacity ? malloc(capacity) : NULL;
        desk->call.reply_capacity = capacity;
        const schemac_outcome outcome = run(desk, handler, name);
        if (outcome == SCHEMAC_CALL_NO_ROOM) {
            assert_int_equal(desk->runs + (int)desk->call.reply_size, 0);
            assert_in_range(desk->call.reply_needed, capacity + 1, needed);
            assert_int_equal(least++, capacity);
        } else {
            assert_int_equal(outcome, roomy_outcome);
            assert_int_equal(desk->call.reply_needed, needed);
            assert_well_formed(desk);
            assert_reply_has(desk, capacity < needed ? " [cut off]" : desk->reply);
        }
        free(desk->call.reply);
    }
    assert_in_range(least, 1, 110);
}

static void replies_fit_any_buffer(void **state) {
    counter *desk = *state;
    for (schemac_vendor vendor = SCHEMAC_PLAIN; vendor <= SCHEMAC_MCP; vendor++) {
        open_counter(desk, vendor);
        assert_fits_any_buffer(desk, say_awkward_text, "list_stock");
        assert_fits_any_buffer(desk, refuse, "list_stock");
        assert_fits_any_buffer(desk, say_json, "list_stock");
        assert_fits_any_buffer(desk, echo, "place_order");
        assert_fits_any_buffer(desk, echo, "\xE6\x97\xA5\"\xFF");
    }
}

int main(void) {
    static counter desk;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(text_is_escaped_and_mended, &desk),
        cmocka_unit_test_prestate(a_refusal_replaces_the_text, &desk),
        cmocka_unit_test_prestate(mcp_gets_structured_content_on_one_line, &desk),
        cmocka_unit_test_prestate(replies_fit_any_buffer, &desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
