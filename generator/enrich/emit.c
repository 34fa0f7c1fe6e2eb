/* Writes the tables as C. Each row has a comment with its number and its place in the schema. */
#include "base/c_text.h"
#include "base/template.h"
#include "emit/emitter.h"
#include "enrich/tables.h"

/* One array of the generated file. */
typedef struct {
    code rows;
    size_t count;
} table;

typedef struct {
    emitter *file;
    arena *memory;
    table fields;
    table shapes;
    table members;
    table selections;
    table choices;
    table checks;
    table domains;
    table links;
    map *known_links;   /* to their C text */
    map *known_strings; /* to the name of their array */
    map *check_numbers;
    map *finders; /* by their tables of keys */
} writer;

static size_t add_row(table *to, const char *comment, const char *text) {
    line(&to->rows, "/* %zu%s%s */", to->count, *comment ? ": " : "", comment);
    line(&to->rows, "%s,", text);
    return to->count++;
}

static const char *place_name(const writer *out, const place *at) {
    buffer pointer = buffer_new(out->memory);
    buffer comment = buffer_new(out->memory);
    buffer_puts(&pointer,
                at->document == out->file->root->document ? "" : file_name(at->document->path));
    buffer_putc(&pointer, '#');
    place_write_pointer(&pointer, NULL, at);
    c_comment_text(&comment, buffer_slice(&pointer));
    return comment.data;
}

static const char *literal(const writer *out, slice text) {
    buffer quoted = buffer_new(out->memory);
    c_text(&quoted, text);
    return quoted.data;
}

static const char *sized_literal(const writer *out, slice text) {
    return text.data ? arena_printf(out->memory, "{%s, %zu}", literal(out, text), text.size)
                     : "{NULL, 0}";
}

static const char *links_to(writer *out, index_list numbers) {
    if (!numbers.count) {
        return "{0, 0}";
    }
    const slice identity = {(const char *)numbers.items, numbers.count * sizeof *numbers.items};
    const char *text = map_get(out->known_links, identity);
    if (!text) {
        buffer row = buffer_new(out->memory);
        for (size_t i = 0; i < numbers.count; i++) {
            buffer_printf(&row, " %zu,", numbers.items[i]);
        }
        line(&out->links.rows, "/* %zu */%s", out->links.count, row.data);
        text = arena_printf(out->memory, "{%zu, %zu}", out->links.count, numbers.count);
        out->links.count += numbers.count;
        map_put(out->known_links, identity, text);
    }
    return text;
}

static const char *links_to_fields(writer *out, field_list fields) {
    index_list numbers = {0};
    for (size_t i = 0; i < fields.count; i++) {
        LIST_PUSH(out->memory, numbers, fields.items[i]->number);
    }
    return links_to(out, numbers);
}

/* `names` has one for each bit, up to a NULL. */
static const char *bits_text(const writer *out, unsigned bits, const char *const *names) {
    buffer text = buffer_new(out->memory);
    for (unsigned i = 0; names[i]; i++) {
        if (bits >> i & 1) {
            buffer_printf(&text, "%sSCHEMAC_%s", text.size ? " | " : "", names[i]);
        }
    }
    return text.size ? text.data : "0";
}

static const char *flags_text(const writer *out, unsigned flags) {
    static const char *const names[] = {
        "HAS_DEFAULTS", "HAS_MEMBERS",  "IS_PRESERVED", "IS_KEY",           "IS_REQUIRED",
        "IS_DECLARED",  "DEFAULT_FITS", "IS_WHOLE",     "TAKES_ANY_STRING", NULL};
    return bits_text(out, flags, names);
}

static const char *types_text(const writer *out, unsigned types) {
    static const char *const names[] = {"NULL",   "BOOLEAN", "INTEGER", "NUMBER",
                                        "STRING", "ARRAY",   "OBJECT",  NULL};
    return (types | SCHEMAC_INTEGER) == SCHEMAC_ANY_TYPE ? "SCHEMAC_ANY_TYPE"
                                                         : bits_text(out, types, names);
}

static const char *reader_name(const writer *out, size_t entry) {
    return entry == NO_ENTRY ? "NULL"
                             : out->file->reader_names[out->file->plan->entries.items[entry]->id];
}

static const char *subject_at(const writer *out, const place *at) {
    return subject_of(out->file, (place_list){&at, 1, 1});
}

static size_t layout_number(const layout *shape) {
    return shape ? shape->number : 0;
}

static const char *strings_of(writer *out, const field *each) {
    if (!each->strings.count) {
        return "NULL";
    }
    code rows = code_new(out->memory, 1);
    for (size_t i = 0; i < each->strings.count; i++) {
        buffer json = buffer_new(out->memory);
        buffer_json_string(&json, each->strings.items[i]);
        line(&rows, "%s,", literal(out, buffer_slice(&json)));
    }
    line(&rows, "NULL,");
    const char *name = map_get(out->known_strings, buffer_slice(&rows.text));
    if (!name) {
        name = new_identifier(out->file, arena_printf(out->memory, "%s_strings",
                                                      subject_at(out, each->source->place)));
        define_array(out->file, "const char *const", name, "[]", &rows);
        map_put(out->known_strings, buffer_slice(&rows.text), name);
    }
    return name;
}

static void write_field(writer *out, const field *each) {
    add_row(&out->fields, place_name(out, each->source->place),
            arena_printf(out->memory, "{%s, {%s, %s}, %s, %s, %zu, %zu, %zu, %s}",
                         reader_name(out, each->entry), reader_name(out, each->finished[0]),
                         reader_name(out, each->finished[1]), types_text(out, each->types),
                         flags_text(out, each->flags), layout_number(each->layouts[FORM_OBJECT]),
                         layout_number(each->layouts[FORM_ARRAY]), each->domain,
                         strings_of(out, each)));
}

static void write_member(writer *out, const property *named) {
    buffer json = buffer_new(out->memory);
    if (named->fallback) {
        place_write_json(&json, named->fallback);
    }
    const char *fields = links_to_fields(out, named->fields);
    out->members.count++;
    line(&out->members.rows, "{%s, %s, %s, %s, %s},",
         sized_literal(out, json_escaped(out->memory, named->name)), flags_text(out, named->flags),
         fields, links_to(out, named->domains),
         sized_literal(out, named->fallback ? buffer_slice(&json) : (slice){0}));
}

static const char *links_to_checks(writer *out, const constraint *source, schemac_kind kind) {
    index_list numbers = {0};
    for (size_t i = 0; i < source->patterns.count && source->kind == kind; i++) {
        const char *check =
            pattern_function(out->file, source->patterns.items[i], subject_at(out, source->place));
        const size_t number = map_number(out->check_numbers, slice_of(check));
        if (number == out->checks.count) {
            line(&out->checks.rows, "/* %zu */ %s,", out->checks.count++, check);
        }
        LIST_PUSH(out->memory, numbers, number);
    }
    return links_to(out, numbers);
}

static size_t write_selection(writer *out, selection each) {
    const constraint *source = each.source;
    const char *matched = links_to_checks(out, source, SCHEMAC_PATTERN_PROPERTIES);
    const char *unmatched = links_to_checks(out, source, SCHEMAC_OTHER_PROPERTIES);
    return add_row(
        &out->selections, place_name(out, source->place),
        arena_printf(out->memory, "{%zu, %s, %s, %s, %s}", each.field->number,
                     c_count(out->memory, source->least),
                     source->most == UNBOUNDED ? "UINT32_MAX" : c_count(out->memory, source->most),
                     matched, unmatched));
}

static size_t write_choice(writer *out, const choice *each) {
    index_list shapes = {0};
    for (size_t i = 0; i < each->layouts.count; i++) {
        LIST_PUSH(out->memory, shapes, layout_number(each->layouts.items[i]));
    }
    const bool is_union = each->branches.count;
    return add_row(
        &out->choices, place_name(out, each->source->place),
        arena_printf(out->memory, "{%s, %s}", is_union ? "NULL" : reader_name(out, each->condition),
                     is_union ? links_to_fields(out, each->branches) : links_to(out, shapes)));
}

static const char *keys_of(const writer *out, const layout *shape) {
    known_names names = {0};
    for (size_t i = 0; i < shape->properties.count; i++) {
        LIST_PUSH(out->memory, names,
                  (known_name){.text = shape->properties.items[i]->name, .group = i + 1});
    }
    if (!names.count) {
        return "NULL";
    }
    const char *words = subject_at(out, shape->origin);
    const char *keys = sorted_names_table(out->file, names, words, "members");
    const char *finder = map_get(out->finders, slice_of(keys));
    if (!finder) {
        finder = new_identifier(out->file, arena_printf(out->memory, "place_in_%s", words));
        map_put(out->finders, slice_of(keys), finder);
        TEMPLATE(&out->file->constants, "enrich/place_of.c.in", {"function", finder},
                 {"keys", keys});
    }
    return finder;
}

static void write_shape(writer *out, const layout *shape) {
    const size_t first_member = out->members.count;
    index_list lists[3] = {{0}}; /* watched, selections, choices */
    if (shape->properties.count) {
        line(&out->members.rows, "/* %zu: %s */", first_member, place_name(out, shape->origin));
    }
    for (size_t i = 0; i < shape->properties.count; i++) {
        const property *named = shape->properties.items[i];
        write_member(out, named);
        if (named->fallback || named->flags & SCHEMAC_IS_REQUIRED) {
            LIST_PUSH(out->memory, lists[0], i);
        }
    }
    for (size_t i = 0; i < shape->selections.count; i++) {
        LIST_PUSH(out->memory, lists[1], write_selection(out, shape->selections.items[i]));
    }
    for (size_t i = 0; i < shape->choices.count; i++) {
        LIST_PUSH(out->memory, lists[2], write_choice(out, &shape->choices.items[i]));
    }
    buffer row = buffer_new(out->memory);
    buffer_printf(&row, "{%s, %s, %zu, %zu", keys_of(out, shape), flags_text(out, shape->flags),
                  first_member, shape->properties.count);
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        buffer_printf(&row, ", %s", links_to(out, lists[i]));
    }
    buffer_putc(&row, '}');
    add_row(&out->shapes, place_name(out, shape->origin), row.data);
}

static void fill_templates(const writer *out, const enrichment *planned) {
    /* No table is empty: C has no such arrays, and the runtime adds offsets to their addresses. */
    const struct {
        const char *key;
        const table *rows;
        const char *blank;
    } parts[] = {{"fields", &out->fields, ""},
                 {"shapes", &out->shapes, ""},
                 {"members", &out->members, "    {{NULL, 0}, 0, {0, 0}, {0, 0}, {NULL, 0}},\n"},
                 {"selections", &out->selections, "    {0, 0, 0, {0, 0}, {0, 0}},\n"},
                 {"choices", &out->choices, "    {NULL, {0, 0}},\n"},
                 {"checks", &out->checks, "    NULL,\n"},
                 {"domains", &out->domains, ""},
                 {"links", &out->links, "    0,\n"}};
    emitter *file = out->file;
    arena *memory = out->memory;
    LIST(substitution) values = {0};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        const char *key = parts[i].key;
        const buffer *text = &parts[i].rows->rows.text;
        LIST_PUSH(memory, values, (substitution){key, text->size ? text->data : parts[i].blank});
        LIST_PUSH(memory, values,
                  (substitution){arena_printf(memory, "%s_name", key),
                                 new_identifier(file, arena_printf(memory, "enrich_%s", key))});
    }
    LIST_PUSH(memory, values, (substitution){"tables_name", new_identifier(file, "enrich_tables")});
    LIST_PUSH(memory, values,
              (substitution){"default_size", c_count(memory, planned->default_size)});
    LIST_PUSH(memory, values, (substitution){"name", file->prefix});
    LIST_PUSH(memory, values, (substitution){0});
    template_fill(&file->more_header, "enrich/functions.h.in", values.items);
    template_fill(&file->more_source, "enrich/tables.c.in", values.items);
}

void enrich_emit(emitter *file, const enrichment *planned) {
    arena *memory = file->memory;
    writer out = {.file = file,
                  .memory = memory,
                  .known_links = map_new(memory),
                  .known_strings = map_new(memory),
                  .check_numbers = map_new(memory),
                  .finders = map_new(memory)};
    table *const all[] = {&out.fields,  &out.shapes, &out.members, &out.selections,
                          &out.choices, &out.checks, &out.domains, &out.links};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        all[i]->rows = code_new(memory, 1);
    }
    out.shapes.count = 1;
    for (size_t i = 0; i < planned->fields.count; i++) {
        write_field(&out, planned->fields.items[i]);
    }
    for (size_t i = 0; i < planned->layouts.count; i++) {
        write_shape(&out, planned->layouts.items[i]);
    }
    for (size_t i = 1; i < planned->domains.count; i++) {
        line(&out.domains.rows, "/* %zu */ %s,", i, literal(&out, planned->domains.items[i]));
    }
    need_header(file, "schemac/enrich/passes.h");
    LIST_PUSH(memory, file->public_headers, slice_of("schemac/enrich.h"));
    fill_templates(&out, planned);
}
