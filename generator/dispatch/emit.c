#include "dispatch/dispatch.h"

#include "base/c_text.h"
#include "base/template.h"
#include "dispatch/nulls.h"

#include <schemac/dispatch/tools.h>

#include <string.h>

enum { SLOTS_FOR_EACH_TOOL = 4, LITERAL_WIDTH = 72 };

typedef struct {
    emitter file;
    const dispatcher *planned;
    unsigned with;
    code members;
    buffer entries;
} writer;

/* In the table's entry that is being written. */
static void set_field(writer *to, const char *field, const char *value) {
    buffer_printf(&to->entries, ",\n     .%s = %s", field, value);
}

static void write_member(writer *to, const dispatched_tool *each) {
    if (!slice_is(each->name, each->words)) {
        buffer name = buffer_new(to->file.memory);
        c_comment_text(&name, each->name);
        buffer_printf(&to->members.text, "    /* %s */\n", name.data);
    }
    if (to->with & WITH_DECODE) {
        line(&to->members, "void (*on_%s)(const %s_document *arguments, schemac_call *call);",
             each->words, each->prefix);
    } else {
        line(&to->members, "schemac_handler *on_%s;", each->words);
    }
}

/* The name of the function that rewrites the arguments, or NULL if they stay as they come. */
static const char *write_prepare(writer *to, const dispatched_tool *each) {
    emitter *file = &to->file;
    const bool repairs = to->with & WITH_ENRICH;
    if (!each->nulls.count && !repairs) {
        return NULL;
    }
    const char *nulls = each->nulls.count ? emit_null_maps(file, each->nulls) : NULL;
    const char *step = new_identifier(file, "prepare");
    if (nulls) {
        need_header(file, "schemac/dispatch/nulls.h");
    }
    if (repairs) {
        need_header(file, "schemac/dispatch/repair.h");
    }
    const char *steps = !repairs ? "dispatcher/nulls.c.in"
                        : nulls  ? "dispatcher/nulls_and_repair.c.in"
                                 : "dispatcher/repair.c.in";
    TEMPLATE(&file->constants, steps, {"function", step}, {"nulls", nulls},
             {"prefix", each->prefix});
    return step;
}

static void write_typed_steps(writer *to, const dispatched_tool *each, bool in_passing) {
    const char *run = new_identifier(&to->file, "run");
    const char *handle = new_identifier(&to->file, "handle");
    TEMPLATE(&to->file.constants, "dispatcher/run.c.in", {"function", run}, {"handle", handle},
             {"name", to->planned->name}, {"prefix", each->prefix}, {"words", each->words});
    set_field(to, "run", run);
    if (in_passing) {
        need_header(&to->file, "schemac/dispatch/decoding.h");
        set_field(to, "read", "schemac_decode_in_passing");
        set_field(to, "handle", handle);
        set_field(to, "decode", each->code.root_decoder);
        set_field(to, "struct_size",
                  arena_printf(to->file.memory, "sizeof(%s_document)", each->prefix));
    }
}

static void write_entry(writer *to, const dispatched_tool *each) {
    to->file.prefix = each->prefix;
    buffer_puts(&to->entries, "    {SCHEMAC_TOOL(");
    c_string(&to->entries, each->name);
    buffer_printf(&to->entries, ", %s_handlers, on_%s)", to->planned->name, each->words);
    set_field(to, "validate", arena_printf(to->file.memory, "%s_validate", each->prefix));
    const char *prepare = write_prepare(to, each);
    if (prepare) {
        set_field(to, "prepare", prepare);
    }
    if (to->with & WITH_DECODE) {
        write_typed_steps(to, each, !prepare);
    } else if (!prepare) {
        set_field(to, "read", each->code.root_reader);
    }
    buffer_puts(&to->entries, "},\n");
}

/* Gives the number of slots. */
static size_t write_slots(code *out, const dispatcher *planned) {
    size_t count = 1;
    while (count < SLOTS_FOR_EACH_TOOL * planned->tools.count) {
        count *= 2;
    }
    bool *taken = ARENA_ARRAY(out->text.memory, bool, count);
    buffer filled = buffer_new(out->text.memory);
    for (size_t i = 0; i < planned->tools.count; i++) {
        const slice name = planned->tools.items[i].name;
        size_t slot = schemac_tool_hash(name.data, name.size) % count;
        while (taken[slot]) {
            slot = (slot + 1) % count;
        }
        taken[slot] = true;
        buffer_printf(&filled, "%s[%zu] = %zu,", i ? " " : "", slot, i + 1);
    }
    line(out, "%s", filled.data);
    return count;
}

/* Adjacent literals, each ending after a comma or a space where there is one. */
static const char *literal_lines(arena *memory, slice text) {
    buffer lines = buffer_new(memory);
    while (text.size) {
        size_t size = text.size < LITERAL_WIDTH ? text.size : LITERAL_WIDTH;
        size_t words = size < text.size ? size : 0;
        while (words && text.data[words - 1] != ',' && text.data[words - 1] != ' ') {
            words--;
        }
        size = words ? words : size;
        buffer_puts(&lines, "\n    ");
        c_string(&lines, (slice){text.data, size});
        text = (slice){text.data + size, text.size - size};
    }
    return lines.data;
}

static bool some_name_has_backslash(const dispatcher *planned) {
    for (size_t i = 0; i < planned->tools.count; i++) {
        if (memchr(planned->tools.items[i].name.data, '\\', planned->tools.items[i].name.size)) {
            return true;
        }
    }
    return false;
}

code_part dispatch_emit(job *work, const dispatcher *planned) {
    arena *memory = work->memory;
    writer to = {
        .file = {.memory = memory, .identifiers = work->c_names, .constants = buffer_new(memory)},
        .planned = planned,
        .with = work->settings.with,
        .members = code_new(memory, 1),
        .entries = buffer_new(memory)};
    for (size_t i = 0; i < planned->tools.count; i++) {
        write_member(&to, &planned->tools.items[i]);
        write_entry(&to, &planned->tools.items[i]);
    }
    code slots = code_new(memory, 1);
    const size_t slot_count = write_slots(&slots, planned);
    to.file.prefix = planned->name;
    const char *list = new_identifier(&to.file, "tool_list");
    const char *table = new_identifier(&to.file, "tool_slots");

    buffer header = buffer_new(memory);
    buffer source = buffer_new(memory);
    TEMPLATE(&header, "dispatcher/dispatcher.h.in", {"name", planned->name},
             {"members", to.members.text.data},
             {"size", c_count(memory, planned->definitions.size)});
    TEMPLATE(&source, "dispatcher/dispatcher.c.in", {"name", planned->name},
             {"steps", to.file.constants.data}, {"list", list}, {"entries", to.entries.data},
             {"table", table}, {"slots", slots.text.data},
             {"slot_count", c_count(memory, slot_count)},
             {"count", c_count(memory, planned->tools.count)},
             {"has_backslash", some_name_has_backslash(planned) ? "true" : "false"},
             {"definitions", literal_lines(memory, planned->definitions)});
    need_header(&to.file, "schemac/dispatch/tools.h");
    code_part part = {.header = buffer_slice(&header),
                      .source = buffer_slice(&source),
                      .source_includes = to.file.headers};
    LIST_PUSH(memory, part.header_includes, slice_of("schemac/dispatch.h"));
    return part;
}
