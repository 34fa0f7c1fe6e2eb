/* `schemac infer`: a schema from samples, which a model may then improve on. */
#include "base/layout.h"
#include "base/template.h"
#include "cli/authoring.h"
#include "cli/console.h"
#include "cli/infer_input.h"
#include "load/json_lines.h"

enum { MOST_SAMPLES_SENT = 50, MOST_SAMPLE_BYTES_SENT = 64 << 10 };

static const char *samples_to_send(arena *memory, slice lines) {
    buffer sent = buffer_new(memory);
    for (size_t count = 0; lines.size && count < MOST_SAMPLES_SENT;) {
        const slice line = line_take(&lines);
        if (sent.size + line.size <= MOST_SAMPLE_BYTES_SENT) {
            buffer_append(&sent, line);
            buffer_putc(&sent, '\n');
            count++;
        }
    }
    return sent.size ? sent.data : "(too large to show)\n";
}

static exit_status infer_with_model(job *work, const request *asked, kept_samples *kept,
                                    slice outline) {
    buffer_append(&kept->novel, buffer_slice(&kept->familiar));
    const commission wanted = {
        .settings = work->settings, .samples = buffer_slice(&kept->novel), .needs_shape = true};
    buffer question = buffer_new(work->memory);
    TEMPLATE(&question, "prompts/infer_question.txt.in",
             {"samples", samples_to_send(work->memory, wanted.samples)}, {"outline", outline.data});
    return author_schema(work->memory, asked, &wanted, "prompts/infer.txt",
                         buffer_slice(&question));
}

static const char *fault_in_kind(schema_kind kind, const request *asked) {
    if (kind == KIND_TOOLS) {
        return "'infer' writes a plain or an enrichment schema, not tools";
    }
    return kind == KIND_ENRICHMENT && !asked->model
               ? "--kind enrichment needs --model and --endpoint: samples do not tell the domains"
               : NULL;
}

exit_status run_infer(job *work, const request *asked) {
    const char *fault = fault_in_kind(work->settings.kind, asked);
    if (fault) {
        console_error("%s", fault);
        return STATUS_TROUBLE;
    }
    inference *all = inference_new(work->memory);
    kept_samples kept = {buffer_new(work->memory), buffer_new(work->memory)};
    const exit_status status = read_samples(asked, all, asked->model ? &kept : NULL);
    if (status != STATUS_OK) {
        return status;
    }
    const slice schema = inference_schema(all);
    if (asked->model) {
        return infer_with_model(work, asked, &kept, schema);
    }
    buffer text = buffer_new(work->memory);
    layout_json(&text, schema);
    console_write(buffer_slice(&text));
    return STATUS_OK;
}
