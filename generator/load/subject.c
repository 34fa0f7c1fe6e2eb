/* Unwraps what the user named until a schema is left, and tells its kind. */
#include "load/subject.h"

#include "load/diagnostics.h"
#include "load/locate.h"
#include "load/openapi.h"
#include "load/outline.h"
#include "load/tools.h"

static void refuse_choice(job *work, tool_list tools, const char *problem) {
    slice_list names = {0};
    for (size_t i = 0; i < tools.count; i++) {
        LIST_PUSH(work->memory, names, tools.items[i].name);
    }
    report(work, SEVERITY_FATAL, NULL, "%s %s", work->settings.schema, problem)->hint =
        arena_printf(work->memory, "--tool takes one of: %s", list_names(work->memory, names));
}

static tool_list find_tool(job *work, tool_list tools, const char *name) {
    tool_list found = {0};
    for (size_t i = 0; i < tools.count; i++) {
        if (!slice_is(tools.items[i].name, name)) {
            continue;
        }
        if (found.count) {
            report(work, SEVERITY_ERROR, place_member(tools.items[i].definition, "name"),
                   "a second tool is named '%s'; names must be unique", name);
            return (tool_list){0};
        }
        LIST_PUSH(work->memory, found, tools.items[i]);
    }
    if (!found.count) {
        refuse_choice(work, tools, arena_printf(work->memory, "has no tool '%s'", name));
    }
    return found;
}

static tool_list choose_tools(job *work, const place *named, bool only_one) {
    const size_t earlier_faults = diagnostics_count(work->diagnostics, SEVERITY_ERROR);
    const tool_list tools = list_tools(work, named);
    const bool faulty = diagnostics_count(work->diagnostics, SEVERITY_ERROR) > earlier_faults;
    if (faulty && (only_one || work->settings.tool || !tools.count)) {
        return (tool_list){0};
    }
    if (!tools.count) {
        report(work, SEVERITY_ERROR, named, "no tool with a schema is defined here")->hint =
            "a definition has a name beside parameters, input_schema or inputSchema";
        return tools;
    }
    if (work->settings.tool) {
        return find_tool(work, tools, work->settings.tool);
    }
    if (tools.count > 1 && (only_one || work->settings.samples.count)) {
        refuse_choice(work, tools,
                      arena_printf(work->memory, "defines %zu tools; choose %s with --tool",
                                   tools.count, only_one ? "one" : "the sample's"));
        return (tool_list){0};
    }
    return tools;
}

static void unwrap_tool(job *work, subject *input, const tool *chosen) {
    input->kind = KIND_TOOLS;
    input->tool_name = chosen->name;
    input->root = chosen->arguments;
    if (!input->root) {
        report(work, SEVERITY_WARNING, chosen->definition,
               "the tool '%s' has no schema for its arguments, so any object is accepted",
               shown(work->memory, chosen->name));
        const char *path = chosen->definition->document->path;
        input->root = load_text(work, path, slice_of("{\"type\": \"object\"}"))->root;
    }
    input->resource = input->root;
}

static bool is_envelope(const job *work, const place *value) {
    const bool overruled = work->settings.kind == KIND_PLAIN && has_own_shape(value);
    return object_member(place_member(value, "root"), "properties") && !overruled;
}

static void unwrap_envelope(const job *work, subject *input) {
    if (is_envelope(work, input->root)) {
        input->resource = input->root;
        input->root = place_member(input->root, "root");
    }
    input->envelope = is_envelope(work, input->resource);
}

static bool holds_instances(const place *member) {
    return slice_is(member->key, "const") || slice_is(member->key, "enum") ||
           slice_is(member->key, "default") || slice_is(member->key, "examples") ||
           slice_is(member->key, "example");
}

static bool assigns_expertise(const place *value);

static bool some_property_has_expertise(const place *properties) {
    for (size_t i = 0; i < properties->children.count; i++) {
        const place *property = properties->children.items[i];
        if (string_member(property, "expertise") || assigns_expertise(property)) {
            return true;
        }
    }
    return false;
}

static bool assigns_expertise(const place *value) {
    for (size_t i = 0; i < value->children.count; i++) {
        const place *child = value->children.items[i];
        if (slice_is(child->key, "properties")
                ? some_property_has_expertise(child)
                : !holds_instances(child) && assigns_expertise(child)) {
            return true;
        }
    }
    return false;
}

static const place *find_domains(const subject *input) {
    static const char *const keys[] = {"expertise_domains", "x-expertiseDomains", NULL};
    const place *domains = first_member(input->root, keys);
    return domains ? domains : first_member(input->resource, keys);
}

static schema_kind detect_kind(const subject *input) {
    if (input->kind == KIND_TOOLS) {
        return KIND_TOOLS;
    }
    const bool enriches = input->domains || input->envelope || assigns_expertise(input->root);
    return enriches ? KIND_ENRICHMENT : KIND_PLAIN;
}

static bool unwrap_schema(job *work, subject *input) {
    if (work->settings.tool) {
        report(work, SEVERITY_FATAL, NULL, "--tool is given, but %s is read as a schema",
               work->settings.schema);
        return false;
    }
    if (holds_tools(input->root)) {
        report(work, SEVERITY_WARNING, input->root,
               "this looks like a tool definition; as a plain schema it ignores the arguments");
    }
    unwrap_envelope(work, input);
    return !input->openapi || openapi_expect_schema(work, input->root);
}

static subject *new_subject(arena *memory, const place *named) {
    const place *arguments = enclosing_arguments(named);
    subject *input = ARENA_NEW(memory, subject);
    *input = (subject){.root = named,
                       .resource = arguments ? arguments : named->document->root,
                       .openapi = openapi_version_of(named->document)};
    return input;
}

static void add_subject(job *work, subject_set *set, subject *input) {
    input->domains = find_domains(input);
    input->kind = work->settings.kind == KIND_DETECT ? detect_kind(input) : work->settings.kind;
    if (input->domains && !json_is_object(input->domains->json)) {
        if (input->kind == KIND_ENRICHMENT) {
            report(work, SEVERITY_ERROR, input->domains,
                   "%s must map each domain's key to its name and description",
                   input->domains->key.data);
        }
        input->domains = NULL;
    }
    LIST_PUSH(work->memory, set->subjects, input);
}

static subject_set load(job *work, bool only_one) {
    const settings *wanted = &work->settings;
    const place *named = locate(work, wanted->schema);
    subject_set set = {.source = wanted->tool ? NULL : named};
    if (!named) {
        return set;
    }
    subject *whole = new_subject(work->memory, named);
    if (wanted->kind == KIND_TOOLS || (wanted->kind != KIND_PLAIN && holds_tools(named))) {
        set.tools = choose_tools(work, named, only_one);
    } else if (unwrap_schema(work, whole)) {
        add_subject(work, &set, whole);
    }
    for (size_t i = 0; i < set.tools.count; i++) {
        subject *input = ARENA_NEW(work->memory, subject);
        *input = *whole;
        unwrap_tool(work, input, &set.tools.items[i]);
        add_subject(work, &set, input);
    }
    return set;
}

subject_set load_subjects(job *work) {
    return load(work, false);
}

const subject *load_subject(job *work) {
    const subject_set set = load(work, true);
    return set.subjects.count ? set.subjects.items[0] : NULL;
}
