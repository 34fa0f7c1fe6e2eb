/* The forms differ only in the key of the arguments' schema and in what is wrapped around it. */
#include "load/tools.h"

#include "load/diagnostics.h"
#include "load/gemini.h"
#include "load/outline.h"

static const char *const argument_keys[] = {"parametersJsonSchema", "parameters_json_schema",
                                            "parameters",           "input_schema",
                                            "inputSchema",          NULL};
static const char *const declaration_keys[] = {"functionDeclarations", "function_declarations",
                                               NULL};

/* OpenAI's chat form wraps the definition. */
static const place *definition_of(const place *entry) {
    const place *wrapped = object_member(entry, "function");
    return wrapped ? wrapped : entry;
}

/* The entries that `value` lists, or NULL if it lists none. */
static const place *entries_of(const place *value) {
    const place *list = first_member(value, declaration_keys);
    list = list ? list : place_member(value, "tools");
    list = list ? list : value;
    return json_is_array(list->json) ? list : NULL;
}

static bool is_definition(const place *entry) {
    const place *definition = definition_of(entry);
    const place *arguments = first_member(definition, argument_keys);
    return place_is_string(place_member(entry, "type"), "function") ||
           (string_member(definition, "name") && arguments && !has_own_shape(entry));
}

bool holds_tools(const place *value) {
    if (!json_is_array(value->json)) {
        return is_definition(value) || (entries_of(value) && !has_own_shape(value));
    }
    for (size_t i = 0; i < value->children.count; i++) {
        if (holds_tools(value->children.items[i])) {
            return true;
        }
    }
    return false;
}

/* Such as {"type": "web_search"}, or Gemini's {"googleSearch": {}}. */
static bool is_built_in(const place *entry) {
    const place *definition = definition_of(entry);
    const place *type = place_member(entry, "type");
    if (first_member(definition, argument_keys)) {
        return false;
    }
    return type ? !place_is_string(type, "function") : !place_member(definition, "name");
}

bool is_gemini_declaration(const place *entry) {
    const place *list = entry->parent;
    return list && list == first_member(list->parent, declaration_keys);
}

static bool is_in_gemini_dialect(const place *arguments) {
    return slice_is(arguments->key, "parameters") &&
           (is_gemini_declaration(arguments->parent) ||
            place_is_string(place_member(arguments, "type"), "OBJECT"));
}

static void add_tool(job *work, tool_list *tools, const place *definition) {
    const place *name = string_member(definition, "name");
    if (!name) {
        report(work, SEVERITY_ERROR, definition, "a tool needs a name, as a string");
        return;
    }
    const place *arguments = first_member(definition, argument_keys);
    if (arguments && is_in_gemini_dialect(arguments)) {
        arguments = gemini_to_json_schema(work, arguments);
    }
    LIST_PUSH(work->memory, *tools, (tool){definition, name->text, arguments});
}

const place *listed_entries(const place *value) {
    return is_definition(value) ? NULL : entries_of(value);
}

static void gather(job *work, tool_list *tools, const place *value) {
    const place *entries = listed_entries(value);
    if (entries) {
        for (size_t i = 0; i < entries->children.count; i++) {
            gather(work, tools, entries->children.items[i]);
        }
    } else if (!json_is_object(value->json)) {
        report(work, SEVERITY_ERROR, value, "a tool definition is an object");
    } else if (!is_built_in(value)) {
        add_tool(work, tools, definition_of(value));
    }
}

tool_list list_tools(job *work, const place *value) {
    tool_list tools = {0};
    gather(work, &tools, value);
    return tools;
}

static void gather_built_ins(job *work, place_list *found, const place *value) {
    const place *entries = listed_entries(value);
    if (!entries) {
        if (json_is_object(value->json) && is_built_in(value)) {
            LIST_PUSH(work->memory, *found, value);
        }
        return;
    }
    for (size_t i = 0; i < entries->children.count; i++) {
        gather_built_ins(work, found, entries->children.items[i]);
    }
    for (size_t i = 0;
         entries == first_member(value, declaration_keys) && i < value->children.count; i++) {
        if (json_is_object(value->children.items[i]->json)) {
            LIST_PUSH(work->memory, *found, value->children.items[i]);
        }
    }
}

place_list list_built_ins(job *work, const place *value) {
    place_list found = {0};
    gather_built_ins(work, &found, value);
    return found;
}

const place *enclosing_arguments(const place *value) {
    if (!holds_tools(value->document->root)) {
        return NULL;
    }
    for (; value->parent; value = value->parent) {
        if (is_definition(value->parent) && value == first_member(value->parent, argument_keys)) {
            return value;
        }
    }
    return NULL;
}
