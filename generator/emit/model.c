/* Writes the rows of schemac/model.h as C. */
#include "base/c_text.h"
#include "emit/emitter.h"
#include "emit/rows.h"

#define KIND(name) [name] = #name
static const char *const kind_names[] = {
    KIND(SCHEMAC_ALL),
    KIND(SCHEMAC_ANY),
    KIND(SCHEMAC_ONE),
    KIND(SCHEMAC_NOT),
    KIND(SCHEMAC_IF),
    KIND(SCHEMAC_REF),
    KIND(SCHEMAC_DEPENDENT),
    KIND(SCHEMAC_TYPE),
    KIND(SCHEMAC_ENUM),
    KIND(SCHEMAC_MINIMUM),
    KIND(SCHEMAC_MAXIMUM),
    KIND(SCHEMAC_EXCLUSIVE_MINIMUM),
    KIND(SCHEMAC_EXCLUSIVE_MAXIMUM),
    KIND(SCHEMAC_MULTIPLE_OF),
    KIND(SCHEMAC_LENGTH),
    KIND(SCHEMAC_PATTERN),
    KIND(SCHEMAC_FORMAT),
    KIND(SCHEMAC_ITEM_COUNT),
    KIND(SCHEMAC_UNIQUE_ITEMS),
    KIND(SCHEMAC_ITEMS),
    KIND(SCHEMAC_CONTAINS),
    KIND(SCHEMAC_PROPERTY_COUNT),
    KIND(SCHEMAC_REQUIRED),
    KIND(SCHEMAC_PROPERTIES),
    KIND(SCHEMAC_PATTERN_PROPERTIES),
    KIND(SCHEMAC_OTHER_PROPERTIES),
    KIND(SCHEMAC_PROPERTY_NAMES),
};

static void write_row(buffer *out, size_t number, row each) {
    buffer_printf(out, "    /* %zu */ {%s, %zu, %zu, ", number, kind_names[each.kind], each.count,
                  each.first);
    c_text(out, each.step);
    buffer_puts(out, ", ");
    if (each.text.data) {
        c_text(out, each.text);
    } else {
        buffer_puts(out, "NULL");
    }
    buffer_puts(out, "},\n");
}

static const char *emit_checks(emitter *file, const row_table *table) {
    code checks = code_new(file->memory, 1);
    for (size_t i = 0; i < table->checks.count; i++) {
        row_check check = table->checks.items[i];
        line(&checks, "%s,",
             check.format ? format_function(file, check.format)
                          : pattern_function(file, check.pattern,
                                             subject_of(file, (place_list){&check.origin, 1, 1})));
    }
    const char *name = new_identifier(file, "checks");
    define_array(file, "schemac_check *const", name, "[]", &checks);
    return name;
}

model_text emit_model(emitter *file, constraint_graph graph) {
    row_table *table = row_table_new(file->memory, graph);
    (void)row_table_add(table, graph.root);
    buffer rows = buffer_new(file->memory);
    for (size_t i = 0; i < table->rows.count; i++) {
        write_row(&rows, i, table->rows.items[i]);
    }
    return (model_text){rows.data, table->checks.count ? emit_checks(file, table) : "NULL"};
}
