/* `schemac enrich`: records go to standard output, and their reports to standard error. */
#include "cli/enrich_model.h"
#include "cli/enrich_report.h"
#include "cli/validator.h"

typedef struct {
    enrichment_code code;
    consultation *models; /* or NULL */
} enrich_settings;

typedef struct {
    enricher *caller;
    consultation *models;
} enriching;

static void *open_enriching(arena *memory, const void *common) {
    const enrich_settings *chosen = common;
    enriching *own = ARENA_NEW(memory, enriching);
    *own = (enriching){enricher_new(memory, chosen->code), chosen->models};
    return own;
}

static exit_status deliver(const record *each, const enriched *result, outbox *out) {
    if (result->is_sound) {
        if (result->text.data == out->results.data + out->results.size) {
            out->results.size += result->text.size;
        } else {
            buffer_append(&out->results, result->text);
        }
        buffer_putc(&out->results, '\n');
    }
    if (!result->found.valid && !each->fault) {
        record_place_errors(each, &result->found);
    }
    enrich_report(&out->reports, each, result);
    return result->found.valid ? STATUS_OK : STATUS_FAILED;
}

static exit_status enrich_record(void *opened, const record *each, outbox *out) {
    const enriching *own = opened;
    if (each->fault) {
        return deliver(each, &(enriched){.found = *each->fault}, out);
    }
    const enriched *first =
        enricher_enrich(own->caller, &out->results, each->json, own->models != NULL);
    if (!own->models || !first->is_sound) {
        return deliver(each, first, out);
    }
    enriched result = *first;
    arena *memory = arena_new();
    const exit_status asking = consult(own->models, memory, own->caller, each, &result);
    const exit_status status = status_worse(asking, deliver(each, &result, out));
    arena_free(memory);
    return status;
}

static void sum_up(const result_style *style, tally count, outbox *out) {
    results_write_tally(&out->reports, style, "enriched", count);
}

exit_status run_enrich(job *work, const request *asked) {
    work->settings.with |= WITH_ENRICH;
    void *library = compiled_open(work);
    if (!library) {
        return STATUS_TROUBLE;
    }
    const enrich_settings chosen = {{(enrich_function *)compiled_symbol(library, "enrich"),
                                     (merge_function *)compiled_symbol(library, "merge")},
                                    asked->model ? consultation_open(work, asked) : NULL};
    if (asked->model && !chosen.models) {
        return STATUS_TROUBLE;
    }
    const record_handler handler = {&chosen, open_enriching, enrich_record, sum_up,
                                    .is_slow = chosen.models};
    return records_handle(asked, &handler);
}
