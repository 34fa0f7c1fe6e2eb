#include "dispatch/dispatch.h"

#include "dispatch/words.h"
#include "emit/emit.h"
#include "load/diagnostics.h"
#include "load/outline.h"

#include <schemac/dispatch/tools.h>

/* The names that stand in the dispatcher's templates. */
static void reserve_names(job *work, const char *name) {
    static const char *const fixed[] = {"call", "dispatch", "handlers", "dispatcher",
                                        "definitions"};
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++) {
        map_put(work->c_names, slice_of(arena_printf(work->memory, "%s_%s", name, fixed[i])),
                ARENA_NEW(work->memory, size_t));
    }
}

/* One tool in an array, with what its vendor wraps around it. */
static void write_picked(buffer *out, const tool *picked) {
    const vendor_target form = vendors_form_of(picked);
    const place *definition = picked->definition;
    buffer_puts(out, form == TARGET_GEMINI ? "[{\"functionDeclarations\":[" : "[");
    place_write_json(out, slice_is(definition->key, "function") ? definition->parent : definition);
    buffer_puts(out, form == TARGET_GEMINI ? "]}]" : "]");
}

static slice definitions_of(arena *memory, const place *source, const tool *first) {
    buffer text = buffer_new(memory);
    if (!source) {
        write_picked(&text, first);
        return buffer_slice(&text);
    }
    const place *member = source == first->definition ? NULL : place_member(source, "tools");
    const place *list = member ? member : source;
    const bool is_array = json_is_array(list->json);
    buffer_puts(&text, is_array ? "" : "[");
    place_write_json(&text, list);
    buffer_puts(&text, is_array ? "" : "]");
    return buffer_slice(&text);
}

static void check_limits(job *work, tool_list tools) {
    if (tools.count > SCHEMAC_MOST_TOOLS) {
        report(work, SEVERITY_ERROR, tools.items[SCHEMAC_MOST_TOOLS].definition,
               "a dispatcher holds at most %d tools", SCHEMAC_MOST_TOOLS);
    }
    for (size_t i = 0; i < tools.count; i++) {
        if (tools.items[i].name.size > SCHEMAC_LONGEST_TOOL_NAME) {
            report(work, SEVERITY_ERROR, place_member(tools.items[i].definition, "name"),
                   "a tool's name has at most %d bytes", SCHEMAC_LONGEST_TOOL_NAME);
        }
    }
}

static void warn_of_outside_references(job *work, const place *value) {
    const place *reference = string_member(value, "$ref");
    if (reference && reference->text.data[0] != '#') {
        report(work, SEVERITY_WARNING, reference,
               "the definitions keep this reference, which a model cannot follow")
            ->hint = "--target copies what it refers to into them";
    }
    for (size_t i = 0; i < value->children.count; i++) {
        warn_of_outside_references(work, value->children.items[i]);
    }
}

dispatcher dispatch_plan(job *work, const char *name, const place *source, tool_list tools,
                         const conversion *converted) {
    arena *memory = work->memory;
    dispatcher planned = {.name = name};
    const char **words = words_for_tools(memory, tools);
    check_limits(work, tools);
    work->c_names = map_new(memory);
    reserve_names(work, name);
    for (size_t i = 0; i < tools.count; i++) {
        dispatched_tool each = {.name = tools.items[i].name, .words = words[i]};
        each.prefix = tools.count == 1 ? name : arena_printf(memory, "%s_%s", name, words[i]);
        if (converted) {
            each.name = converted->tools.items[i].name;
            each.nulls = converted->tools.items[i].nulls;
        } else if (!work->settings.target) {
            warn_of_outside_references(work, tools.items[i].definition);
        }
        emit_reserve_names(work, each.prefix);
        LIST_PUSH(memory, planned.tools, each);
    }
    planned.definitions = definitions_of(memory, converted ? converted->list : source, tools.items);
    return planned;
}
