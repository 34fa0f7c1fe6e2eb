#include "enrich/tables.h"

static size_t most_default_text(arena *memory, const enrichment *tables) {
    size_t most = 0;
    for (size_t i = 0; i < tables->layouts.count; i++) {
        const layout *shape = tables->layouts.items[i];
        buffer text = buffer_new(memory);
        for (size_t j = 0; j < shape->properties.count; j++) {
            const property *named = shape->properties.items[j];
            if (named->fallback) {
                buffer_json_string(&text, named->name);
                buffer_puts(&text, ": ,");
                place_write_json(&text, named->fallback);
            }
        }
        most = text.size > most ? text.size : most;
    }
    return most;
}

const enrichment *enrich_plan(job *work, const checked_schema *schema, simplified *terms,
                              term_list *entries) {
    arena *memory = work->memory;
    enrichment *tables = ARENA_NEW(memory, enrichment);
    table_planner state = {.work = work,
                           .memory = memory,
                           .terms = terms,
                           .entries = entries,
                           .annotations = annotator_new(memory, schema),
                           .judge = value_judge_new(work, schema),
                           .tables = tables,
                           .fields_by_id = ARENA_ARRAY(memory, field *, schema->constraints.count),
                           .fields_by_content = map_new(memory),
                           .layouts_by_source = map_new(memory),
                           .layouts_by_content = map_new(memory),
                           .domain_numbers = map_new(memory)};
    warn_of_failing_defaults(state.judge);
    LIST_PUSH(memory, tables->domains, slice_of(""));
    const place *declared = schema->input->domains;
    for (size_t i = 0; declared && i < declared->children.count; i++) {
        (void)domain_number(&state, declared->children.items[i]->key);
    }
    field_of_schema(&state, schema->constraints.root)->is_part = true;
    for (size_t i = 0; i < tables->layouts.count; i++) {
        fill_layout(&state, tables->layouts.items[i]);
    }
    drop_endless_defaults(&state);
    spread_traits(&state);
    plan_finished_readers(&state, schema->constraints.count);
    tables->default_size = most_default_text(memory, tables);
    return tables;
}
