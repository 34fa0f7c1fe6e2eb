#include <schemac/dispatch/repair.h>

schemac_status schemac_repair_arguments(schemac_arguments *arguments, schemac_enricher *enrich) {
    schemac_context *const context = &arguments->context;
    schemac_enrichment result = {.text = context->arena, .capacity = context->arena_size};
    const schemac_status status = enrich(arguments->json, arguments->size, &result, context);
    return status == SCHEMAC_OK ? schemac_adopt_arguments(arguments, result.size) : status;
}
