/* Which calls reach a handler, and what is said to the rest. */
#include "counter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const shop_handlers handlers = {.on_place_order = echo, .on_list_stock = echo};

/* A call is `before`, its arguments and `after`. */
static const struct {
    schemac_vendor vendor;
    const char *before;
    const char *after;
    const char *success;
    const char *failure_start;
    const char *failure_end;
} shapes[] = {
    {SCHEMAC_PLAIN, "{'name':'place_order','arguments':", "}", "{'count':2}", "The arguments", "."},
    {SCHEMAC_OPENAI,
     "{'id':'fc_1','type':'function_call','arguments':", ",'call_id':'c1','name':'place_order'}",
     "{'type':'function_call_output','call_id':'c1','output':'{\\'count\\':2}'}",
     "{'type':'function_call_output','call_id':'c1','output':'Error: The arguments", ".'}"},
    {SCHEMAC_OPENAI_CHAT,
     "{'index':0,'id':'c1','type':'function','function':{'name':'place_order','arguments':", "}}",
     "{'role':'tool','tool_call_id':'c1','content':'{\\'count\\':2}'}",
     "{'role':'tool','tool_call_id':'c1','content':'Error: The arguments", ".'}"},
    {SCHEMAC_ANTHROPIC, "{'type':'tool_use','id':'t1','name':'place_order','input':", "}",
     "{'type':'tool_result','tool_use_id':'t1','content':'{\\'count\\':2}','is_error':false}",
     "{'type':'tool_result','tool_use_id':'t1','content':'The arguments", "','is_error':true}"},
    {SCHEMAC_GEMINI, "{'functionCall':{'name':'place_order','args':", "},'thoughtSignature':'x'}",
     "{'functionResponse':{'name':'place_order','response':{'output':'{\\'count\\':2}'}}}",
     "{'functionResponse':{'name':'place_order','response':{'error':'The arguments", "'}}}"},
    {SCHEMAC_GEMINI,
     "\xEF\xBB\xBF {\r\n 'id' : 'g1', 'n\\u0061me': 'place\\u005forder', 'args': ", " }\n",
     "{'functionResponse':{'name':'place\\u005forder','id':'g1','response':{'output':"
     "'{\\'count\\':2}'}}}",
     "'id':'g1','response':{'error':'The arguments", "'}}}"},
    {SCHEMAC_MCP, "{'method':'tools\\/call','params':{'id':1,'name':'place_order','arguments':",
     "},'name':'list_stock','jsonrpc':'2.0','id':1.50}",
     "{'jsonrpc':'2.0','id':1.50,'result':{'content':[{'type':'text','text':'{\\'count\\':2}'}],"
     "'isError':false}}",
     "{'jsonrpc':'2.0','id':1.50,'result':{'content':[{'type':'text','text':'The arguments",
     "'}],'isError':true}}"},
};

static const char *call_text(size_t shape, const char *arguments) {
    static char text[ROOM];
    (void)snprintf(text, sizeof text, "%s%s%s", shapes[shape].before, arguments,
                   shapes[shape].after);
    return text;
}

static schemac_outcome order(counter *desk, size_t shape, const char *arguments) {
    open_counter(desk, shapes[shape].vendor);
    return send(desk, &handlers, call_text(shape, arguments));
}

static void arguments_are_an_object_or_a_string(void **state) {
    counter *desk = *state;
    for (size_t shape = 0; shape < COUNT(shapes); shape++) {
        assert_int_equal(order(desk, shape, "{'count':2}"), SCHEMAC_CALL_DONE);
        assert_reply(desk, shapes[shape].success);
        assert_int_equal(order(desk, shape, "'{\\'c\\u006funt\\':2}'"), SCHEMAC_CALL_DONE);
        assert_reply(desk, shapes[shape].success);
        assert_string_equal(desk->call.tool, "place_order");
        assert_int_equal(desk->runs, 1);
    }
}

static void bad_arguments_are_explained(void **state) {
    static const struct {
        const char *arguments;
        schemac_outcome outcome;
        const char *words;
    } cases[] = {
        {"{'count':0}", SCHEMAC_CALL_INVALID, "- /count: must be at least 1, got 0"},
        {"'{\\'count\\':0}'", SCHEMAC_CALL_INVALID, "- /count: must be at least 1, got 0"},
        {"{'count':1,'count':0}", SCHEMAC_CALL_INVALID, "count"},
        {"''", SCHEMAC_CALL_INVALID, "count"},
        {"[1]", SCHEMAC_CALL_INVALID, "must be an object"},
        {"'{\\'count\\':'", SCHEMAC_CALL_MALFORMED, "at byte 9: the document is cut off"},
        {"'```json'", SCHEMAC_CALL_MALFORMED, "code fence"},
    };
    counter *desk = *state;
    for (size_t shape = 0; shape < COUNT(shapes); shape++) {
        for (size_t i = 0; i < COUNT(cases); i++) {
            assert_int_equal(order(desk, shape, cases[i].arguments), cases[i].outcome);
            assert_int_equal(desk->runs, 0);
            assert_reply_has(desk, shapes[shape].failure_start);
            assert_reply_has(desk, cases[i].words);
            assert_reply_has(desk, shapes[shape].failure_end);
        }
    }
}

static void nothing_means_no_arguments(void **state) {
    static const char *const spellings[] = {"", " \n", "''", "' '", "null", " 'null' ", "\t{} "};
    counter *desk = *state;
    open_counter(desk, SCHEMAC_PLAIN);
    for (size_t i = 0; i < COUNT(spellings); i++) {
        assert_int_equal(send_apart(desk, &shop_dispatcher, &handlers, "list_stock", spellings[i]),
                         SCHEMAC_CALL_DONE);
        assert_reply(desk, "{}");
    }
    assert_int_equal(send(desk, &handlers, "{'name':'list_stock'}"), SCHEMAC_CALL_DONE);
    assert_reply(desk, "{}");
}

static void parts_can_be_answered_in_a_shape(void **state) {
    counter *desk = *state;
    open_counter(desk, SCHEMAC_OPENAI_CHAT);
    desk->call.id = "a\"b";
    assert_int_equal(shop_call(&handlers, "list_stock", 10, "{}", 2, &desk->call),
                     SCHEMAC_CALL_DONE);
    assert_reply(desk, "{'role':'tool','tool_call_id':'a\\'b','content':'{}'}");
    assert_int_equal(send_apart(desk, &shop_dispatcher, &handlers, "list_stock", "'{\\'a"),
                     SCHEMAC_CALL_MALFORMED);
}

static void missing_tools_get_the_choices(void **state) {
    counter *desk = *state;
    open_counter(desk, SCHEMAC_PLAIN);
    assert_int_equal(send(desk, &handlers, "{'name':'stockList'}"), SCHEMAC_CALL_UNKNOWN_TOOL);
    assert_reply(desk, "Unknown tool 'stockList'. The tools are: list_stock, place_order.");
    assert_null(desk->call.tool);
    assert_int_equal(send_apart(desk, &shop_dispatcher, &handlers, "", "{}"),
                     SCHEMAC_CALL_UNKNOWN_TOOL);
    assert_int_equal(send(desk, &handlers, "{'name':'shop.close'}"), SCHEMAC_CALL_NO_HANDLER);
    assert_reply_has(desk, "The tool 'shop.close' is not available here.");

    const shop_handlers any = {.otherwise = echo};
    assert_int_equal(send(desk, &any, "{'name':'shop.close'}"), SCHEMAC_CALL_INVALID);
    assert_int_equal(send(desk, &any, "{'name':'shop.open'}"), SCHEMAC_CALL_UNKNOWN_TOOL);
    assert_int_equal(desk->runs, 0);
    assert_int_equal(send(desk, &any, "{'name':'shop.close','arguments':{'reason':null}}"),
                     SCHEMAC_CALL_DONE);
}

static void only_plain_calls_run(void **state) {
    static const struct {
        schemac_vendor vendor;
        schemac_outcome outcome;
        const char *text;
        const char *words;
    } cases[] = {
        {SCHEMAC_PLAIN, SCHEMAC_CALL_MISSHAPEN,
         "{'name':'list_stock','arguments':{},'name':'place_order'}", "twice"},
        {SCHEMAC_PLAIN, SCHEMAC_CALL_MISSHAPEN,
         "{'name':'place_order','arguments':{'count':1},'arguments':'{}'}", "twice"},
        {SCHEMAC_PLAIN, SCHEMAC_CALL_MISSHAPEN, "{'name':7}", "does not name"},
        {SCHEMAC_PLAIN, SCHEMAC_CALL_MISSHAPEN, "[]", "does not name"},
        {SCHEMAC_PLAIN, SCHEMAC_CALL_MALFORMED, "{'name':'list_stock','arguments':{}} 1", "more"},
        {SCHEMAC_ANTHROPIC, SCHEMAC_CALL_MALFORMED, "{'id':'t1','name':'list_stock','input':{'a",
         "'tool_use_id':'t1','content':'The call is not valid JSON"},
        {SCHEMAC_ANTHROPIC, SCHEMAC_CALL_OTHER, "{'type':'server_tool_use','name':'list_stock'}",
         "no tool call"},
        {SCHEMAC_MCP, SCHEMAC_CALL_OTHER,
         "{'jsonrpc':'2.0','id':1,'method':'prompts/get','params':{'name':'list_stock'}}",
         "-32601"},
        {SCHEMAC_MCP, SCHEMAC_CALL_MISSHAPEN,
         "{'id':1,'method':'tools/call','params':{'name':'list_stock'}}", "-32600"},
        {SCHEMAC_MCP, SCHEMAC_CALL_MISSHAPEN, "{'jsonrpc':'2.0','id':1,'method':'tools/call'}",
         "-32602"},
    };
    counter *desk = *state;
    for (size_t i = 0; i < COUNT(cases); i++) {
        open_counter(desk, cases[i].vendor);
        assert_int_equal(send(desk, &handlers, cases[i].text), cases[i].outcome);
        assert_reply_has(desk, cases[i].words);
        assert_int_equal(desk->runs, 0);
    }
    assert_int_equal(send(desk, &handlers,
                          "{'jsonrpc':'2.0','method':'tools/call','params':{'name':'list_stock'}}"),
                     SCHEMAC_CALL_OTHER);
    assert_reply(desk, "");
    assert_int_equal(desk->runs, 0);
}

static void the_context_gives_limits_and_keeps_errors(void **state) {
    counter *desk = *state;
    schemac_error error;
    char text[200];
    schemac_context context = {.max_depth = 2};
    schemac_keep_errors(&context, &error, 1, text, sizeof text);
    open_counter(desk, SCHEMAC_PLAIN);
    desk->call.context = &context;
    assert_int_equal(send(desk, &handlers, "{'name':'list_stock','arguments':{'a':[[]]}}"),
                     SCHEMAC_CALL_LIMIT);
    assert_int_equal(send(desk, &handlers, call_text(0, "{'count':0}")), SCHEMAC_CALL_INVALID);
    assert_int_equal(context.error_count, 1);
    assert_string_equal(error.keyword_location, "/properties/count/minimum");
    assert_int_equal(send(desk, &handlers, "{'name':'list_stock','arguments':{'a':[]}}"),
                     SCHEMAC_CALL_DONE);
    assert_int_equal(context.error_count, 0);
}

static void memory_of_any_size_is_safe(void **state) {
    counter *desk = *state;
    const char *expected = "{'count':2,'note':'caf\xC3\xA9 \\n and a few more words'}";
    for (size_t size = 0; size < 2 * strlen(expected); size++) {
        open_counter(desk, SCHEMAC_PLAIN);
        desk->call.memory = size ? malloc(size) : NULL;
        desk->call.memory_size = size;
        const schemac_outcome outcome = send(
            desk, &handlers,
            call_text(0,
                      "'{\\'count\\':2,\\'note\\':\\'caf\\u00e9 \\\\n and a few more words\\'}'"));
        free(desk->call.memory);
        assert_int_equal(outcome, size < strlen(expected) ? SCHEMAC_CALL_LIMIT : SCHEMAC_CALL_DONE);
        assert_reply_has(desk, size < strlen(expected) ? "too large" : expected);
    }
}

static void echo_if_valid(const char *json, size_t size, schemac_call *call) {
    assert_int_equal(shop_place_order_validate(json, size, NULL), SCHEMAC_OK);
    echo(json, size, call);
}

static void survives(counter *desk, const char *bytes, size_t size) {
    static const shop_handlers strict = {.on_place_order = echo_if_valid};
    desk->runs = 0;
    const schemac_outcome outcome = send_bytes(desk, &shop_dispatcher, &strict, bytes, size);
    assert_int_equal(desk->runs, outcome == SCHEMAC_CALL_DONE);
    if (outcome != SCHEMAC_CALL_OTHER || desk->call.reply_size) {
        assert_well_formed(desk);
    }
}

/* Every cut, and every byte replaced by each of several. */
static void damaged_calls_get_well_formed_replies(void **state) {
    static const char *const arguments[] = {
        "{'count':12,'note':'\xE6\x97\xA5\\'','stops':[{'town':'a'}]}",
        "'{\\'count\\':12,\\'note\\':\\'\\ud83d\\ude00\\'}'"};
    static const char damage[] = "\"\\{}[],:0n \n\x80\xF0";
    counter *desk = *state;
    for (size_t i = 0; i < COUNT(shapes) * COUNT(arguments); i++) {
        char *json = requoted(call_text(i / COUNT(arguments), arguments[i % COUNT(arguments)]));
        const size_t size = strlen(json);
        open_counter(desk, shapes[i / COUNT(arguments)].vendor);
        for (size_t at = 0; at < size; at++) {
            const char original = json[at];
            survives(desk, json, at);
            for (size_t k = 0; k < sizeof damage; k++) {
                json[at] = damage[k];
                survives(desk, json, size);
            }
            json[at] = original;
        }
        free(json);
    }
}

int main(void) {
    static counter desk;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(arguments_are_an_object_or_a_string, &desk),
        cmocka_unit_test_prestate(bad_arguments_are_explained, &desk),
        cmocka_unit_test_prestate(nothing_means_no_arguments, &desk),
        cmocka_unit_test_prestate(parts_can_be_answered_in_a_shape, &desk),
        cmocka_unit_test_prestate(missing_tools_get_the_choices, &desk),
        cmocka_unit_test_prestate(only_plain_calls_run, &desk),
        cmocka_unit_test_prestate(the_context_gives_limits_and_keeps_errors, &desk),
        cmocka_unit_test_prestate(memory_of_any_size_is_safe, &desk),
        cmocka_unit_test_prestate(damaged_calls_get_well_formed_replies, &desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
