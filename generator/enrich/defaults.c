#include "enrich/defaults.h"

#include "emit/rows.h"
#include "load/diagnostics.h"

#include <schemac/judge.h>

#include <dlfcn.h>

enum { MESSAGE_ROOM = 1024 };

struct value_judge {
    schemac_model model; /* first, so that run_check finds the rest */
    job *work;
    constraint_graph graph;
    annotator *annotations;
    row_table *table;
    LIST(schemac_row) rows; /* the table's, but that the first is the rule of the moment */
    schemac_context context;
    schemac_error error;
    char text[MESSAGE_ROOM];
};

static bool run_check(const schemac_model *model, size_t number, schemac_span text) {
    const value_judge *judge = (const value_judge *)model;
    const row_check *check = &judge->table->checks.items[number];
    if (check->pattern) {
        const size_t size = schemac_span_size(text);
        char *plain = ARENA_ARRAY(judge->work->memory, char, size + 1);
        return pattern_matches(check->pattern,
                               (slice){plain, schemac_text_copy(text, plain, size)});
    }
    /* The program exports its runtime. */
    const union {
        void *address;
        schemac_check *function;
    } format = {check->format->header ? dlsym(RTLD_DEFAULT, check->format->function) : NULL};
    return !format.function || format.function(text);
}

value_judge *value_judge_new(job *work, const checked_schema *schema) {
    value_judge *judge = ARENA_NEW(work->memory, value_judge);
    judge->model.interpret = run_check;
    judge->work = work;
    judge->graph = schema->constraints;
    judge->annotations = annotator_new(work->memory, schema);
    judge->table = row_table_new(work->memory, schema->constraints);
    LIST_PUSH(work->memory, judge->table->rows, (row){0});
    schemac_keep_errors(&judge->context, &judge->error, 1, judge->text, sizeof judge->text);
    return judge;
}

static void put_first(value_judge *judge, const constraint *rule) {
    arena *memory = judge->work->memory;
    const size_t number = row_table_add(judge->table, rule);
    while (judge->rows.count < judge->table->rows.count) {
        const row next = judge->table->rows.items[judge->rows.count];
        LIST_PUSH(memory, judge->rows,
                  (schemac_row){next.kind & 0x3FU, next.count & 0x3FFFFFFU, (uint32_t)next.first,
                                slice_copy(memory, next.step).data,
                                slice_copy(memory, next.text).data});
    }
    judge->rows.items[0] = judge->rows.items[number];
    judge->model.rows = judge->rows.items;
}

bool value_satisfies(value_judge *judge, const constraint *rule, const place *value) {
    buffer json = buffer_new(judge->work->memory);
    place_write_json(&json, value);
    put_first(judge, rule);
    judge->context.error_count = 0;
    judge->context.out_of_room = false;
    schemac_report errors = schemac_report_to(&judge->context);
    schemac_judge(&errors, &(schemac_refusal){.document = schemac_span_of(json.data, json.size),
                                              .model = &judge->model});
    return !judge->context.error_count;
}

const place *sound_default(value_judge *judge, const constraint *schema) {
    const annotations found = annotations_of(judge->annotations, schema);
    return found.fallback && value_satisfies(judge, schema, found.fallback) ? found.fallback : NULL;
}

static void check_default(value_judge *judge, const constraint *schema) {
    const annotations found = annotations_of(judge->annotations, schema);
    if (found.fallback && found.its_owner == schema && !sound_default(judge, schema)) {
        const slice location = {judge->error.instance_location,
                                judge->error.instance_location_size};
        report(judge->work, SEVERITY_WARNING, found.fallback,
               "this default fails its own schema and is never applied: %s%s%s",
               shown(judge->work->memory, location), location.size ? " " : "",
               judge->error.message);
    }
}

/* Whether each operand stands for a whole subschema. */
static bool holds_schemas(const constraint *parent) {
    return parent->kind == SCHEMAC_REF || !constraint_is_in_place(parent) ||
           (json_is_array(parent->place->json) && !slice_is(parent->place->key, "items") &&
            !slice_is(parent->place->key, "prefixItems"));
}

void warn_of_failing_defaults(value_judge *judge) {
    arena *memory = judge->work->memory;
    bool *met = ARENA_ARRAY(memory, bool, judge->graph.count);
    constraint_list all = {0};
    LIST_PUSH(memory, all, judge->graph.root);
    met[judge->graph.root->id] = true;
    check_default(judge, judge->graph.root);
    for (size_t i = 0; i < all.count; i++) {
        const constraint *parent = all.items[i];
        for (size_t j = 0; j < parent->operands.count; j++) {
            const constraint *operand = parent->operands.items[j];
            if (!met[operand->id]) {
                met[operand->id] = true;
                LIST_PUSH(memory, all, operand);
                if (holds_schemas(parent)) {
                    check_default(judge, operand);
                }
            }
        }
    }
}
